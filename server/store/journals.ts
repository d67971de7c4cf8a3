import type { JournalEntry, Opened } from '../engine/journal.ts';
import type { Outcome, Refusal } from '../common/public/outcome.ts';
import type { Result, Seat, SeatId } from '../engine/public/seat.ts';
import type { Tallies } from '../engine/ruleset.ts';
import type { Change } from './change.ts';
import { Database } from './database.ts';
import { DealtCards } from './dealt-cards.ts';
import { Profiles } from './profiles.ts';

export interface StoredEntry {
  entry: JournalEntry;
  /** Playing time when it was made: pauses, and time when the bridge was off, do not count. */
  elapsedMs: number;
  commandId?: string;
}

/** What is kept beside an entry, in the same commit, so that lists need not load a game. */
export interface Consequences {
  result?: Result;
  tallies?: { seat: SeatId; player: string; counts: Tallies }[];
}

/** Commits entries, together with the steps of `change` if there is one. */
export type Append = (
  stored: StoredEntry[],
  consequences: Consequences,
  change?: Change,
) => Promise<Outcome<undefined>>;

export interface NewJournal extends Consequences {
  id: string;
  opened: Opened;
  players: readonly Seat[];
  entries: JournalEntry[];
}

export interface StoredJournal {
  opened: Opened;
  entries: Iterable<StoredEntry>;
  append: Append;
}

export interface TableSummary {
  id: string;
  /** Counts the bridge's tables from 1, so that people can tell them apart. */
  number: number;
  game: string;
  createdAt: number;
  /** Whole minutes of play. A finer time would tell when a secret order was given. */
  minutes: number;
  players: Seat[];
  names: Opened['names'];
  finishedAt: number | null;
  result: Result | null;
}

type SummaryRow = Omit<TableSummary, 'players' | 'names' | 'result'> & {
  players: string;
  names: string;
  result: string | null;
};
type EntryRow = { rowid: number; elapsed_ms: number; command_id: string | null; entry: string };

const ADD_TABLE = 'INSERT INTO tables (number, id, game, created_at, players, opened) VALUES (?, ?, ?, ?, ?, ?)';
const ADD_ENTRY = 'INSERT INTO journal VALUES (?, ?, ?, ?)';
const FINISH = 'UPDATE tables SET finished_at = ?, result = ? WHERE number = ?';
const PAGE = 'SELECT rowid, * FROM journal WHERE table_number = ? AND rowid > ? ORDER BY rowid LIMIT 500';
const SUMMARY = `
  SELECT id, number, game, created_at AS createdAt, players, opened -> 'names' AS names, finished_at AS finishedAt, result,
    ifnull((SELECT elapsed_ms FROM journal WHERE table_number = number ORDER BY rowid DESC LIMIT 1), 0) / 60000 AS minutes
  FROM tables`;

const summaryOf = (row: SummaryRow): TableSummary => ({
  ...row,
  players: JSON.parse(row.players) as Seat[],
  names: JSON.parse(row.names) as Opened['names'],
  result: JSON.parse(row.result ?? 'null') as Result | null,
});

/** Where tables keep their journals. */
export class Journals {
  readonly profiles: Profiles;
  readonly dealtCards: DealtCards;
  #lastNumber: number;

  constructor(readonly database: Database) {
    this.profiles = new Profiles(database);
    this.dealtCards = new DealtCards(database);
    this.#lastNumber = database.get<{ last: number | null }>('SELECT max(number) AS last FROM tables')?.last ?? 0;
  }

  createIn(change: Change, { id, opened, players, entries, ...consequences }: NewJournal): Append {
    const number = ++this.#lastNumber;
    change.run(ADD_TABLE, number, id, opened.game, Date.now(), JSON.stringify(players), JSON.stringify(opened));
    const stored = entries.map((entry) => ({ entry, elapsedMs: 0 }));
    this.#appendIn(change, number, stored, consequences);
    return this.#appender(number);
  }

