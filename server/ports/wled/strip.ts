import type { Light } from '../../../firmware-protocol/animation.ts';
import type { Outcome } from '../../common/public/outcome.ts';
import { spreadOver, type PixelMap, type PixelRange } from '../public/pixels.ts';
import type { Store } from '../store.ts';
import { PortFault } from '../verdicts.ts';
import type { StripStatus, WledClient } from './wled-client.ts';

/** What is kept about a strip, under its identity. */
export interface StripRecord {
  ranges?: readonly PixelRange[];
  /** How the strip was before we took it. It is here for as long as we owe that back, even through a crash. */
  before?: StripStatus;
}

/** At full strength, since WLED's own brightness and current limit apply on top. */
const COLOURS: Record<Light, string> = {
  off: '000000',
  green: '00FF00',
  blue: '0000FF',
  red: 'FF0000',
  white: 'FFFFFF',
};

/** The main segment of a WLED strip, which is borrowed for lamps and given back. Make one call at a time. */
export class Strip {
  readonly id: string;
  #status: StripStatus;
  /** What it was last sent, while it is known to be still showing that. */
  #painted?: { ranges: string; lights: string };

  constructor(
    private readonly client: WledClient,
    status: StripStatus,
    private readonly store: Store<StripRecord>,
  ) {
    this.id = `wled-${status.mac}`;
    this.#status = status;
    this.#note(status);
    // While we were away, its owner may have restarted it or switched it off, and that is not to be undone.
    const { before } = this.#record;
    if (before) this.#setBefore(status.segment.isFrozen ? { ...before, isOn: before.isOn && status.isOn } : undefined);
  }

  /** Holes that were given pixels beyond the end of a strip that has since been shortened go without. */
  get map(): PixelMap {
    const { pixelCount } = this.#status.segment;
    const ranges = this.#record.ranges?.map((range) => (range && range[1] < pixelCount ? range : null));
    return { pixelCount, ranges: ranges ?? spreadOver(0, pixelCount - 1) };
  }

  saveRanges(ranges: readonly PixelRange[]): Promise<Outcome<undefined>> {
    this.store.set(this.id, { ...this.#record, ranges });
    return this.store.saved();
  }

  /** Finds out whether it has restarted, or somebody else has changed it. */
  async look(): Promise<void> {
    this.#note(await this.client.status());
    // WLED cannot say which pixels it holds, so they are sent again after each look.
    if (this.#painted) this.#painted.lights = '';
  }

  /** Resolves once the strip has taken these lights, one for each hole. */
  async show(lights: readonly Light[]): Promise<void> {
    if (!this.#painted) await this.#take();
    const { ranges, pixelCount } = this.map;
    const wanted = { ranges: JSON.stringify(ranges), lights: lights.join() };
    const isSameMap = wanted.ranges === this.#painted?.ranges;
    if (isSameMap && wanted.lights === this.#painted?.lights) return;
    const holes = ranges.flatMap((range, hole) => (range ? [range[0], range[1] + 1, COLOURS[lights[hole]!]] : []));
    const pixels = isSameMap ? holes : [0, pixelCount, COLOURS.off, ...holes];
    await this.client.change({ seg: { id: this.#status.segment.id, i: pixels } });
    this.#painted = wanted;
  }

  async giveBack(): Promise<void> {
    const { before } = this.#record;
    if (!before) return;
    this.#painted = undefined;
    await this.client.change({ on: before.isOn, seg: { id: before.segment.id, on: before.segment.isOn, frz: false } });
    if (before.isOn && before.playlist) await this.client.change({ ps: before.playlist });
    this.#setBefore(undefined);
  }

  get #record(): StripRecord {
    return this.store.get(this.id) ?? {};
  }

  #setBefore(before: StripStatus | undefined): void {
    this.store.set(this.id, { ...this.#record, before });
  }

  #note(status: StripStatus): void {
    if (status.mac !== this.#status.mac) throw new PortFault({ verdict: 'missing' });
    if (status.isStreamed) throw new PortFault({ verdict: 'busy' });
    this.#status = status;
    const { isOn, segment } = status;
    if (!isOn || !segment.isOn || !segment.isFrozen) this.#painted = undefined;
  }

  async #take(): Promise<void> {
    await this.look();
    const { segment, playlist } = this.#status;
    const { before } = this.#record;
    if (before && before.segment.id !== segment.id) await this.giveBack();
    if (!this.#record.before) this.#setBefore(this.#status);
    await this.store.saved();
    // Switching on thaws every segment, so it needs a request of its own. Naming the effect stops a playlist.
    await this.client.change({ on: true, seg: { id: segment.id, on: true, ...(playlist && { fx: segment.effect }) } });
  }
}
