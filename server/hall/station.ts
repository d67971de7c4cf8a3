import { nameKey } from '../common/public/words.ts';
import type { Consoles } from '../console/consoles.ts';
import { ENDED_EARLY } from '../engine/announcements.ts';
import type { Clock } from '../common/clock.ts';
import { accept, DONE, refuse, type Outcome } from '../common/public/outcome.ts';
import { TABLE, type SeatId } from '../engine/public/seat.ts';
import type { Change } from '../store/change.ts';
import type { Documents } from '../store/documents.ts';
import { newKey } from '../store/keys.ts';
import { StoreError } from '../store/store-error.ts';
import { SHARED, type SeatTokens } from '../table/seat-tokens.ts';
import type { Answer, Table } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';
import { Attendance } from './attendance.ts';
import type { Codes } from './codes.ts';
import { layTable, seatingFor } from './lay-table.ts';
import type { StoredStage } from './public/day.ts';
import type { Phase, Seated } from './public/report.ts';
import type { Scoreboard } from './scoreboard.ts';
import { emptyGame, STATION, upgraded, type StationRecord, type StationSettings } from './station-record.ts';
import { isPresent, moveOf, peopleOf, sitDown, standUp, type Guest, type Visit } from './visits.ts';

export interface StationServices {
  tables: Tables;
  tokens: SeatTokens;
  consoles: Consoles;
  documents: Documents;
  scores: Scoreboard;
  codes: Codes;
  clock: Clock;
  stage: () => StoredStage;
  onFault: (error: unknown) => void;
}

const DISPLAY_SILENT_MS = 15_000;
export const CLOSED = refuse('over', 'The hall takes no more players today. Thank you for coming.');

/** A physical table in the hall, where one group after another plays. Each of its changes is one transaction, and they must be made one at a time. */
export class Station {
  /** When the phase last changed, by the clock. */
  phaseSince = 0;
  /** Why the next game could not be laid, as when its deck has been deleted. */
  setupFault: string | undefined;
  #display = { seenAt: -Infinity, sound: false };
  #lastPhase: Phase | undefined;
  #attendance!: Attendance;
  #scored = false;
  #stopWatching = (): void => {};

  private constructor(
    readonly id: string,
    public record: StationRecord,
    public table: Table,
    private readonly services: StationServices,
  ) {
    this.#follow(table);
  }

  /** `lastTable` is the game of a damaged station that this one replaces. */
  static async open(
    id: string,
    settings: StationSettings & { lastTable?: string },
    services: StationServices,
  ): Promise<Outcome<Station>> {
    const change = services.documents.database.change();
    const table = await layTable(change, services.tables, settings.record);
    if (!table.ok) return table;
    const record = { ...settings, ...emptyGame(table.value.id, services.codes.next(id)) };
    const stored = await services.documents.putIn(change, STATION, id, record, { name: record.name }).commit();
    return stored.ok ? accept(new Station(id, record, table.value, services)) : stored;
  }

  static async load(id: string, record: StationRecord, services: StationServices): Promise<Station> {
    const table = await services.tables.get(record.table);
    if (!table) throw new StoreError('Its game is missing from the database.');
    const code = services.codes.restore(id, record.code);
    return new Station(id, { ...upgraded(record, table, services.tokens), code }, table, services);
  }

  get people(): SeatId[] {
    const { players, computers } = this.table.match;
    return players.map(({ id }) => id).filter((seat) => !computers[seat]);
  }

  /** By seat, the names of the people who are present. */
  get guestNames(): Record<SeatId, string | undefined> {
    return Object.fromEntries(this.people.map((seat) => [seat, this.holderOf(seat)?.name]));
  }

  get phase(): Phase {
    const { result, paused } = this.table.match;
    if (result) return 'finished';
    if (!paused) return 'playing';
    if (this.record.begun) return 'paused';
    return this.people.length > 0 ? 'gathering' : 'idle';
  }

