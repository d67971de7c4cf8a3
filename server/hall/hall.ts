import { z } from 'zod';
import { DONE, refuse } from '../common/public/outcome.ts';
import { matching, searchWords } from '../common/public/search.ts';
import type { ConsoleSummary } from '../console/public/views.ts';
import { Scores } from '../store/scores.ts';
import type { Answer } from '../table/table.ts';
import { Codes } from './codes.ts';
import { Day } from './day.ts';
import { PHASES } from './public/report.ts';
import type { BridgeReport, Call, HallReport, PublicBoard, Ranking, StaffAction, Wifi } from './public/report.ts';
import { reportOn } from './reports.ts';
import { rank, Scoreboard } from './scoreboard.ts';
import { CLOSED, type Station, type StationServices } from './station.ts';
import { MOVED_ON, Stations } from './stations.ts';
import { WaitingList } from './waiting-list.ts';

/** The other bridges in the hall, when there is a broker. */
export interface OtherBridges {
  reports(): (BridgeReport & { name: string })[];
  act(bridge: string, action: StaffAction): Promise<Answer>;
  /** What is wrong with the connection, for staff. */
  needs(): string[];
}

export type HallOptions = Omit<StationServices, 'scores' | 'codes' | 'stage'>;

export const staffActionSchema = z.discriminatedUnion('action', [
  z.object({
    action: z.enum(['start', 'pause', 'resume', 'end', 'next']),
    table: z.string(),
    phase: z.enum(PHASES).optional().describe('The phase that the sender saw. In any other, the action is refused'),
  }),
  z.object({
    action: z.literal('move-console'),
    console: z.string(),
    to: z.union([z.object({ table: z.string(), seat: z.string() }), z.literal('spare')]),
  }),
  z.object({ action: z.literal('remove-name'), name: z.string() }),
]) satisfies z.ZodType<StaffAction>;

const WIFI = ['hall', 'wifi'] as const;
const CHECK_EVERY_MS = 5000;
const NAMES_FOUND = 50;
const CHANGES = { pause: 'paused', resume: 'resumed', start: 'resumed', end: 'ended', next: 'ended' } as const;
const NOT_AS_SEEN = refuse('moved-on', 'That table has changed since you looked, so nothing was done.');

/** What staff see and do: the stations, the waiting list and the scoreboard, with those of the hall's other bridges. */
export class Hall {
  readonly stations: Stations;
  readonly scores: Scoreboard;
  readonly waiting: WaitingList;
  readonly day: Day;
  others: OtherBridges | undefined;
  /** Resolves when the stored stations are back. */
  readonly ready: Promise<unknown>;
  /** Kept in memory, since every display asks for it each time that it polls. */
  #wifi: Wifi | undefined;
  #cancelCheck = (): void => {};

  constructor(private readonly options: HallOptions) {
    this.scores = new Scoreboard(new Scores(options.documents.database));
    this.waiting = new WaitingList(options.documents);
    this.stations = new Stations({
      ...options,
      scores: this.scores,
      codes: new Codes(),
      stage: () => this.day.storedStage,
    });
    this.day = new Day(options.documents, this);
    this.#wifi = options.documents.get(...WIFI) as Wifi | undefined;
    this.ready = this.stations.loadAll().then(() => this.day.clearRehearsal().catch(options.onFault));
    this.#scheduleCheck();
  }

  /** Carries out what staff ask of this bridge. */
  async act(order: StaffAction): Promise<Answer> {
    if (order.action === 'move-console') return this.options.consoles.move(order.console, order.to);
    if (order.action === 'remove-name') return this.#removeName(order.name);
    const { action, table: id, phase } = order;
    if (!this.stations.at(id)) {
      const table = await this.options.tables.get(id);
      return table ? table.manage({ kind: CHANGES[action] }) : MOVED_ON;
    }
    return this.stations.changeAt(id, (station) => {
      // Ending a game means the same whether or not it has been paused meanwhile.
      if (phase && phase !== station.phase && action !== 'end') return NOT_AS_SEEN;
      if (action === 'next') return station.next();
      const begins = CHANGES[action] === 'resumed' && !station.record.begun;
      return begins ? station.begin() : station.table.manage({ kind: CHANGES[action] });
    });
  }

