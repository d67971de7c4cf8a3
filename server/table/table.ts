import type { Clock } from '../common/clock.ts';
import { Computers } from '../engine/computers.ts';
import { decideHousekeeping, decideLine } from '../engine/decide-line.ts';
import type { Housekeeping, JournalEntry } from '../engine/journal.ts';
import type { Match } from '../engine/match.ts';
import { readLine } from '../engine/public/line.ts';
import { DONE, refuse, type Outcome, type Refusal } from '../common/public/outcome.ts';
import type { Panel } from '../engine/public/panel.ts';
import { COMMAND, TABLE, type SeatId } from '../engine/public/seat.ts';
import { Queue } from '../common/queues.ts';
import type { Change } from '../store/change.ts';
import type { Append, StoredEntry } from '../store/journals.ts';
import { StoreError } from '../store/store-error.ts';
import { Audience } from './audience.ts';
import { TableClock } from './table-clock.ts';
import { changedEarnings } from './tallies.ts';

export interface SentOrder {
  /** The seats that the sender holds. The line speaks for the first unless it names another. */
  seats: readonly SeatId[];
  line: string;
  /** A repeat of the same id from the same sender gets the first answer. */
  id?: string;
  /** The sender's open decision when the order was given. Once that has closed, the order is refused. */
  decision?: number;
}

export type Answer = Outcome<undefined>;

export interface Watcher {
  /** The seats of the person who is watching, if it is a person. */
  seats?: readonly SeatId[];
  /** The seat whose view is on their screen. */
  showing?: SeatId;
  /** An entry has become durable, or a clock has stopped or started; `cause` is the order that it came from, if any. */
  changed(cause?: SentOrder): void;
  refused?(seat: SeatId, refusal: Refusal): void;
}

export interface TableSettings {
  clock: Clock;
  /** Scales the pauses before computer players' moves, and how long moments hold them; 0 plays them at once. */
  pace: number;
  /** Told of bugs in a game or a watcher, which never stop the bridge. */
  onFault(error: unknown): void;
  /** Why the bridge has no memory for this game to grow in, if it has none. */
  lackOfRoom(match: Match): Refusal | undefined;
}

const DEFAULT_PACE_MS = 700;
const RETRY_SAVE_MS = 1000;
const REFUSALS_REMEMBERED = 256;

/** A running game. Its orders go one at a time through decide, store, evolve, publish. */
export class Table {
  readonly time: TableClock;
  /** Missing until somebody has come to watch. */
  audience: Audience | undefined;
  readonly #append: Append;
  readonly #settings: TableSettings;
  readonly #computers: Computers;
  readonly #watchers = new Set<Watcher>();
  readonly #acceptedIds = new Set<string>();
  readonly #refusedIds = new Map<string, Refusal>();
  // By the seat's place. A Map that is cleared for every command keeps its old values from the quick garbage collector.
  readonly #views: (object | undefined)[];
  readonly #queue = new Queue();
  #cancelTimers: (() => void)[] = [];
  #onChange = (): void => {};
  #closed = false;

  constructor(
    readonly id: string,
    readonly match: Match,
    append: Append,
    settings: TableSettings,
  ) {
    this.#views = match.seats.map(() => undefined);
    this.#append = append;
    this.#settings = settings;
    this.#computers = new Computers(match);
    this.time = new TableClock(settings.clock, settings.pace);
    this.time.follow(match, 0);
    match.sharesDevice = (seat) => this.#devicesHolding(seat).length > 0;
  }

  /** Nobody is watching, and nothing is being saved or is due to happen by itself. */
  get idle(): boolean {
    return this.#watchers.size === 0 && this.#cancelTimers.length === 0 && this.#queue.isEmpty;
  }

  /** Takes in an entry that is already stored. */
  restore({ entry, elapsedMs, commandId }: StoredEntry): void {
    this.match.apply(entry);
    this.time.follow(this.match, elapsedMs);
    if (commandId) this.#acceptedIds.add(commandId);
  }

  /** Sets computer players and deadlines going. `onChange` is called like a watcher, but does not count as one. */
  start(onChange: () => void): void {
    this.#onChange = onChange;
    this.time.clearStage();
    this.#schedule();
  }

  /** Resolves when the orders already taken have been answered. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#schedule();
    await this.#queue.drained();
  }

  /** A watched table stays in memory. Returns a function that stops watching. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    this.#followDevice();
    return () => {
      this.#watchers.delete(watcher);
      this.#followDevice();
    };
  }

  isWatchedBy(seat: SeatId): boolean {
    return [...this.#watchers].some((watcher) => watcher.seats?.includes(seat));
  }

  /** These seats, and no others, get twice as long for each decision. */
  giveMoreTime(seats: readonly SeatId[]): void {
    if (this.time.giveMoreTime(seats)) this.#followClocks();
  }