  /** The game is over, or everybody who came to it has gone. A pause is staff's own doing, so it waits for them. */
  get deserted(): boolean {
    const { phase, people, record } = this;
    return phase === 'finished' || (phase === 'playing' && people.length === 0 && !record.rehearsal);
  }

  /** People have sat down, or the game has begun, and it is not over. */
  get inUse(): boolean {
    return this.phase !== 'idle' && this.phase !== 'finished';
  }

  get closed(): boolean {
    return this.services.stage() === 'last-games' && !this.inUse;
  }

  /** Its display, if one is connected. */
  get display(): { sound: boolean } | undefined {
    return this.services.clock.now() - this.#display.seenAt <= DISPLAY_SILENT_MS ? this.#display : undefined;
  }

  /** The token for the table's view, once a display has asked for one. */
  get displayToken(): string | undefined {
    return this.services.tokens.of(this.table.id).find(({ name }) => name === TABLE)?.token;
  }

  /** Staff can open a display, so its token must lead to no secret. */
  async admitDisplay(): Promise<Outcome<string>> {
    return accept(this.displayToken ?? (await this.services.tokens.hand(this.table.id, TABLE, [TABLE])).token);
  }

  noteDisplay(sound: boolean): void {
    this.#display = { seenAt: this.services.clock.now(), sound };
  }

  /** Whoever holds the seat, though the computer may be playing for them. */
  holderOf(seat: SeatId): Visit | undefined {
    return this.record.visits.find((visit) => visit.seat === seat && visit.token);
  }

  /**
   * Seats one person, who gives up any other seat here, or a group that shares the display and starts at once. Whoever
   * had a seat before loses it for good. A repeat with the same token changes nothing.
   */
  async seat(seats: SeatId[], guest: Guest, token = newKey()): Promise<Outcome<Seated>> {
    const { match, id: table } = this.table;
    const seated = accept({ table, token });
    if (this.record.visits.some((visit) => visit.token === token && (isPresent(visit) || visit.atDisplay)))
      return seated;
    if (this.closed) return CLOSED;
    if (match.result) return refuse('over', 'This game is over. Tap "Next group" on the display.');
    if (guest.atDisplay && this.phase !== 'idle') return refuse('taken', 'Somebody is already seated here.');
    if (!seats.every((seat) => match.players.some(({ id }) => id === seat)))
      return refuse('not-found', 'There is no such seat.');

    const isOwn = (visit: Visit): boolean => guest.person !== undefined && visit.person === guest.person;
    const replaced = this.record.visits.filter((visit) => visit.token && (isOwn(visit) || seats.includes(visit.seat)));
    if (replaced.some((visit) => !isOwn(visit) && (isPresent(visit) || visit.atDisplay)))
      return refuse('taken', 'Somebody has just taken that seat.');

    const move = moveOf(match);
    const earlier = this.#without(replaced);
    const resumed = earlier.find((visit) => isOwn(visit) && seats.includes(visit.seat));
    const fresh = seats.map((seat) => ({ ...guest, seat, token, since: move, moves: resumed?.moves ?? 0 }));
    const change = this.#newChange();
    const { tokens } = this.services;
    for (const { seat } of replaced) tokens.revokeIn(change, table, seat);
    if (guest.atDisplay) tokens.handIn(change, table, SHARED, [...seats, TABLE], token);
    else tokens.handIn(change, table, seats[0]!, seats, token);
    const visits = [...earlier.filter((visit) => visit !== resumed), ...fresh];
    const stored = await this.#changeSeats(visits, change, guest.atDisplay);
    if (!stored.ok) return stored;
    for (const seat of seats) this.#attendance.welcome(seat);
    return seated;
  }

  async comeBack(seats: readonly SeatId[]): Promise<Answer> {
    const back = seats.filter((seat) => this.holderOf(seat) && !this.people.includes(seat));
    if (back.length === 0) return DONE;
    const holders = back.map((seat) => this.holderOf(seat));
    const stored = await this.#changeSeats(this.#visitsWith(holders, sitDown));
    if (stored.ok) for (const seat of back) this.#attendance.welcome(seat);
    return stored;
  }