  ownReport(): BridgeReport {
    const { tables, clock } = this.options;
    const stations = this.stations.all;
    const atStations = new Set(stations.map(({ table }) => table.id));
    const boards = this.consoles();
    const others = [...tables.loaded.values()].filter(({ id }) => tables.running.has(id) && !atStations.has(id));
    return {
      tables: [
        ...stations.map((station) => reportOn(station.table, station, boards, clock.now())),
        ...others.map((table) => reportOn(table, undefined, boards, clock.now())),
      ],
      consoles: boards,
      scores: this.scores.best(),
      calls: this.#ownCalls(),
      needs: this.needs(),
    };
  }

  /** Between one game and the next a station's consoles have no running game, but they keep their places. */
  consoles(): ConsoleSummary[] {
    const { consoles } = this.options;
    const atStations = new Set(this.stations.all.map(({ table }) => table.id));
    return consoles.list().map((board) => {
      const place = board.place ?? consoles.placeOf(board.id);
      return place && atStations.has(place.table) ? { ...board, place } : board;
    });
  }

  /** What is wrong with the bridge itself, in words. */
  needs(): string[] {
    const damaged = this.stations.damaged.map(
      ({ name, problem }) =>
        `“${name}” cannot be loaded. ${problem} The host can save it again, or remove it, under “Set up stations”.`,
    );
    return [...this.options.documents.database.needs(), ...damaged, ...(this.others?.needs() ?? [])];
  }

  report(): HallReport {
    const bridges = [this.ownReport(), ...this.#otherReports()].map((bridge) => ({ ...bridge, scores: [] }));
    return { bridges, ...this.#ranking(), waiting: this.waiting.groups(), stage: this.day.stage };
  }

  publicBoard(): PublicBoard {
    const { stage, storedStage } = this.day;
    const day = storedStage === 'last-games' ? this.day.summary() : undefined;
    return { ...this.#ranking(), waiting: this.waiting.groups().map(({ name }) => name), stage, day };
  }

  /** The name of the group that is called to a station, from the waiting list of any bridge. */
  calledTo(station: Station): string | undefined {
    if (station.record.begun) return undefined;
    return [...this.#ownCalls(), ...this.#otherCalls()].find(({ table }) => table === station.table.id)?.group.name;
  }

  /** The network that the displays tell guests to join, if staff have named one. */
  get wifi(): Wifi | undefined {
    return this.#wifi?.network ? this.#wifi : undefined;
  }

  async setWifi(wifi: Wifi): Promise<void> {
    await this.options.documents.put(...WIFI, wifi);
    this.#wifi = wifi;
  }

  /** Lays a new game for the group that has just finished, unless another group is waiting for a table. */
  rematch(station: Station): Answer | Promise<Answer> {
    if (station.phase !== 'finished') return refuse('not-now', 'A rematch has to wait until this game is over.');
    if (station.closed) return CLOSED;
    if (this.waiting.groups().length > 0) return refuse('taken', 'Another group is waiting, so there is no rematch.');
    return station.next({}, { rematch: true });
  }

  /** The names in the scores and figures that hold these words. */
  findNames(words: string): string[] {
    const elsewhere = this.#otherReports().flatMap(({ scores }) => scores.map(({ name }) => name));
    const names = [...new Set([...this.scores.names(), ...elsewhere])];
    // A short name must not be crowded out by the longer ones that hold it.
    const found = matching(names, searchWords(words), String).sort((a, b) => a.length - b.length);
    return found.slice(0, NAMES_FOUND);
  }

  async close(): Promise<void> {
    this.#cancelCheck();
    await this.ready;
    await this.day.settled();
    await this.stations.close();
  }

  #otherReports(): ReturnType<OtherBridges['reports']> {
    return this.others?.reports() ?? [];
  }

  #otherCalls(): Call[] {
    return this.#otherReports().flatMap(({ calls = [] }) => calls);
  }

  #ownCalls(): Call[] {
    const here = this.stations.all.map(({ table, phase, closed }) => ({ table: table.id, phase, closed }));
    const elsewhere = this.#otherReports().flatMap(({ tables }) => tables);
    return this.waiting.call([...here, ...elsewhere], this.#otherCalls());
  }

  #ranking(): Ranking {
    return rank([...this.scores.best(), ...this.#otherReports().flatMap(({ scores }) => scores)]);
  }

  async #removeName(name: string): Promise<Answer> {
    await this.stations.changeAll((station) => station.forgetName(name));
    await this.scores.removeName(name);
    return DONE;
  }

  #scheduleCheck(): void {
    this.#cancelCheck = this.options.clock.after(CHECK_EVERY_MS, () => {
      this.stations.checkAll();
      this.scores.clockJumps.follow().catch(this.options.onFault);
      this.#scheduleCheck();
    });
  }
}
