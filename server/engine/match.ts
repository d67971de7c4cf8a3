import { announce, ENDED_EARLY } from './announcements.ts';
import { Chance } from './chance.ts';
import { Deals, type Deal, type LastDealt } from './dealer.ts';
import { Decisions } from './decisions.ts';
import { DiceCup, type TypedDice } from './dice.ts';
import type { JournalEntry, Opened, Played, Undo } from './journal.ts';
import type { Library } from './library.ts';
import { MAX_GAME_COMMANDS, MAX_UNDO_STEPS, MAX_UPLOAD_BYTES } from '../common/public/limits.ts';
import { EXHIBITION_NOTICE } from './public/exhibition.ts';
import type { LogEntry, Undone } from './public/log.ts';
import { accept, refuse, type Outcome, type Refusal } from '../common/public/outcome.ts';
import { COMMAND, TABLE, type Action, type Result, type Seat, type SeatId } from './public/seat.ts';
import type { Company, Ruleset } from './ruleset.ts';
import { SeatLog, reuseEntries } from './seat-log.ts';

/** An entry with its effects worked out, so that a fault in the rules shows before anything is stored. */
export interface Step {
  entry: JournalEntry;
  state: unknown;
  result: Result | undefined;
  /** What each seat hears, in the order of `seats`. */
  told: LogEntry[][];
}

const GAME_TOO_LONG = refuse(
  'too-long',
  'A game may have at most 50,000 commands, or 10 MB of them. This one can only be ended now.',
);

interface Checkpoint {
  version: number;
  state: unknown;
  draws: number;
  recordLength: number;
  openLength: number;
  logLengths: number[];
}

/** One game in memory: the fold of its journal. It has no clock and no I/O. */
export class Match {
  readonly players: readonly Seat[];
  /** Command, the players, the table display. */
  readonly seats: readonly SeatId[];
  readonly record: string[];
  state: unknown;
  result: Result | undefined;
  computers: Readonly<Record<SeatId, string>>;
  paused = false;
  undoBarred = false;
  undoAgreed: readonly SeatId[] = [];
  /** Counts every entry, so that what is derived from a match can tell when it is stale. */
  version = 0;
  /** Who made the latest move, and so who ended a game that is over. */
  lastPlayedBy: Played['by'] | undefined;
  /** The length of every line that was ever played, undone or not. */
  characters = 0;
  /** Only a live table knows this. */
  sharesDevice: Company['sharesDevice'];
  readonly #logs: SeatLog[];
  readonly #decisions: Decisions;
  readonly #deals: Deals | undefined;
  /** The game as it stood before each of the latest orders by people, and by clocks. */
  #checkpoints: Record<'person' | 'clock', Checkpoint[]> = { person: [], clock: [] };
  #draws: number;
  /** How much of the record Command may read. */
  #openLength = 0;

  constructor(
    readonly ruleset: Ruleset,
    readonly opened: Opened,
    readonly library: Library,
    lastDealt: LastDealt = () => 0,
  ) {
    this.state = ruleset.start(opened.opening);
    this.players = ruleset.seats(this.state);
    this.seats = [COMMAND, ...this.players.map((player) => player.id), TABLE];
    this.record = [...opened.record];
    this.computers = opened.computers;
    this.#draws = opened.draws;
    this.#deals = opened.dealsFresh && new Deals(lastDealt);
    this.#logs = this.seats.map(() => new SeatLog());
    this.#decisions = new Decisions(ruleset, this.seats, this.state);
    this.#openRecord();
    if (opened.exhibition) this.#hear(this.seats.map(() => [{ type: 'notice', text: EXHIBITION_NOTICE }]));
    this.#hear(this.seats.map((seat) => ruleset.brief?.(this.state, seat) ?? []));
  }

  /** The entry that would take back the last order or time-out, if there is one to take back. */
  get undo(): Undo | undefined {
    const order = this.#checkpoints.person.at(-1)?.version ?? -1;
    const timeOut = this.#checkpoints.clock.at(-1)?.version ?? -1;
    if (timeOut > order) return { kind: 'undone', timeOut: true };
    return order >= 0 ? { kind: 'undone' } : undefined;
  }