  /** Leaves seats to the computer. Before the start they are given up, so that nobody lingers in the next group's game. */
  async leave(seats: readonly SeatId[], noShows: readonly SeatId[] = []): Promise<Answer> {
    const { visits, begun } = this.record;
    const leaving = visits.filter((visit) => seats.includes(visit.seat) && isPresent(visit));
    const away = (visit: Visit, move: number): Visit => ({
      ...standUp(visit, move),
      noShow: noShows.includes(visit.seat) || undefined,
    });
    if (leaving.length === 0) return DONE;
    if (begun) return this.#changeSeats(this.#visitsWith(leaving, away));
    const change = this.#newChange();
    for (const { seat } of leaving) this.services.tokens.revokeIn(change, this.table.id, seat);
    return this.#changeSeats(this.#without(leaving), change);
  }

  giveMoreTime(seats: readonly SeatId[]): Promise<Answer> {
    const holders = seats.map((seat) => this.holderOf(seat));
    return this.#save({ visits: this.#visitsWith(holders, (visit) => ({ ...visit, moreTime: true })) });
  }

  /** Hands abandoned seats to the computer. */
  async reclaimSeats(): Promise<void> {
    if (this.phase === 'finished' || this.phase === 'paused') return;
    const left = this.people.filter((seat) => this.#attendance.hasLeft(seat));
    const noShows = left.filter((seat) => !this.#attendance.hasPlayed(seat));
    await this.leave(left, noShows);
  }

  async begin(): Promise<Answer> {
    if (this.phase === 'idle') return refuse('nobody-seated', 'Nobody has taken a seat yet.');
    return this.phase === 'gathering' ? this.#changeSeats(this.record.visits, this.#newChange(), true) : DONE;
  }

  /** Starts a game with the computer in every seat, unless people are here. */
  async rehearse(): Promise<Answer> {
    const cleared = this.phase === 'finished' ? await this.next() : DONE;
    return this.phase === 'idle' ? this.#changeSeats([], this.#newChange(), true) : cleared;
  }

  /** Makes a game that people are in count, though it began in a rehearsal. */
  keepRehearsal(): Answer | Promise<Answer> {
    const { rehearsal, visits } = this.record;
    return rehearsal && visits.length > 0 ? this.#save({ rehearsal: undefined }) : DONE;
  }

  /** Lays a new game, and stops the last group's links working. A rematch keeps the code, so that they can come back. */
  async next(settings: Partial<StationSettings> = {}, { rematch = false } = {}): Promise<Answer> {
    const change = this.#newChange();
    const table = await layTable(change, this.services.tables, settings.record ?? this.record.record);
    if (table.ok || settings.record === undefined) this.setupFault = table.ok ? undefined : table.reason;
    if (!table.ok) return table;
    const code = rematch ? this.record.code : this.services.codes.next(this.id, this.record.code);
    this.#saveIn(change, { ...settings, ...emptyGame(table.value.id, code), lastTable: this.table.id, rematch });
    const stored = await this.#endGame(change);
    if (stored.ok) this.#follow(table.value);
    return stored;
  }

  async remove(): Promise<Answer> {
    const stored = await this.#endGame(this.services.documents.deleteIn(this.#newChange(), STATION, this.id));
    if (!stored.ok) return stored;
    this.#stopWatching();
    this.services.consoles.release(this.table.id);
    this.services.codes.release(this.id);
    return DONE;
  }

  /** Forgets it however it is spelled. */
  forgetName(name: string): Answer | Promise<Answer> {
    const named = this.record.visits.filter((visit) => nameKey(visit.name ?? '') === nameKey(name));
    if (named.length === 0) return DONE;
    return this.#save({ visits: this.#visitsWith(named, (visit) => ({ ...visit, name: undefined })) });
  }

  /** Scores the game once it is over. A crash or a full disk only puts this off, since the next call does it. */
  async score(): Promise<Answer> {
    if (!this.table.match.result || this.#scored) return DONE;
    const change = this.#newChange().onCommit(() => (this.#scored = true));
    await this.#scoreIn(change);
    return change.commit();
  }

  #newChange(): Change {
    return this.services.documents.database.change();
  }

  #save(changes: Partial<StationRecord>): Promise<Answer> {
    return this.#saveIn(this.#newChange(), changes).commit();
  }

  #saveIn(change: Change, changes: Partial<StationRecord>): Change {
    const record = { ...this.record, ...changes };
    this.services.documents.putIn(change, STATION, this.id, record, { name: record.name });
    return change.onCommit(() => {
      this.record = record;
      this.#applyMoreTime();
    });
  }

