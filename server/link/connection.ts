import { EventEmitter } from 'node:events';
import { IDENTITY_RULE, isIdentity, MAX_CHAIN_LENGTH } from '../../firmware-protocol/index.ts';
import type * as protocol from '../../firmware-protocol/index.ts';
import { systemClock, type Clock } from '../common/clock.ts';
import { Alarm } from './alarm.ts';
import { BoardError, explainGivingUp, explainRefusal } from './errors.ts';
import { LineReader } from './line-reader.ts';
import { Link, type LinkEvent } from './link.ts';
import type { Ending, Faults, Health, TappedLine } from './public/health.ts';
import { readSettings, writeSettings, type Ask } from './settings-transfer.ts';
import type { Wire } from './wire.ts';

export interface BoardEvents {
  /** The board is in step, at first and after each restart or dropout. Its identity and pegs may have changed. */
  ready: [];
  /** A change that was seen as it happened. What moved while the board was away comes only with `ready`. */
  pegs: [pegs: protocol.Pegs, before: protocol.Pegs];
  /** Once for each press. */
  helm: [key: protocol.HelmKey];
  health: [health: Health];
  line: [line: TappedLine];
  close: [ending: Ending];
}

/** A connection looks at the clock at least this often. A look that is late by as much means that the process stalled. */
const WATCH_MS = 500;

const randomIdentity = (): string => crypto.randomUUID().slice(0, 8).toUpperCase();

/** A board, whatever its wire: it runs a `Link` there. Read `greeting` and `pegs` only after the first `ready`. */
export class Connection extends EventEmitter<BoardEvents> {
  health: Health = 'connecting';
  /** Resolves once the wire is closed, for whatever reason. */
  readonly closed = new Promise<Ending>((resolve) => this.once('close', resolve));
  /** While this is set, no `line` is emitted. Even the number of lines would tell how often a key was pressed. */
  carriesSecrets = false;
  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #link: Link;
  readonly #alarm: Alarm;
  readonly #waiting = new Map<protocol.Command, (answer: protocol.Report | BoardError) => void>();
  #ending?: Ending;
  #dueAt = Infinity;

  /** Whoever can reopen the wire may give a board that has fallen silent a shorter `returnWaitMs` than the usual 6 s. */
  constructor(wire: Wire, clock: Clock = systemClock, returnWaitMs?: number) {
    super();
    this.#wire = wire;
    this.#clock = clock;
    this.#link = new Link(clock.now(), wire.delayMs, returnWaitMs);
    this.#alarm = new Alarm(clock, () => this.#step());
    const reader = new LineReader(
      (line) => this.#receive(line),
      () => this.#link.faults.note('overlong', clock.now()),
    );
    this.#step();
    wire.listen(
      (bytes) => reader.push(bytes),
      (cause) => this.#end({ reason: 'lost', message: `The board was disconnected (${cause}).` }),
    );
  }

  get greeting(): protocol.Greeting {
    return this.#link.greeting!;
  }

  get pegs(): protocol.Pegs {
    return this.#link.pegs!;
  }

  get faults(): Readonly<Faults> {
    return this.#link.faults.counts;
  }

  get roundTripMs(): number {
    return this.#link.roundTripMs;
  }

  /** The frame that the board has confirmed, unless another is on its way. */
  get shown(): protocol.Frame | undefined {
    return this.#link.shown;
  }

  /** Resolves once the board is in step. If the connection ends first, rejects with a `BoardError` and an `EndReason`. */
  async greeted(): Promise<this> {
    if (this.health === 'good' || this.health === 'noisy') return this;
    const ending = await Promise.race([new Promise<void>((resolve) => this.once('ready', resolve)), this.closed]);
    if (ending) throw new BoardError(ending.message, ending.reason);
    return this;
  }

  /** The newest frame wins, and is sent again after any fault. Repeating a frame costs nothing. */
  setLamps(frame: protocol.Frame): void {
    this.#link.want(frame);
    this.#step();
  }

  /** Whether its lamps have another use, to which `rest` gives them back. */
  get canRest(): boolean {
    return this.#wire.rest !== undefined;
  }

  rest(isResting: boolean): void {
    this.#wire.rest?.(isResting);
  }

  /** The rows of its display, which are cut to fit. Like a frame, they are sent again after any fault. */
  setText(rows: readonly string[]): void {
    this.#link.wantText(rows);
    this.#step();
  }

  /** Plays at most once, and not at all on a board that is away or has no buzzer. */
  play(sound: protocol.Sound): void {
    this.#link.play(sound);
    this.#step();
  }