  /** What an undo would take back, in the words that this seat heard of it, so that it gives no secret away. */
  undoing(seat: SeatId, undo = this.undo): string {
    if (!undo) return '';
    const { logLengths } = this.#checkpointsFor(undo).at(-1)!;
    const since = this.log(seat).standing.slice(logLengths[this.seats.indexOf(seat)]);
    const heard = since.find(({ type, text }) => text && type !== 'notice' && type !== 'undone');
    return `the last ${undo.timeOut ? 'time-out' : 'order'}${heard ? `, “${heard.text}”` : '.'}`;
  }

  /** The number of the decision that is open for a seat. An order that is marked with an older one is refused. */
  decision(seat: SeatId): number {
    return this.#decisions.of(seat);
  }

  view(seat: SeatId): object {
    return this.ruleset.view(this.state, seat, this.#company);
  }

  actions(seat: SeatId): Action[] {
    return this.result || seat === TABLE ? [] : this.ruleset.actions(this.state, seat, this.#company);
  }

  log(seat: SeatId): SeatLog {
    const log = this.#logs[this.seats.indexOf(seat)];
    if (!log) throw new RangeError(`This game has no seat "${seat}".`);
    return log;
  }

  /** As much of the record as the holder of these seats may read now. */
  recordFor(held: readonly SeatId[]): string[] {
    return this.result || held.includes(COMMAND) ? this.record.slice(0, this.#openLength) : [];
  }

  /** Command may look through any seat's eyes where it sees everything anyway. */
  mayWatch(held: readonly SeatId[], seat: SeatId): boolean {
    return (
      held.includes(seat) || (held.includes(COMMAND) && this.seats.includes(seat) && !this.ruleset.hidesFromCommand)
    );
  }

  awaiting(): SeatId[] {
    return this.result ? [] : this.ruleset.awaiting(this.state);
  }

  label(seat: SeatId): string {
    return this.players.find((player) => player.id === seat)?.label ?? (seat === TABLE ? 'Table display' : 'Command');
  }

  /** Why the journal can take nothing more but the game's end, if it cannot. */
  full(): Refusal | undefined {
    return this.version >= MAX_GAME_COMMANDS || this.characters >= MAX_UPLOAD_BYTES ? GAME_TOO_LONG : undefined;
  }

  /** Why no order can be given now, if none can. */
  halted(): Refusal | undefined {
    if (this.result) return refuse('over', 'The game is over.');
    return this.paused ? refuse('paused', 'The table is paused.') : undefined;
  }

  decide(seat: SeatId, command: unknown, by: Played['by'], typedDice?: TypedDice): Outcome<Played> {
    const halted = this.halted();
    if (halted && (this.result || !this.ruleset.worksInPause?.(command))) return halted;

    const chance = new Chance(this.opened.seed, this.#draws);
    const dice = new DiceCup(chance, typedDice);
    const dealt: Deal[] = [];
    const events = this.ruleset.decide(this.state, command, {
      seat,
      dice,
      chance,
      deal: this.#deals?.dealer(dealt),
      library: this.library,
      ...this.#company,
    });
    if (dice.fault) return dice.fault;
    if (!events.ok) return events;
    if (dice.surplus) return dice.surplus;

    const record = this.ruleset.format(command, seat, events.value);
    if (record.length > 0 && dice.rolled.length > 0) record[0] += ` dice ${dice.rolled.join(' ')}`;
    const played: Played = { kind: 'played', by, seat, events: events.value, draws: chance.draws, record };
    if (this.ruleset.isAside?.(command, seat, this.state)) played.aside = true;
    if (dealt.length > 0) played.dealt = dealt;
    return accept(played);
  }

  plan(entry: JournalEntry): Step {
    if (entry.kind === 'played') return this.#planEvents(entry, entry.events);
    if (entry.kind === 'ended' && this.ruleset.endedEarly)
      return this.#planEvents(entry, [this.ruleset.endedEarly(ENDED_EARLY)]);
    const undo = entry.kind === 'undone' ? entry : undefined;
    const back = undo && this.#checkpointsFor(undo).at(-1);
    const told = this.seats.map((seat, index): (LogEntry | Undone)[] => {
      const text = announce(entry, (named) => this.label(named), this.undoing(seat, undo));
      return [back ? { type: 'undone', text, keep: back.logLengths[index]! } : { type: 'notice', text }];
    });
    return { entry, state: (back ?? this).state, result: entry.kind === 'ended' ? ENDED_EARLY : this.result, told };
  }

  take(step: Step): void {
    const { entry, state, result, told } = step;
    if (entry.kind === 'played') this.#advance(entry);
    else if (entry.kind === 'undone') this.#rewind(entry);
    else if (entry.kind === 'undo-agreed') this.undoAgreed = entry.seats;
    else if (entry.kind === 'undo-declined') this.undoAgreed = [];
    else if (entry.kind === 'undo-barred') this.undoBarred = true;
    else if (entry.kind === 'paused' || entry.kind === 'resumed') this.paused = entry.kind === 'paused';
    else if (entry.kind === 'seated') this.#seat(entry.seat, entry.computer);
    this.state = state;
    this.result = result;
    this.version++;
    this.#decisions.follow(step);
    this.#openRecord();
    this.#hear(told);
    // The end of a game shows its secrets, so there is no way back from it.
    if (result) this.#checkpoints = { person: [], clock: [] };
  }

  apply(entry: JournalEntry): void {
    this.take(this.plan(entry));
  }

  get #company(): Company {
    return { computerLevel: (seat) => this.computers[seat], scored: this.undoBarred, sharesDevice: this.sharesDevice };
  }

  #planEvents(entry: JournalEntry, events: readonly unknown[]): Step {
    const told = this.seats.map((): LogEntry[] => []);
    let state = this.state;
    for (const event of events) {
      state = this.ruleset.evolve(state, event);
      const open = this.ruleset.tell(event, TABLE, state);
      this.seats.forEach((seat, index) =>
        told[index]!.push(...(seat === TABLE ? open : reuseEntries(open, this.ruleset.tell(event, seat, state)))),
      );
    }
    return { entry, state, result: this.ruleset.result(state), told };
  }

  #advance({ by, aside, draws, dealt, record }: Played): void {
    this.lastPlayedBy = by;
    if (by !== 'computer' && !aside && !this.undoBarred) {
      const checkpoints = this.#checkpoints[by];
      const logLengths = this.#logs.map((log) => log.standing.length);
      checkpoints.push({
        version: this.version,
        state: this.state,
        draws: this.#draws,
        recordLength: this.record.length,
        openLength: this.#openLength,
        logLengths,
      });
      if (checkpoints.length > MAX_UNDO_STEPS) checkpoints.shift();
      if (this.undoAgreed.length > 0) this.undoAgreed = [];
    }
    this.#draws = draws;
    dealt?.forEach((deal) => this.#deals?.add(deal));
    this.record.push(...record);
    for (const line of record) this.characters += line.length + 1;
  }

  #checkpointsFor({ timeOut }: Undo): Checkpoint[] {
    return this.#checkpoints[timeOut ? 'clock' : 'person'];
  }

  #rewind(undo: Undo): void {
    const checkpoint = this.#checkpointsFor(undo).pop()!;
    // In the first release's journals an undo reaches back past time-outs.
    this.#checkpoints.clock = this.#checkpoints.clock.filter(({ version }) => version < checkpoint.version);
    this.#draws = checkpoint.draws;
    this.record.length = checkpoint.recordLength;
    this.#openLength = checkpoint.openLength;
    this.undoAgreed = [];
  }

  #seat(seat: SeatId, level: string | null): void {
    const computers = { ...this.computers };
    if (level === null) delete computers[seat];
    else computers[seat] = level;
    this.computers = computers;
  }

  #openRecord(): void {
    if (this.result || !this.ruleset.hidesFromCommand?.(this.state)) this.#openLength = this.record.length;
  }

  #hear(told: LogEntry[][]): void {
    told.forEach((entries, index) => entries.forEach((entry) => this.#logs[index]!.add(entry)));
  }
}