  #applyMoreTime(): void {
    this.table.giveMoreTime(
      this.record.visits.filter((visit) => visit.token && visit.moreTime).map(({ seat }) => seat),
    );
  }

  #changeSeats(visits: Visit[], change = this.#newChange(), start = false): Promise<Answer> {
    const { match } = this.table;
    const entries = seatingFor(visits, match);
    if (start) entries.push({ kind: 'resumed' });
    const rehearsal = this.services.stage() === 'rehearsal' || undefined;
    this.#saveIn(change, start ? { visits, begun: true, firstMove: moveOf(match), rehearsal } : { visits });
    const last = entries.pop();
    return last ? this.table.manage(last, change, entries) : change.commit();
  }

  /** The visits, with a change made to some of them at the present move. */
  #visitsWith(some: (Visit | undefined)[], change: (visit: Visit, move: number) => Visit): Visit[] {
    return this.record.visits.map((visit) => (some.includes(visit) ? change(visit, moveOf(this.table.match)) : visit));
  }

  /** The visits, once these have lost their seats. Somebody who goes before the start leaves no trace. */
  #without(ended: Visit[]): Visit[] {
    const { visits, begun } = this.record;
    if (!begun) return visits.filter((visit) => !ended.includes(visit));
    return this.#visitsWith(ended, (visit, move) => ({ ...standUp(visit, move), token: undefined }));
  }

  /** Commits a change together with the end of the game, its scores and the end of its links. */
  async #endGame(change: Change): Promise<Answer> {
    const { table } = this;
    const wasOver = table.match.result !== undefined;
    await this.#scoreIn(change);
    this.services.tokens.revokeIn(change, table.id);
    return wasOver ? change.commit() : table.manage({ kind: 'ended' }, change);
  }

  async #scoreIn(change: Change): Promise<void> {
    const { id: table, match, time } = this.table;
    const { name: station, begun, visits, firstMove, rehearsal } = this.record;
    if (!begun || (rehearsal && this.services.stage() !== 'rehearsal')) return;
    const game = { table, station, playedMs: time.elapsedMs, result: (match.result ?? ENDED_EARLY).text };
    const people = match.opened.exhibition ? [] : peopleOf(visits, match, firstMove);
    await this.services.scores.recordIn(change, { ...game, rehearsal, people });
  }

  #follow(table: Table): void {
    this.#stopWatching();
    this.table = table;
    this.#applyMoreTime();
    if (this.record.lastTable) this.services.consoles.handOver(this.record.lastTable, table.id);
    this.#scored = false;
    this.#attendance = new Attendance(table, this.services.clock, this.record.begun);
    this.#stopWatching = table.watch({
      changed: (cause) => {
        this.#attendance.changed(cause);
        this.#notePhase();
      },
    });
    this.#lastPhase = undefined;
    this.#notePhase();
  }

  #notePhase(): void {
    if (this.phase === this.#lastPhase) return;
    this.#lastPhase = this.phase;
    this.phaseSince = this.services.clock.now();
    this.services.consoles.reserve(this.table.id, { attract: this.phase === 'idle' });
  }
}
