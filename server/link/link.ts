import {
  decodeReport,
  displayable,
  LOST_AFTER_MS,
  type Command,
  type Frame,
  type Greeting,
  type HelmKey,
  type Pegs,
  type Report,
  type Sound,
} from '../../firmware-protocol/index.ts';
import { times } from '../common/public/numbers.ts';
import { Outbox } from './outbox.ts';
import { FaultLog } from './fault-log.ts';
import { LEAVE_BOOTLOADER, RELEASE_MEGA_AFTER_MS } from './mega-bootloader.ts';
import type { Health } from './public/health.ts';
import { Sender } from './sender.ts';

// Opening the port restarts an Uno, which is then deaf for up to 3 s.
// Giving up sooner and reopening would restart it again, forever.
export const GREETING_WAIT_MS = 6000;
const MAX_REQUEST_TRIES = 30;

export type LinkEvent =
  | { type: 'ready' }
  | { type: 'pegs'; pegs: Pegs; before: Pegs }
  | { type: 'helm'; key: HelmKey }
  /** With no report if the board never answered. */
  | { type: 'answer'; command: Command; report?: Report }
  | { type: 'give-up'; reason: 'silent' | 'foreign' | 'deaf' }
  | { type: 'give-up'; reason: 'malformed'; line: string }
  | { type: 'give-up'; reason: 'version'; version: number };

/** `listening` writes nothing. Each of the next three lasts until the command of its name is answered. */
type Stage = 'listening' | 'hello' | 'welcome' | 'poll' | 'ready';

const ANSWERS: Partial<Record<Command['type'], Report['type']>> = {
  hello: 'greeting',
  poll: 'pegs',
  read: 'chunk',
  pins: 'pins',
};
const LOOKS_LIKE_OURS = /^@[A-Z][0-9a-z-]|\*[\w+/]{4}$/;

/**
 * The bridge's side of the protocol, with no I/O and no clock. Feed it lines with `receive`. After any call, and when
 * `wakeAt` comes, call `tick` and then write what `nextLine` gives.
 */
export class Link {
  readonly faults: FaultLog;
  greeting?: Greeting;
  pegs?: Pegs;
  readonly #outbox = new Outbox();
  readonly #sender: Sender;
  readonly #greetingWaitMs: number;
  readonly #returnWaitMs: number;
  #stage: Stage = 'listening';
  #flight?: Command;
  #lastPress?: number;
  /** When a ready board counts as lost, or when we stop waiting for one that is not. */
  #giveUpAt: number;
  /** When a Mega that has said nothing since is taken to be in its bootloader. */
  #releaseAt = Infinity;

  /** `returnWaitMs` is how long a board that has fallen silent is given to speak again. */
  constructor(now: number, wireDelayMs = 0, returnWaitMs = GREETING_WAIT_MS) {
    // Neither lateness on a network nor a good line that is not understood says anything about the board's cable.
    const harmless = ['noise', 'misunderstood'] as const;
    this.faults = new FaultLog(wireDelayMs > 0 ? [...harmless, 'timeouts', 'dropouts'] : [...harmless]);
    this.#sender = new Sender(wireDelayMs);
    this.#greetingWaitMs = GREETING_WAIT_MS + wireDelayMs;
    this.#returnWaitMs = wireDelayMs > 0 ? this.#greetingWaitMs : returnWaitMs;
    this.#giveUpAt = now + this.#greetingWaitMs;
  }

  get shown(): Frame | undefined {
    return this.#outbox.shown;
  }

  get roundTripMs(): number {
    return this.#sender.roundTripMs;
  }