  readSettings(): Promise<protocol.Settings> {
    return readSettings(this.#ask);
  }

  /** Resolves once they are stored and `ready` has come again, since the layout may change. */
  async writeSettings(settings: protocol.Settings): Promise<void> {
    await writeSettings(this.#ask, settings);
    await this.#greetAgain();
  }

  /** Stores this identity, or a random one, and gives it back after `ready` has come again. */
  async assignIdentity(id = randomIdentity()): Promise<string> {
    if (!isIdentity(id)) throw new BoardError(`An identity is ${IDENTITY_RULE}.`, 'invalid');
    await this.#ask({ type: 'identity', id });
    await this.#greetAgain();
    return id;
  }

  /** Lights one physical lamp and darkens the rest, until the next `setLamps`. */
  async lightOne(address: number, colour: protocol.ProbeColour): Promise<void> {
    if (!Number.isInteger(address) || address < 0 || address > 0xff) {
      throw new BoardError(`A lamp's address is a pin, or a place from 0 to ${MAX_CHAIN_LENGTH - 1}.`, 'invalid');
    }
    await this.#ask({ type: 'light', address, colour });
  }

  async readPins(): Promise<protocol.PinLevels> {
    const report = await this.#ask({ type: 'pins' });
    return report.type === 'pins' ? report.levels : {};
  }

  /** Resolves once the wire is really closed. */
  async close(): Promise<void> {
    this.#end({ reason: 'closed', message: 'The connection was closed.' });
    await this.closed;
  }

  readonly #ask: Ask = (command) =>
    new Promise((resolve, reject) => {
      if (this.#ending) return reject(new BoardError(this.#ending.message, this.#ending.reason));
      this.#waiting.set(command, (answer) => (answer instanceof BoardError ? reject(answer) : resolve(answer)));
      this.#link.ask(command);
      this.#step();
    });

  async #greetAgain(): Promise<void> {
    await this.#ask({ type: 'hello' });
    await this.greeted();
  }

  #now(): number {
    const now = this.#clock.now();
    if (now - this.#dueAt > WATCH_MS) this.#link.resume(now);
    this.#dueAt = Infinity;
    return now;
  }

  #receive(text: string): void {
    if (this.#ending) return;
    if (!this.carriesSecrets) this.emit('line', { from: 'board', text });
    for (const event of this.#link.receive(text, this.#now())) this.#announce(event);
    this.#step();
  }

  #step(): void {
    if (this.#ending) return;
    const now = this.#now();
    for (const event of this.#link.tick(now)) this.#announce(event);
    if (this.#ending) return;
    const line = this.#link.nextLine(now);
    this.#dueAt = Math.min(this.#link.wakeAt, now + WATCH_MS);
    this.#alarm.ringBy(this.#dueAt);
    if (line) {
      if (!this.carriesSecrets) this.emit('line', { from: 'bridge', text: line.trimEnd() });
      this.#wire.write(Buffer.from(line, 'latin1'));
    }
    this.#setHealth(this.#ending ? 'closed' : this.#link.health(now));
  }

  #announce(event: LinkEvent): void {
    if (event.type === 'give-up') this.#end({ reason: event.reason, message: explainGivingUp(event, this.faults) });
    else if (event.type === 'pegs') this.emit('pegs', event.pegs, event.before);
    else if (event.type === 'helm') this.emit('helm', event.key);
    else if (event.type === 'answer') this.#settle(event.command, event.report);
    else {
      this.health = this.#link.health(this.#clock.now());
      this.emit('ready');
      this.emit('health', this.health);
    }
  }

  #settle(command: protocol.Command, report?: protocol.Report): void {
    const settle = this.#waiting.get(command);
    this.#waiting.delete(command);
    if (!report) settle?.(new BoardError('The board did not answer.', 'unanswered'));
    else settle?.(report.type === 'refusal' ? new BoardError(explainRefusal(report.reason), report.reason) : report);
  }

  #setHealth(health: Health): void {
    if (health === this.health) return;
    this.health = health;
    this.emit('health', health);
  }

  #end(ending: Ending): void {
    if (this.#ending) return;
    this.#ending = ending;
    this.#alarm.cancel();
    for (const settle of this.#waiting.values()) settle(new BoardError(ending.message, ending.reason));
    this.#waiting.clear();
    this.#setHealth('closed');
    void this.#wire.close().then(() => this.emit('close', ending));
  }
}
