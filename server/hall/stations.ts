import { setImmediate } from 'node:timers/promises';
import { randomBytes } from 'node:crypto';
import { MAX_NAME_LENGTH } from '../common/public/limits.ts';
import { accept, DONE, refuse, type Outcome } from '../common/public/outcome.ts';
import { nameKey, tidy } from '../common/public/words.ts';
import { KeyQueue, Queue } from '../common/queues.ts';
import { newKey } from '../store/keys.ts';
import { StoreError } from '../store/store-error.ts';
import type { Answer } from '../table/table.ts';
import type { StationEntry } from './public/report.ts';
import { STATION, type StationRecord, type StationSettings } from './station-record.ts';
import { Station, type StationServices } from './station.ts';

type StationChange<Value> = (station: Station) => Outcome<Value> | Promise<Outcome<Value>>;

/** How long a finished game stays on show, and how long one that everybody has left waits for them. */
const LINGER_MS = 180_000;
const NO_STATION = refuse('not-found', 'There is no such station.');
const OUT_OF_ORDER = refuse('not-found', 'This table is out of order. Please tell the staff.');
const IN_USE = refuse('taken', 'People are playing there. End their game first.');
export const MOVED_ON = refuse('over', 'That game is no longer at this table.');

const inOrder = new Intl.Collator('en', { numeric: true });

/** The name, or else "Name (2)", whichever is first not to be among the `taken` name keys. */
function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(nameKey(free)); number++) {
    const suffix = ` (${number})`;
    free = [...name].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
  }
  return free;
}

const entryOf = (id: string, { name, record, displayKey, table }: StationRecord): StationEntry => {
  return { id, name, record, displayKey, table };
};

/** The stations of one bridge, looked after with nobody there. */
export class Stations {
  readonly #loaded = new Map<string, Station>();
  readonly #damaged = new Map<string, StationEntry>();
  readonly #queue = new KeyQueue();
  /** Whatever gives a station a name waits here, so that no two get the same. */
  readonly #naming = new Queue();
  readonly #lastAttended = new WeakMap<Station, number>();
  #sorted: Station[] | undefined;

  constructor(private readonly services: StationServices) {
    services.tables.on('finished', ({ id }) => {
      if (this.at(id)) this.changeAt(id, (station) => station.score()).catch(services.onFault);
    });
  }