  get wakeAt(): number {
    const idle = this.#stage === 'ready' && this.#sender.deadline === Infinity;
    return Math.min(this.#giveUpAt, this.#releaseAt, idle ? this.#outbox.pollAt : this.#sender.deadline);
  }

  health(now: number): Health {
    if (this.#stage === 'ready') return this.faults.isNoisy(now) ? 'noisy' : 'good';
    return this.#stage === 'listening' && this.pegs ? 'silent' : 'connecting';
  }

  want(frame: Frame): void {
    this.#outbox.want(frame);
  }

  /** Every row of the display, from the top. A board with none is sent nothing. */
  wantText(lines: readonly string[]): void {
    const { columns = 0, rows = 0 } = this.greeting?.textSize ?? {};
    const fitted = (row: number): string =>
      displayable(lines[row] ?? '')
        .slice(0, columns)
        .trimEnd();
    this.#outbox.wantRows(times(rows, fitted));
  }

  play(sound: Sound): void {
    if (this.#stage === 'ready' && this.greeting?.layout.sound) this.#outbox.play(sound);
  }

  /** Queues a command, whose `answer` event carries this same object. */
  ask(command: Command): void {
    this.#outbox.ask(command);
  }

  receive(line: string, now: number): LinkEvent[] {
    const decoded = decodeReport(line);
    if (!decoded) return this.#unreadable(line, now);
    const { tag, report } = decoded;
    if (report.type === 'other-version') return [{ type: 'give-up', reason: 'version', version: report.version }];
    if (this.#stage === 'listening') this.#enter('hello', now + this.#greetingWaitMs);
    if (this.#stage === 'ready') this.#giveUpAt = now + LOST_AFTER_MS;
    this.#releaseAt =
      this.#stage === 'ready' && this.greeting?.model === 'mega' ? now + RELEASE_MEGA_AFTER_MS : Infinity;
    if (report.type === 'bad') {
      this.faults.note('misunderstood', now);
      // Its check is right, so the firmware meant it, and asking again would bring the same line.
      const isPegReport = this.#flight?.type === 'poll' && line.includes(`@P${tag}`) && this.#sender.answered(tag, now);
      return isPegReport ? [{ type: 'give-up', reason: 'malformed', line }] : [];
    }
    const command = this.#flight;
    const fits = command && (report.type === (ANSWERS[command.type] ?? 'done') || report.type === 'refusal');
    const answers = (fits || report.type === 'greeting') && this.#sender.answered(tag, now) && fits;
    const events = answers ? this.#complete(command, report, now) : [];
    return [...events, ...this.#takeReport(report, answers === true, now)];
  }

  tick(now: number): LinkEvent[] {
    if (now >= this.#giveUpAt) {
      if (this.#stage !== 'ready') return [{ type: 'give-up', reason: this.#whyGivenUp() }];
      this.faults.note('dropouts', now);
      this.#enter('listening', now + this.#returnWaitMs);
    }
    if (this.#sender.timedOut(now)) this.faults.note('timeouts', now);
    const request = this.#outbox.requests[0];
    if (!request || this.#outbox.requestTries < MAX_REQUEST_TRIES || !this.#sender.maySend(now)) return [];
    this.#outbox.done(request, now);
    return [{ type: 'answer', command: request }];
  }

  nextLine(now: number): string | undefined {
    if (now >= this.#releaseAt) {
      this.#releaseAt = Infinity;
      return LEAVE_BOOTLOADER;
    }
    if (this.#stage === 'listening' || !this.#sender.maySend(now)) return undefined;
    const command = this.#stage === 'ready' ? this.#outbox.next(now) : { type: this.#stage };
    if (!command) return void this.#sender.forget();
    const line = this.#sender.send(command, now);
    if (line) {
      this.#flight = command;
      this.#outbox.sending(command);
    }
    return line;
  }

  /**
   * The caller was not running for a while, which is no fault of the board or its cable. After a long pause the board
   * is welcomed afresh, so the presses that waited unread are never played.
   */
  resume(now: number): void {
    this.#sender.writeOff();
    this.#releaseAt = Infinity;
    if (this.#stage === 'ready' && now < this.#giveUpAt) return;
    this.#enter(this.#stage === 'listening' ? 'listening' : 'hello', now + this.#greetingWaitMs);
  }

  #enter(stage: Stage, giveUpAt: number): void {
    this.#stage = stage;
    this.#giveUpAt = giveUpAt;
    this.#flight = this.#lastPress = undefined;
    this.#sender.forget();
    this.#outbox.startOver();
  }

  #unreadable(line: string, now: number): LinkEvent[] {
    const ours = LOOKS_LIKE_OURS.test(line);
    this.faults.note(ours ? 'damaged' : 'noise', now);
    if (ours) {
      // It may have been the answer that we await, or news of a peg.
      this.#sender.hurry();
      if (!/^@[AN]/.test(line)) this.#outbox.pollAt = now;
    }
    return [];
  }

  #complete(command: Command, report: Report, now: number): LinkEvent[] {
    const requested = command === this.#outbox.requests[0];
    this.#flight = undefined;
    this.#outbox.done(command, now);
    if (requested) return [{ type: 'answer', command, report }];
    if (report.type === 'refusal') {
      this.faults.note('misunderstood', now);
      if (this.#stage !== 'ready') return [{ type: 'give-up', reason: 'deaf' }];
    }
    if (command.type === 'welcome') this.#stage = 'poll';
    return [];
  }

  #takeReport(report: Report, asked: boolean, now: number): LinkEvent[] {
    if (report.type === 'pegs') return this.#takePegs(report.pegs, asked, now);
    if (report.type === 'greeting') this.#takeGreeting(report.greeting, asked, now);
    if (report.type === 'reject') {
      this.faults.note('rejected', now);
      this.#sender.rejected();
    }
    if ((report.type !== 'helm' && report.type !== 'other-key') || this.#stage !== 'ready') return [];
    const repeated = report.number === this.#lastPress;
    this.#outbox.pressToAck = this.#lastPress = report.number;
    if (repeated) return [];
    if (report.type === 'helm') return [{ type: 'helm', key: report.key }];
    this.faults.note('misunderstood', now);
    return [];
  }

  #takeGreeting(greeting: Greeting, asked: boolean, now: number): void {
    const restarted = this.greeting && (greeting.boots !== this.greeting.boots || greeting.boots === 0);
    const display = (of?: Greeting): string => JSON.stringify([of?.id, of?.textSize, of?.layout.facesCaptain]);
    const isSameDisplay = display(greeting) === display(this.greeting);
    this.greeting = greeting;
    // Text that was meant for one Captain must not be sent again to a display that everybody can now read.
    if (!isSameDisplay) this.wantText([]);
    // The board sent this greeting before our welcome reached it, so do not welcome it again.
    if (this.#stage === 'welcome') return;
    if (!asked && restarted) this.faults.note('restarts', now);
    else if (!asked && this.#stage === 'ready') this.faults.note('dropouts', now);
    this.#enter('welcome', this.#stage === 'ready' ? now + this.#greetingWaitMs : this.#giveUpAt);
  }

  #takePegs(pegs: Pegs, asked: boolean, now: number): LinkEvent[] {
    const before = this.pegs;
    if (this.#stage === 'poll' && asked) {
      this.pegs = pegs;
      this.#stage = 'ready';
      this.#giveUpAt = now + LOST_AFTER_MS;
      return [{ type: 'ready' }];
    }
    if (this.#stage !== 'ready' || !before) return [];
    const same = (part: keyof Pegs): boolean => pegs[part].every((flag, hole) => flag === before[part][hole]);
    if (same('present') && same('unsettled')) return [];
    this.pegs = pegs;
    return [{ type: 'pegs', pegs, before }];
  }

  #whyGivenUp(): 'silent' | 'foreign' | 'deaf' {
    if (this.#stage !== 'listening') return 'deaf';
    const { noise, overlong, damaged } = this.faults.counts;
    // Enough random bytes will look like a damaged line now and then.
    return !this.greeting && noise + overlong > 4 * damaged ? 'foreign' : 'silent';
  }
}
