import { sum } from '../../server/common/public/numbers.ts';
import { isUndone, type LogEntry } from '../../server/engine/public/log.ts';
import { MAX_BACKLOG_MS, MOMENT_MS, momentsOf, SUSPENSE_MS, type Moment } from '../../server/engine/public/moment.ts';
import { TABLE } from '../../server/engine/public/seat.ts';
import type { LiveTable } from '../shell/live-table.svelte.ts';
import { Speaker } from './speaker.svelte.ts';

export interface Playing<Entry extends LogEntry = LogEntry> {
  moment: Moment;
  entry: Entry;
}

export const isVerdict = ({ kind }: Moment): boolean => kind === 'right' || kind === 'wrong';
export const hasCard = ({ kind, inScene }: Moment): boolean => !inScene && MOMENT_MS[kind] > 0;

/**
 * Plays a seat's moments with their sounds, one after another as they arrive, and none that the page has only caught
 * up on. Make it as a game's `Play` starts, so that it outlasts each of its screens.
 */
export class Show<Entry extends LogEntry = LogEntry> {
  readonly speaker: Speaker;
  playing = $state.raw<Playing<Entry>>();
  /** The moment is a verdict that has yet to be shown. */
  inSuspense = $state(false);
  #waiting = $state.raw<Playing<Entry>[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly table: LiveTable<object, Entry>) {
    this.speaker = new Speaker(table.seat === TABLE);
    $effect(() => table.onEntry((entry) => this.#enqueue(entry as Entry)));
    $effect(() => () => clearTimeout(this.#timer));
  }

  /** While this holds, scores and news should stay as they were, or they would give a verdict away. */
  get holdsVerdict(): boolean {
    return this.inSuspense || this.#waiting.some(({ moment }) => isVerdict(moment));
  }

  /** Drops the moment on the stage, and those that wait for it. */
  skip(): void {
    this.#waiting = [];
    this.#playNext();
  }

  #enqueue(entry: Entry): void {
    if (isUndone(entry)) return this.skip();
    const waiting = [...this.#waiting, ...momentsOf(entry).map((moment) => ({ moment, entry }))];
    while (sum(waiting.map(({ moment }) => MOMENT_MS[moment.kind])) > MAX_BACKLOG_MS) waiting.shift();
    this.#waiting = waiting;
    if (!this.playing) this.#playNext();
  }

  #playNext(): void {
    clearTimeout(this.#timer);
    [this.playing, ...this.#waiting] = this.#waiting;
    const moment = this.playing?.moment;
    this.inSuspense = !!moment && isVerdict(moment);
    if (!moment) return;
    if (!this.inSuspense) return this.#reveal(moment, 0);
    this.speaker.play('lock');
    this.#timer = setTimeout(() => this.#reveal(moment, SUSPENSE_MS), SUSPENSE_MS);
  }

  #reveal(moment: Moment, spentMs: number): void {
    this.inSuspense = false;
    this.speaker.play(moment.kind);
    this.#timer = setTimeout(() => this.#playNext(), MOMENT_MS[moment.kind] - spentMs);
  }
}