  /** Refuses the change if its steps so far leave more unfinished tables than this. */
  limitUnfinishedIn(change: Change, most: number, refusal: Refusal): Change {
    return change.guard(refusal, 'SELECT 1 WHERE (SELECT count(*) FROM tables WHERE finished_at IS NULL) <= ?', most);
  }

  read(id: string): StoredJournal | undefined {
    const query = 'SELECT number, opened FROM tables WHERE id = ?';
    const table = this.database.get<{ number: number; opened: string }>(query, id);
    if (!table) return undefined;
    const { number, opened } = table;
    return { opened: JSON.parse(opened) as Opened, entries: this.#entriesOf(number), append: this.#appender(number) };
  }

  unfinished(): string[] {
    const query = 'SELECT id FROM tables WHERE finished_at IS NULL ORDER BY number';
    return this.database.all<{ id: string }>(query).map(({ id }) => id);
  }

  /** Every unfinished table, then the latest finished ones; newest first. */
  list(mostFinished: number): TableSummary[] {
    const running = `${SUMMARY} WHERE finished_at IS NULL ORDER BY number DESC`;
    const finished = `${SUMMARY} WHERE finished_at >= 0 ORDER BY finished_at DESC LIMIT ?`;
    const { database } = this;
    return [...database.all<SummaryRow>(running), ...database.all<SummaryRow>(finished, mostFinished)].map(summaryOf);
  }

  /** The tables that may hold people's names: those with named players, and all that play one of these games. */
  *withNames(games: string[]): Generator<{ id: string; number: number; opened: Opened; players: Seat[] }> {
    const query = `
      SELECT id, number, opened, players FROM tables
      WHERE opened -> 'names' != '{}' OR game IN (SELECT value FROM json_each(?))`;
    type Row = { id: string; number: number; opened: string; players: string };
    for (const row of this.database.all<Row>(query, JSON.stringify(games)))
      yield { ...row, opened: JSON.parse(row.opened) as Opened, players: JSON.parse(row.players) as Seat[] };
  }

  /** Gives a table another first entry, and blanks the notices that name a seat by one of its `oldLabels`. */
  reopenIn(change: Change, number: number, opened: Opened, players: readonly Seat[], oldLabels: string[]): Change {
    const reopen = 'UPDATE tables SET opened = ?, players = ? WHERE number = ?';
    const blank = `
      UPDATE journal SET entry = json_set(entry, '$.text', 'This notice named a player, and has been erased.')
      WHERE table_number = ? AND entry ->> 'kind' = 'notice' AND instr(entry ->> 'text', ?)`;
    for (const label of oldLabels) change.run(blank, number, label);
    return change.run(reopen, JSON.stringify(opened), JSON.stringify(players), number);
  }

  *#entriesOf(number: number): Generator<StoredEntry> {
    const pageAfter = (rowid: number): EntryRow[] => this.database.all(PAGE, number, rowid);
    for (let rows = pageAfter(0); rows.length > 0; rows = pageAfter(rows.at(-1)!.rowid)) {
      for (const row of rows) {
        const entry = JSON.parse(row.entry) as JournalEntry;
        yield { entry, elapsedMs: row.elapsed_ms, commandId: row.command_id ?? undefined };
      }
    }
  }

  #appender(number: number): Append {
    return (stored, consequences, change = this.database.change()) =>
      this.#appendIn(change, number, stored, consequences).commit();
  }

  #appendIn(change: Change, number: number, stored: StoredEntry[], { result, tallies = [] }: Consequences): Change {
    for (const { entry, elapsedMs, commandId } of stored) {
      change.run(ADD_ENTRY, number, elapsedMs, commandId ?? null, JSON.stringify(entry));
      if (entry.kind === 'played') entry.dealt?.forEach(({ key }) => this.dealtCards.addIn(change, key));
    }
    if (result) change.run(FINISH, Date.now(), JSON.stringify(result), number);
    for (const { seat, player, counts } of tallies) this.profiles.recordIn(change, number, seat, player, counts);
    return change;
  }
}

/** Journals that last as long as the process, for tests. */
export const memoryJournals = (): Journals => new Journals(new Database());
