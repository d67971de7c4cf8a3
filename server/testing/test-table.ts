import { formatFrame, HOLES, type Hole, type Pattern } from '../../firmware-protocol/index.ts';
import type { Console } from '../console/console.ts';
import { Consoles } from '../console/consoles.ts';
import { explain, type Outcome } from '../common/public/outcome.ts';
import { COMMAND, type Result, type SeatId } from '../engine/public/seat.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Connection } from '../link/connection.ts';
import { builtInCatalogue } from '../shelves.ts';
import type { CableOptions, Device } from '../serial-mock/cable.ts';
import { demandOneOf } from '../serial-mock/argument-checks.ts';
import { Change } from '../store/change.ts';
import type { Database } from '../store/database.ts';
import { Documents } from '../store/documents.ts';
import { Journals } from '../store/journals.ts';
import type { Table } from '../table/table.ts';
import { Tables } from '../table/tables.ts';
import { PluggedDevice, type Socket } from './plugged-device.ts';
import { TestConsole, type ConsoleOptions } from './test-console.ts';
import { VirtualClock } from '../serial-mock/virtual-clock.ts';

function orThrow<Value>(outcome: Outcome<Value>, context: string): Value {
  if (!outcome.ok) throw new Error(`${context}: ${explain(outcome)}`);
  return outcome.value;
}

/** A bug in a game must fail the test, where a bridge would only log it. */
function onFault(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

/** A test's table is never loaded again, so its store takes every change and keeps nothing, without loading SQLite. */
const NO_DATABASE = {
  change: () => new Change(() => Promise.resolve({})),
  get: () => undefined,
  all: () => [],
} as Pick<Database, 'change' | 'get' | 'all'> as Database;

/** One game in memory and in virtual time. It holds no file, port or real timer, so it needs no closing. */
export class TestTable {
  readonly #table: Table;
  readonly #consoles: Consoles;
  /** What the bridge holds for each seat's latest connection. */
  readonly #seated = new Map<SeatId, Console>();

  constructor(
    readonly clock: VirtualClock,
    table: Table,
    consoles: Consoles,
  ) {
    this.#table = table;
    this.#consoles = consoles;
  }

  get result(): Result | undefined {
    return this.#table.match.result;
  }

  get awaiting(): SeatId[] {
    return this.#table.match.awaiting();
  }

  get record(): string {
    return this.#table.match.record.map((line) => `${line}\n`).join('');
  }

  view(seat: SeatId): object {
    demandOneOf(seat, this.#table.match.seats, 'seat');
    return this.#table.view(seat);
  }

  /** Enters lines as Command. A refused line throws its reason. No virtual time passes. */
  play(...lines: string[]): Promise<void> {
    return this.playAs(COMMAND, ...lines);
  }

  async playAs(seat: SeatId, ...lines: string[]): Promise<void> {
    for (const line of lines) {
      orThrow(await this.#table.submit({ seats: [seat], line }), `"${line}" was refused`);
      await this.clock.advance(0);
    }
  }

  /** Resolves once the console has its seat and its lamps. */
  plugInConsole(seat: SeatId, options: ConsoleOptions = {}): Promise<TestConsole> {
    return this.#seat(seat, new TestConsole(this.#socket(seat), { id: `${seat}-console`, ...options }));
  }

  /** The same for a board of your own, or a `ReplayedBoard`. */
  plugInDevice(seat: SeatId, device: Device, options: Omit<CableOptions, 'clock'> = {}): Promise<PluggedDevice> {
    return this.#seat(seat, new PluggedDevice(device, this.#socket(seat), options));
  }

  pegsToPutIn(seat: SeatId): Hole[] {
    return this.#holesAsking(seat, 'put-in');
  }

  pegsToTakeOut(seat: SeatId): Hole[] {
    return this.#holesAsking(seat, 'take-out');
  }

  #holesAsking(seat: SeatId, pattern: Pattern): Hole[] {
    const console = this.#seated.get(seat);
    if (!console) throw new Error(`No console has been plugged in for ${seat}.`);
    return HOLES.filter((_, hole) => console.frame.lamps[hole]!.pattern === pattern);
  }

  #socket(seat: SeatId): Socket {
    const admit = (connection: Connection): unknown => this.#seated.set(seat, this.#consoles.add(connection, seat));
    return { clock: this.clock, admit };
  }

  async #seat<Plugged extends PluggedDevice>(seat: SeatId, plugged: Plugged): Promise<Plugged> {
    plugged.plugIn();
    const { connection } = plugged;
    await this.clock.finish(connection.greeted());
    await this.clock.until(() => connection.greeting.id);
    const place = { table: this.#table.id, seat };
    orThrow(await this.#consoles.move(connection.greeting.id!, place), `No console can sit at ${seat}`);
    // The bridge reads the settings to learn which holes have sensors. Ours queue behind its own, and end after.
    if (connection.greeting.layout.settings) await this.clock.finish(Promise.allSettled([connection.readSettings()]));
    await this.clock.until(
      () => connection.shown && formatFrame(connection.shown) === formatFrame(this.#seated.get(seat)!.frame),
    );
    return plugged;
  }
}

export async function openTestTable(games: readonly Ruleset[], record: string): Promise<TestTable> {
  const clock = new VirtualClock();
  const tables = new Tables({ ...builtInCatalogue(games), journals: new Journals(NO_DATABASE), clock, onFault });
  const consoles = new Consoles({ tables, documents: new Documents(NO_DATABASE), clock, onFault });
  return new TestTable(clock, orThrow(await tables.create(record), 'The record was refused'), consoles);
}
