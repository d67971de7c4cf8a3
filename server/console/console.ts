import { EventEmitter } from 'node:events';
import { DARK_FRAME, HOLES, soundOf } from '../../firmware-protocol/index.ts';
import type { Cue, Frame, HelmKey, Settings } from '../../firmware-protocol/index.ts';
import type { Clock } from '../common/clock.ts';
import type { Connection } from '../link/connection.ts';
import { Helm } from './helm.ts';
import { attractFrame, EVERY_LAMP_LIT, type Sensed } from './lamps.ts';
import type { ConsoleHealth } from './public/views.ts';
import { pagesOf, type Screen } from './screen.ts';

/** Only a `local` board takes a seat by itself. A `practice` board is a simulated one in the workshop. */
export type Origin = 'local' | 'remote' | 'practice';

interface ConsoleEvents {
  /** Its pegs, its health or its settings have changed. */
  change: [];
  /** A helm key has been pressed, outside the wiring wizard. */
  key: [key: HelmKey];
  identity: [];
  settings: [];
}

/** How long a blink or a lamp test lasts. */
export const BLINK_MS = 5000;
/** Three beats of the blink. */
const PULSE_MS = 1400;
/** How long each page of a text stays, when a display cannot hold it all. */
const PAGE_MS = 3500;
const NO_GAME: Screen = { headings: ['Pegbridge'], paragraphs: ['No game here yet'] };
const ATTRACT_AFTER_MS = 60_000;
/** Slow enough that no lamp comes near three flashes a second. */
const ATTRACT_STEP_MS = 400;

/** A connected board, and what it has been asked to show. */
export class Console extends EventEmitter<ConsoleEvents> {
  /** Use this rather than the board's greeting, which changes a moment before the `identity` event. */
  identity: string | undefined;
  readonly helm = new Helm();
  /** Undefined until they are read, and on a board that has none. */
  settings?: Settings;
  frame = DARK_FRAME;
  /** A blink or a lamp test, which covers the game's frame for a while. */
  #overlay?: { over(frame: Frame): Frame; cancel(): void };
  #cancelAttract?: () => void;
  #screen = NO_GAME;
  #writtenPages?: string;
  #cancelPaging?: () => void;
  #borrowed = false;

