import { CELL_COUNT, strideOf, type Board, type Cell } from './board.ts';
import { inRegion } from './classified.ts';
import type { Course } from './course.ts';
import type { Call, Entry } from './entry.ts';
import type { Captain } from './ship.ts';
import { cellsOf, type Tip } from './tips.ts';

/** What is known of one kind of thing that stays put. */
class Search {
  /** Cells that hold none still to be found. */
  readonly clear = new Uint8Array(CELL_COUNT);
  /** Each of these holds at least one. */
  #leads: Cell[][] = [];

  ruleOut(cells: Iterable<Cell>): void {
    for (const cell of cells) this.clear[cell] = 1;
  }

  /** Adds a lead, unless one that is held already explains it, and drops those that it explains. */
  suspect(cells: Iterable<Cell>): void {
    const lead = new Set([...cells].filter((cell) => !this.clear[cell]));
    const held = this.leads();
    if (lead.size === 0 || held.some((other) => other.every((cell) => lead.has(cell)))) return;
    const isWider = (other: Cell[]): boolean => other.filter((cell) => lead.has(cell)).length === lead.size;
    this.#leads = [...held.filter((other) => !isWider(other)), [...lead]];
  }

  settle(cell: Cell): void {
    this.#leads = this.#leads.filter((lead) => !lead.includes(cell));
    this.clear[cell] = 1;
  }

  leads(): Cell[][] {
    this.#leads = this.#leads.map((lead) => lead.filter((cell) => !this.clear[cell])).filter((lead) => lead.length > 0);
    return this.#leads;
  }
}

/** All that one Captain can work out from their own log. It claims nothing that could be false. */
export class Knowledge {
  /** Planets that the ship has orbited. */
  readonly planets = new Set<Cell>();
  /** Those of them that it has won. */
  readonly won = new Set<Cell>();
  /** The map has at least this many planets. */
  leastPlanets = 1;
  /** Command has said that no planet is left. */
  allFound = false;
  readonly #board: Board;
  readonly #captain: Captain;
  readonly #searches = { planet: new Search(), flux: new Search() };
  readonly #rides: { entrances: Cell[]; exit: Cell }[] = [];
  #lastPath: Cell[] = [];
  #borg: Cell[];

  constructor(board: Board, captain: Captain) {
    this.#board = board;
    this.#captain = captain;
    this.#borg = board.cells;
  }

  /** No planet that the ship has yet to find is there. */
  isSwept(cell: Cell): boolean {
    return this.#searches.planet.clear[cell] === 1;
  }

  unsweptCells(): Cell[] {
    return this.#board.cells.filter((cell) => !this.isSwept(cell));
  }

  isFluxFree(cell: Cell): boolean {
    return this.#searches.flux.clear[cell] === 1;
  }

  /** For each thing that was sensed and not yet found, the cells where it can still be. */
  leads(kind: 'planet' | 'flux'): Cell[][] {
    return this.#searches[kind].leads();
  }