  /** In order of name. */
  get all(): readonly Station[] {
    return (this.#sorted ??= [...this.#loaded.values()].sort((a, b) => inOrder.compare(a.record.name, b.record.name)));
  }

  /** Those that could not be loaded, each with its `problem`. */
  get damaged(): StationEntry[] {
    return [...this.#damaged.values()];
  }

  entries(): StationEntry[] {
    return [...this.damaged, ...this.all.map(({ id, record }) => entryOf(id, record))];
  }

  get(id: string): Outcome<Station> {
    const station = this.#loaded.get(id);
    if (station) return accept(station);
    return this.#damaged.has(id) ? OUT_OF_ORDER : NO_STATION;
  }

  at(tableId: string): Station | undefined {
    return this.all.find((station) => station.table.id === tableId);
  }

  displayKey(id: string): string | undefined {
    return (this.#loaded.get(id)?.record ?? this.#damaged.get(id))?.displayKey;
  }

  async loadAll(): Promise<void> {
    const { documents, onFault } = this.services;
    const taken = new Set<string>();
    const loads = documents.summaries(STATION).map(async ({ id, name }) => {
      // This is what the host is shown if not even the station's settings can be read.
      let entry: StationEntry = { id, name, record: '', displayKey: newKey(), table: '' };
      try {
        const stored = documents.get(STATION, id) as StationRecord;
        // The first release let two stations have one name.
        const record = { ...stored, name: freeName(tidy(stored.name), taken) };
        taken.add(nameKey(record.name));
        entry = entryOf(id, record);
        const station = await Station.load(id, record, this.services);
        this.#admit(station);
        await station.score().catch(onFault);
      } catch (error) {
        onFault(error);
        const problem = error instanceof StoreError ? error.message : 'What is stored of it is damaged.';
        this.#damaged.set(id, { ...entry, problem });
      }
    });
    await Promise.all(loads);
  }

  /** A name that is in use gains a number. Adding the same id again changes nothing. */
  add(name: string, record: string, id = randomBytes(4).toString('hex')): Promise<Outcome<Station>> {
    return this.#naming.run(() =>
      this.#loaded.has(id) ? this.get(id) : this.#open(id, { name, record, displayKey: newKey() }),
    );
  }

  /** Lays a new game with these settings. It also mends a station that could not be loaded. */
  edit(id: string, { name, record }: Omit<StationSettings, 'displayKey'>): Promise<Outcome<unknown>> {
    return this.#naming.run(async () => {
      const damaged = this.#damaged.get(id);
      if (damaged) return this.#open(id, { name, record, displayKey: damaged.displayKey, lastTable: damaged.table });
      const settings = { name: this.#nameFor(id, name), record };
      const edited = await this.change(id, (station) =>
        station.inUse && (station.people.length > 0 || !station.record.rehearsal) ? IN_USE : station.next(settings),
      );
      this.#sorted = undefined;
      return edited;
    });
  }

  async remove(id: string): Promise<Answer> {
    if (this.#damaged.has(id)) {
      await this.services.documents.delete(STATION, id);
      this.#damaged.delete(id);
      return DONE;
    }
    return this.change(id, async (station) => {
      const removed = await station.remove();
      if (removed.ok) this.#loaded.delete(id);
      this.#sorted = undefined;
      return removed;
    });
  }

  /** The only way to change a station. */
  change<Value>(id: string, change: StationChange<Value>): Promise<Outcome<Value>> {
    return this.#queue.run(id, () => {
      const station = this.get(id);
      return station.ok ? change(station.value) : station;
    });
  }

  /** Names the game as well as its station, so that a second tap cannot fall on the next group's game. */
  async changeAt<Value>(tableId: string, change: StationChange<Value>): Promise<Outcome<Value>> {
    const id = this.at(tableId)?.id;
    if (id === undefined) return MOVED_ON;
    return this.change(id, (station) => (station.table.id === tableId ? change(station) : MOVED_ON));
  }

  /** Changes every station, and gives the first refusal, if there is one. */
  async changeAll(change: StationChange<undefined>): Promise<Answer> {
    // Each starts in a turn of its own, so that running tables do not wait for a hundred new maps.
    let turn = Promise.resolve();
    const changes = this.all.map(({ id }) =>
      (turn = turn.then(() => setImmediate())).then(() => this.change(id, change)),
    );
    return (await Promise.all(changes)).find(({ ok }) => !ok) ?? DONE;
  }

  /** Gives abandoned seats to the computer, and lays a new game where the last has been deserted for a while. */
  checkAll(): void {
    for (const { id } of this.all) this.change(id, (station) => this.#check(station)).catch(this.services.onFault);
  }

  async close(): Promise<void> {
    await this.#naming.drained();
    await this.#queue.drained();
  }

  async #check(station: Station): Promise<Answer> {
    await station.score();
    await station.reclaimSeats();
    const now = this.services.clock.now();
    const since = Math.max(station.phaseSince, this.#lastAttended.get(station) ?? -Infinity);
    const isDue = station.deserted && now - since >= LINGER_MS;
    // If the new game cannot be laid, the next try waits as long again.
    if (isDue || !station.deserted) this.#lastAttended.set(station, now);
    return isDue ? station.next() : DONE;
  }

  #nameFor(id: string, name: string): string {
    const others = this.entries().filter((entry) => entry.id !== id);
    return freeName(name, new Set(others.map((entry) => nameKey(entry.name))));
  }

  async #open(id: string, settings: StationSettings & { lastTable?: string }): Promise<Outcome<Station>> {
    const station = await Station.open(id, { ...settings, name: this.#nameFor(id, settings.name) }, this.services);
    if (station.ok) this.#admit(station.value);
    return station;
  }

  #admit(station: Station): void {
    this.#damaged.delete(station.id);
    this.#loaded.set(station.id, station);
    this.#sorted = undefined;
  }
}