  constructor(
    readonly board: Connection,
    readonly via: string,
    readonly origin: Origin,
    private readonly clock: Clock,
  ) {
    super();
    this.identity = board.greeting.id;
    board.on('pegs', () => this.emit('change'));
    board.on('health', () => this.emit('change'));
    board.on('helm', (key) => this.press(key));
    board.on('ready', () => {
      this.helm.clear();
      this.#writtenPages = undefined;
      this.write(this.#screen);
      if (board.greeting.id !== this.identity) {
        this.identity = board.greeting.id;
        this.settings = undefined;
        this.emit('identity');
      }
      void this.#readIdentityAndSettings();
    });
    board.once('close', () => {
      this.#overlay?.cancel();
      this.#cancelAttract?.();
      this.#cancelPaging?.();
    });
    this.#updateLamps();
    this.write(NO_GAME);
    void this.#readIdentityAndSettings();
  }

  get sensed(): Sensed {
    const { greeting, pegs } = this.board;
    const hasSensor = (hole: number): boolean => greeting.layout.pegs && this.settings?.pegPins[hole] !== null;
    return HOLES.map((_, hole) => (hasSensor(hole) ? pegs.present[hole] : undefined));
  }

  /** Its builder has said that only one Captain can read its display. */
  get facesCaptain(): boolean {
    return this.board.greeting.layout.facesCaptain === true;
  }

  get health(): ConsoleHealth {
    const { health } = this.board;
    if (health === 'noisy') return { level: 'warning', text: 'Its cable is losing lines. Try another.' };
    if (health === 'connecting') return { level: 'warning', text: 'Reconnecting.' };
    if (health !== 'good') return { level: 'fault', text: 'Not answering. Check its cable.' };
    return this.#borrowed ? { level: 'warning', text: 'In the wiring wizard.' } : { level: 'good', text: 'Connected.' };
  }

  /** A key on the board, or on a gamepad that lends it a helm. */
  press(key: HelmKey): void {
    this.helm.followDial(key);
    if (!this.#borrowed) this.emit('key', key);
  }

  show(frame: Frame): void {
    this.#cancelAttract?.();
    this.#cancelAttract = undefined;
    if (frame === this.frame) return;
    this.frame = frame;
    this.#updateLamps();
  }

  /** Puts a screen on the display, if there is one. */
  write(screen: Screen): void {
    this.#screen = screen;
    const { textSize } = this.board.greeting;
    const pages = textSize && (this.facesCaptain || !screen.isPrivate) ? pagesOf(screen, textSize) : [[]];
    const written = JSON.stringify(pages);
    if (written === this.#writtenPages) return;
    this.#writtenPages = written;
    this.#showPage(pages, 0);
  }

  /** A contact and a fanfare pulse the lamps too, with the blink that every board already has. */
  play(cue: Cue): void {
    this.board.play(soundOf(cue));
    if (cue === 'contact' || cue === 'fanfare') this.blink(PULSE_MS);
  }

  /** It has no seat, so it keeps nothing of its last one. */
  clearText(): void {
    this.write(NO_GAME);
    this.board.carriesSecrets = false;
  }

  /** Goes dark, and if `show` is not called for a while, runs lights round to catch the eye of passers-by. */
  idle(): void {
    if (this.#cancelAttract) return;
    this.show(DARK_FRAME);
    if (this.board.canRest) return;
    const step = (): void => {
      // Going by the clock keeps all idle consoles in step.
      const now = this.clock.now();
      this.show(attractFrame(Math.floor(now / ATTRACT_STEP_MS)));
      this.#cancelAttract = this.clock.after(ATTRACT_STEP_MS - (now % ATTRACT_STEP_MS), step);
    };
    this.#cancelAttract = this.clock.after(ATTRACT_AFTER_MS, step);
  }

  blink(ms = BLINK_MS): void {
    this.#showBriefly((frame) => ({ ...frame, mood: 'identify' }), ms);
  }

  testLamps(): void {
    this.#showBriefly(() => EVERY_LAMP_LIT, BLINK_MS);
  }

  /** While `work` drives the lamps itself, the game neither lights the board nor hears its helm. */
  async borrow<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#borrowed = true;
    this.emit('change');
    try {
      return await work();
    } finally {
      this.#borrowed = false;
      this.#updateLamps();
      this.emit('change');
    }
  }

  async saveSettings(settings: Settings): Promise<void> {
    await this.board.writeSettings(settings);
    this.#setSettings(settings);
  }

  #showPage(pages: string[][], page: number): void {
    this.#cancelPaging?.();
    this.board.setText(pages[page]!);
    if (pages.length > 1)
      this.#cancelPaging = this.clock.after(PAGE_MS, () => this.#showPage(pages, (page + 1) % pages.length));
  }

  #showBriefly(over: (frame: Frame) => Frame, ms: number): void {
    this.#overlay?.cancel();
    const cancel = this.clock.after(ms, () => {
      this.#overlay = undefined;
      this.#updateLamps();
    });
    this.#overlay = { over, cancel };
    this.#updateLamps();
  }

  #updateLamps(): void {
    if (this.#borrowed) return;
    const frame = this.#overlay?.over(this.frame) ?? this.frame;
    // A game makes frames of its own, even dark ones, so this very frame means that there is no game.
    this.board.rest(frame === DARK_FRAME);
    this.board.setLamps(frame);
  }

  async #readIdentityAndSettings(): Promise<void> {
    const { board } = this;
    if (!board.greeting.layout.settings) return this.#setSettings(undefined);
    try {
      if (this.identity === undefined) await board.assignIdentity();
      else this.#setSettings(await board.readSettings());
    } catch {
      // A board that has gone is reported by its health, and one that refuses can still show a game.
    }
  }

  #setSettings(settings: Settings | undefined): void {
    this.settings = settings;
    this.emit('settings');
    this.emit('change');
  }
}