  openAudience(): Audience {
    const tellPeople = (): void => {
      for (const watcher of this.#watchers) if (watcher.seats) this.#guarded(() => watcher.changed());
    };
    return (this.audience ??= new Audience(this.match, () => this.view(TABLE), this.#settings.clock, tellPeople));
  }

  view(seat: SeatId): object {
    return (this.#views[this.match.seats.indexOf(seat)] ??= this.match.view(seat));
  }

  panel(seat: SeatId): Panel | undefined {
    const panel = this.match.ruleset.panel?.(this.view(TABLE), seat);
    // A game that was ended early may still think that it is somebody's turn.
    return panel?.mood === 'turn' && this.match.result ? { ...panel, mood: undefined } : panel;
  }

  submit(order: SentOrder): Promise<Answer> {
    const { seats, line, id, decision } = order;
    const commandId = id === undefined ? undefined : `${seats.toSorted().join()}/${id}`;
    return this.#inTurn(() => {
      if (commandId && this.#acceptedIds.has(commandId)) return DONE;
      const refusedBefore = commandId && this.#refusedIds.get(commandId);
      if (refusedBefore) return refusedBefore;

      const words = readLine(line);
      const entry = words.ok ? decideLine(this.match, seats, words.value, decision) : words;
      return entry.ok
        ? this.#commit(entry.value, commandId, order)
        : this.#turnDown(seats[0] ?? TABLE, entry, commandId);
    });
  }

  /**
   * Pauses, ends, reseats or announces, on the authority of the host or staff. `along` is stored with it, or neither is.
   * So are the `earlier` entries, which may only reseat.
   */
  manage(change: Housekeeping, along?: Change, earlier: Housekeeping[] = []): Promise<Answer> {
    return this.#inTurn(() => {
      const entry = decideHousekeeping(this.match, change);
      return entry.ok ? this.#commit(entry.value, undefined, undefined, along, earlier) : entry;
    });
  }

  #inTurn(work: () => Answer | Promise<Answer>): Promise<Answer> {
    return this.#queue.run(work).catch((error: unknown) => {
      if (error instanceof StoreError) return refuse('not-saved', error.message);
      this.#settings.onFault(error);
      return refuse('fault', 'The bridge could not carry that out, so nothing has changed. Its log has the cause.');
    });
  }

  #turnDown(seat: SeatId, refusal: Refusal, commandId: string | undefined): Refusal {
    if (commandId) this.#refusedIds.set(commandId, refusal);
    if (this.#refusedIds.size > REFUSALS_REMEMBERED) this.#refusedIds.delete(this.#refusedIds.keys().next().value!);
    for (const watcher of this.#watchers) watcher.refused?.(seat, refusal);
    return refusal;
  }

  async #commit(
    entry: JournalEntry,
    commandId?: string,
    cause?: SentOrder,
    along?: Change,
    earlier: Housekeeping[] = [],
  ): Promise<Answer> {
    if (this.#closed) return refuse('not-saved', 'The bridge is stopping. Try again in a moment.');
    const { match } = this;
    const refusal = entry.kind === 'ended' ? undefined : (match.full() ?? this.#settings.lackOfRoom(match));
    if (refusal) return refusal;
    const step = match.plan(entry);
    const { elapsedMs } = this.time;
    const consequences = { result: step.result, tallies: changedEarnings(match, step) };
    const entries = [...earlier.map((first) => ({ entry: first, elapsedMs })), { entry, elapsedMs, commandId }];
    const stored = await this.#append(entries, consequences, along);
    if (!stored.ok) return stored;

    for (const first of earlier) match.apply(first);
    match.take(step);
    if (commandId) this.#acceptedIds.add(commandId);
    this.#views.fill(undefined);
    this.time.follow(match, elapsedMs);
    this.time.hold(this.#waitsForDevice);
    this.#guarded(() => this.audience?.follow());
    for (const watcher of this.#watchers) this.#guarded(() => watcher.changed(cause));
    this.#guarded(this.#onChange);
    this.#schedule();
    return DONE;
  }

  #devicesHolding(seat: SeatId): Watcher[] {
    return [...this.#watchers].filter(({ seats }) => seats?.includes(seat) && seats.includes(TABLE));
  }

  /** Whether the shared device that holds a seat is showing something else, such as the hand-over. */
  readonly #waitsForDevice = (seat: SeatId): boolean => {
    const devices = this.#devicesHolding(seat);
    return devices.length > 0 && devices.every(({ showing }) => showing !== seat);
  };

  #followDevice(): void {
    if (this.time.hold(this.#waitsForDevice)) this.#followClocks();
  }

  #followClocks(): void {
    for (const watcher of this.#watchers) this.#guarded(() => watcher.changed());
    this.#schedule();
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#settings.onFault(error);
    }
  }

  #schedule(): void {
    for (const cancel of this.#cancelTimers.splice(0)) cancel();
    if (this.#closed || this.match.halted()) return;
    const [deadline] = this.time.deadlines;
    if (deadline) this.#later(deadline.dueMs - this.time.elapsedMs, COMMAND, deadline.command, 'clock');

    this.#guarded(() => {
      const move = this.#computers.next();
      if (!move) return;
      const paceMs = this.match.ruleset.paceMs?.(move.command, this.match.state) ?? DEFAULT_PACE_MS;
      this.#later(this.time.stageBusyMs + paceMs * this.#settings.pace, move.seat, move.command, 'computer');
    });
  }

  #later(ms: number, seat: SeatId, command: unknown, by: 'computer' | 'clock'): void {
    const { version } = this.match;
    const play = (): Answer | Promise<Answer> => {
      if (version !== this.match.version) return DONE;
      const entry = this.match.decide(seat, command, by);
      if (!entry.ok) throw new Error(`The ${by}'s order ${JSON.stringify(command)} was refused: ${entry.reason}`);
      return this.#commit(entry.value);
    };
    const retryUnsaved = (answer: Answer): void => {
      if (!answer.ok && answer.code === 'not-saved' && !this.#closed) this.#later(RETRY_SAVE_MS, seat, command, by);
    };
    this.#cancelTimers.push(
      this.#settings.clock.after(Math.max(0, ms), () => void this.#inTurn(play).then(retryUnsaved)),
    );
  }
}