  /** The fluxes that the ship has been through: where each can begin, and where it ends. */
  get fluxes(): { entrances: Cell[]; exit: Cell }[] {
    return this.#rides.map(({ entrances, exit }) => ({
      entrances: entrances.filter((cell) => !this.isFluxFree(cell)),
      exit,
    }));
  }

  /** Where the Borg ship can be. */
  borgCells(): Cell[] {
    return this.#borg;
  }

  hear(entry: Entry): void {
    if (entry.type === 'borg') this.#followBorg(entry.course);
    else if (entry.type === 'report' && !entry.complete) this.#needsMoreThan(entry.planets);
    if (entry.captain !== this.#captain) return;

    const leg = entry.legs?.[0];
    if (entry.type === 'course' && leg?.by === 'flight')
      this.#fly(this.#board.cell(leg.from), entry.course, entry.calls);
    else if (entry.type === 'position' && leg?.by === 'flux') this.#ride(this.#board.cell(entry.at));
    else if (entry.type === 'classified') this.#learn(entry);
    else if (entry.type === 'tip') this.#takeTip(entry.tip);
    else if (entry.type === 'correction' && entry.planet && !entry.won) {
      this.won.delete(this.#board.cell(entry.planet));
      this.allFound = false;
    } else if ((entry.type === 'answer' || entry.type === 'correction') && entry.planet) {
      this.#find(this.#board.cell(entry.planet));
      this.won.add(this.#board.cell(entry.planet));
    }
  }

  #needsMoreThan(planets: number): void {
    this.leastPlanets = Math.max(this.leastPlanets, planets + 1);
  }

  #find(planet: Cell): void {
    this.planets.add(planet);
    this.#searches.planet.settle(planet);
  }

  #fly(from: Cell, { heading, warp }: Course, calls: Call[]): void {
    const { planet, flux } = this.#searches;
    const path = (this.#lastPath = this.#board.path(from, heading, warp));
    const last = path.at(-1)!;
    const [rode, orbits] = [calls.includes('flux'), calls.includes('orbit')];
    // A flux may have cut the flight short at any cell that is not known to be free of one.
    const surelyEntered = rode ? path.findIndex((cell) => !flux.clear[cell]) + 1 : warp;
    const sure = this.#board.swept(from, heading, surelyEntered);
    const possible = rode ? this.#board.swept(from, heading, warp) : sure;

    if (orbits) this.#find(last);
    else if (surelyEntered === warp) planet.ruleOut([last]);
    if (!calls.includes('sensor-planet')) planet.ruleOut(sure);
    else if (![...this.planets].some((known) => possible.has(known) && !(orbits && known === last)))
      planet.suspect(possible);

    if (rode) flux.suspect(path);
    else flux.ruleOut(orbits ? path.slice(0, -1) : path);
    if (calls.includes('sensor-flux')) flux.suspect(possible);
    else flux.ruleOut([...sure].filter((cell) => !rode || !path.includes(cell)));

    if (calls.includes('borg-in-view')) this.#borg = [last];
    else if (calls.includes('borg-attack')) this.#narrowBorg((cell) => path.includes(cell) && (rode || cell !== last));
    else if (calls.includes('sensor-borg'))
      this.#narrowBorg((cell) => possible.has(cell) && (rode || !path.includes(cell)));
    else this.#narrowBorg((cell) => !sure.has(cell));
  }

  #ride(exit: Cell): void {
    const entrances = this.#lastPath.filter((cell) => !this.isFluxFree(cell));
    const same = this.fluxes.findIndex(
      (ride) => ride.exit === exit && ride.entrances.some((cell) => entrances.includes(cell)),
    );
    // Two fluxes may share an exit, so paths are not crossed with each other: the shorter list is kept.
    if (same < 0) this.#rides.push({ entrances, exit });
    else if (entrances.length < this.fluxes[same]!.entrances.length) this.#rides[same] = { entrances, exit };
  }

  #learn({ query, at, yes }: Extract<Entry, { type: 'classified' }>): void {
    if (!query || !at) return;
    if (query.about === 'all-found') {
      this.allFound = yes === true;
      if (yes) this.#searches.planet.ruleOut(this.#board.cells);
      else this.#needsMoreThan(this.won.size);
      return;
    }
    const isInside = (cell: Cell): boolean => inRegion(this.#board, this.#board.cell(at), query.region, cell);
    if (query.about === 'borg') return this.#narrowBorg((cell) => isInside(cell) === yes);
    const region = this.#board.cells.filter(isInside);
    const explained = query.about === 'planet' && region.some((cell) => this.planets.has(cell) && !this.won.has(cell));
    if (!yes) this.#searches[query.about].ruleOut(region);
    else if (!explained) this.#searches[query.about].suspect(region);
    if (yes && query.about === 'planet') this.#needsMoreThan(this.won.size);
  }

  #takeTip({ strip, borg }: Tip): void {
    if (strip) this.#searches.planet.ruleOut(cellsOf(this.#board, strip));
    else this.#borg = [this.#board.cell(borg)];
  }

  #narrowBorg(isPossible: (cell: Cell) => boolean): void {
    this.#borg = this.#borg.filter(isPossible);
  }

  #followBorg(course: Course | undefined): void {
    if (!course) this.#borg = this.#board.cells;
    else {
      this.#narrowBorg((cell) => this.#board.reach(cell, course.heading) >= course.warp);
      this.#borg = this.#borg.map((cell) => cell + course.warp * strideOf(course.heading));
    }
  }
}
