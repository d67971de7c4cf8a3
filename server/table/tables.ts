import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { secretSeed } from '../engine/chance.ts';
import { systemClock } from '../common/clock.ts';
import { findGame, type Catalogue } from '../engine/header.ts';
import type { Housekeeping } from '../engine/journal.ts';
import { Match } from '../engine/match.ts';
import { MAX_RUNNING_TABLES } from '../common/public/limits.ts';
import { accept, refuse, type Outcome, type Refusal } from '../common/public/outcome.ts';
import { openRecord, playRow } from '../engine/replay.ts';
import type { Change } from '../store/change.ts';
import type { Journals, StoredJournal } from '../store/journals.ts';
import { StoreError } from '../store/store-error.ts';
import { isOverBudget, lackOfRoom } from './memory-budget.ts';
import { Table, type TableSettings } from './table.ts';
import { earnings } from './tallies.ts';

export interface TablesOptions
  extends Omit<Catalogue, 'talliesOf' | 'lastDealt'>, Partial<Omit<TableSettings, 'lackOfRoom'>> {
  journals: Journals;
}

interface TablesEvents {
  /** A new game has begun. */
  created: [Table];
  /** A table has come into memory, new or stored. */
  loaded: [Table];
  /** An entry of any table has become durable. */
  changed: [Table];
  finished: [Table];
}

const ENTRIES_AT_ONCE = 25;
const TOO_MANY = refuse('too-many', 'A bridge runs at most 1,000 tables at once. End one first.');

/** Every table of a bridge. They load on demand, and leave memory when nobody needs them. */
export class Tables extends EventEmitter<TablesEvents> {
  readonly catalogue: Catalogue;
  readonly #journals: Journals;
  readonly #settings: TableSettings;
  readonly #running: Set<string>;
  readonly #loaded = new Map<string, Table>();
  readonly #loading = new Map<string, Promise<Table>>();
  readonly #replaying = new Set<Match>();
  readonly #usedLately = new Set<string>();
  #closed = false;

  constructor({ games, library, journals, clock = systemClock, pace = 1, onFault = console.error }: TablesOptions) {
    super();
    this.catalogue = {
      games,
      library,
      talliesOf: (player) => journals.profiles.talliesOf(player),
      lastDealt: (key) => journals.dealtCards.lastDealt(key),
    };
    this.#journals = journals;
    this.#settings = { clock, pace, onFault, lackOfRoom: (match) => lackOfRoom(match, () => this.#makeRoom(match)) };
    this.#running = new Set(journals.unfinished());
  }

  /** The ids of the games that are not over, oldest first. */
  get running(): ReadonlySet<string> {
    return this.#running;
  }

  get loaded(): ReadonlyMap<string, Table> {
    return this.#loaded;
  }

  /** A table that goes on from the lines of a record. */
  async create(record: string): Promise<Outcome<Table>> {
    const change = this.#journals.database.change();
    const table = await this.createIn(change, record);
    const stored = await change.commit();
    return stored.ok ? table : stored;
  }

  /**
   * Adds a new table to a change, with any housekeeping that `prepare` gives after the record.
   * Until the change is committed the table may be looked at, but it takes no orders and nobody can find it.
   */
  async createIn(
    change: Change,
    record: string,
    prepare: (match: Match) => Housekeeping[] = () => [],
  ): Promise<Outcome<Table>> {
    if (this.#running.size >= MAX_RUNNING_TABLES) return TOO_MANY;
    const replayed = openRecord(record, this.catalogue, secretSeed());
    if (!replayed.ok) return replayed;
    const { match, steps, rows } = replayed.value;
    const refusal = await this.#replay(match, rows, (row) => playRow(replayed.value, row));
    if (refusal) return refusal;

    const housekeeping = prepare(match);
    for (const entry of housekeeping) match.apply(entry);
    const { opened, players, result } = match;
    const id = randomBytes(6).toString('hex');
    const entries = [...steps.map((step) => step.entry), ...housekeeping];
    const tallies = earnings(match, match.state);
    const append = this.#journals.createIn(change, { id, opened, players, entries, result, tallies });
    const table = new Table(id, match, append, this.#settings);
    if (!result) this.#journals.limitUnfinishedIn(change, MAX_RUNNING_TABLES, TOO_MANY);
    change.onCommit(() => {
      if (!result) this.#running.add(id);
      this.emit('created', this.#admit(table));
    });
    return accept(table);
  }

  /** To keep the table past this turn of the event loop, `watch` it: an unwatched one may be unloaded. */
  async get(id: string): Promise<Table | undefined> {
    const known = this.#loaded.get(id) ?? this.#loading.get(id);
    const journal = known ? undefined : this.#journals.read(id);
    if (known || journal) this.#usedLately.add(id);
    if (!journal) return known;
    const loading = this.#load(id, journal).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** Unloads the tables that have been idle since the last sweep. */
  sweep(): void {
    for (const table of this.#loaded.values()) {
      if (table.idle && !this.#usedLately.has(table.id)) this.#unload(table);
    }
    this.#usedLately.clear();
  }

  /** Drops a table from memory, so that it is next read from the disk. */
  forget(id: string): void {
    const table = this.#loaded.get(id);
    if (table) this.#unload(table);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#loading.values());
    await Promise.all([...this.#loaded.values()].map((table) => table.close()));
  }

  async #load(id: string, { opened, entries, append }: StoredJournal): Promise<Table> {
    const ruleset = findGame(this.catalogue.games, opened.game);
    if (!ruleset.ok) throw new StoreError(`This table plays "${opened.game}", which this bridge does not have.`);
    const match = new Match(ruleset.value, opened, this.catalogue.library, this.catalogue.lastDealt);
    const table = new Table(id, match, append, this.#settings);
    const refusal = await this.#replay(match, entries, (stored) => void table.restore(stored));
    if (refusal) throw new StoreError(refusal.reason);
    return this.#admit(table);
  }

  /** Plays a game's past, and gives way now and then so that running tables do not wait for it. */
  async #replay<Item>(
    match: Match,
    past: Iterable<Item>,
    play: (item: Item) => Refusal | undefined,
  ): Promise<Refusal | undefined> {
    this.#replaying.add(match);
    try {
      for (const item of past) {
        const refusal = play(item) ?? this.#settings.lackOfRoom(match);
        if (refusal) return refusal;
        if (match.version % ENTRIES_AT_ONCE === 0) await setImmediate();
      }
      return undefined;
    } finally {
      this.#replaying.delete(match);
    }
  }

  /** Unloads the other idle tables if memory is short, and gives the games that are left. */
  #makeRoom(needed: Match): Match[] {
    const inMemory = (): Match[] => [...this.#replaying, ...Array.from(this.#loaded.values(), ({ match }) => match)];
    if (isOverBudget(inMemory()))
      for (const table of this.#loaded.values()) if (table.idle && table.match !== needed) this.#unload(table);
    return inMemory();
  }

  #admit(table: Table): Table {
    // A request that was under way as the bridge stopped must leave no timer behind.
    if (this.#closed) void table.close();
    this.#makeRoom(table.match);
    this.#loaded.set(table.id, table);
    this.#usedLately.add(table.id);
    table.start(() => {
      this.#usedLately.add(table.id);
      this.emit('changed', table);
      if (!table.match.result) return;
      this.#running.delete(table.id);
      // Whoever is watching keeps it; it can no longer change, so a second copy would do no harm.
      this.#unload(table);
      this.emit('finished', table);
    });
    this.emit('loaded', table);
    return table;
  }

  #unload(table: Table): void {
    this.#loaded.delete(table.id);
    void table.close();
  }
}
