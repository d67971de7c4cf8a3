import { least } from '../../../common/public/numbers.ts';
import { CELL_COUNT, HEADINGS, STRIDES, type Board, type Cell } from './board.ts';
import { topWarp } from './course.ts';
import type { Space } from './scenario.ts';

const warpTables = new WeakMap<Board, Uint8Array[]>();

/** `topWarp` for every cell and heading, at `cell * 8 + heading / 45`. */
export function topWarps(board: Board, down: number): Uint8Array {
  if (!warpTables.has(board)) warpTables.set(board, []);
  const tables = warpTables.get(board)!;
  if (!tables[down]) {
    const table = (tables[down] = new Uint8Array(CELL_COUNT * HEADINGS.length));
    for (const cell of board.cells)
      HEADINGS.forEach((heading, way) => (table[cell * HEADINGS.length + way] = topWarp(board, cell, heading, down)));
  }
  return tables[down];
}

/** A search may leave the rest of a line to a cell on it that was reached no later, if that cell's warp covers it. */
export const goesAsFar = (tops: Uint8Array, cell: Cell, way: number, rest: number): boolean =>
  tops[cell * HEADINGS.length + way]! >= rest;

/** Courses from one cell: to orbit each planet, and to be on a port. */
interface Reach {
  planets: number[];
  port: number;
}

/** Shortest ways to win on a known map, with every answer right and no Borg. A set of planets is a bit for each. */
export class Routes {
  readonly #board: Board;
  readonly #planets: Cell[];
  readonly #planetAt = new Int8Array(CELL_COUNT).fill(-1);
  readonly #exitAt = new Int16Array(CELL_COUNT).fill(-1);
  /** Planets on a flux entrance: the only ones whose winning changes where a course ends. */
  readonly #onFlux: number;
  readonly #reaches = new Map<number, Reach>();
  /** `fewest` from each planet with each set won, at `won * planets + planet`; zero until it is known. */
  readonly #onward: Float32Array;

  constructor(board: Board, { planets, fluxes }: Space) {
    this.#board = board;
    this.#planets = planets.map((at) => board.cell(at));
    this.#onward = new Float32Array(planets.length * 2 ** planets.length);
    this.#planets.forEach((cell, index) => (this.#planetAt[cell] = index));
    for (const { from, to } of fluxes) this.#exitAt[board.cell(from)] = board.cell(to);
    this.#onFlux = this.#planets.reduce((set, cell, index) => (this.#exitAt[cell]! < 0 ? set : set | (1 << index)), 0);
  }

  /** The fewest courses that win every planet left and then dock; Infinity when none do. */
  fewest(from: Cell, won = 0): number {
    const { planets, port } = this.reach(from, won);
    let best = won === (1 << planets.length) - 1 ? port : Infinity;
    for (let next = 0; next < planets.length; next++) {
      if (won & (1 << next) || planets[next] === Infinity) continue;
      const after = won | (1 << next);
      const onward = (this.#onward[after * planets.length + next] ||= this.fewest(this.#planets[next]!, after));
      best = Math.min(best, planets[next]! + onward);
    }
    return best;
  }

  reach(from: Cell, won = 0): Reach {
    const direct = this.#direct(from);
    const usable = won & this.#onFlux;
    if (usable === 0) return direct;

    // Ending on a planet that is won now rides the flux under it, so the search goes on from that exit.
    const reach = { planets: [...direct.planets], port: direct.port };
    const unridden = this.#planets.flatMap((_, index) => (usable & (1 << index) ? index : []));
    while (unridden.length > 0) {
      const nearest = least(unridden, (index) => reach.planets[index]!)!;
      unridden.splice(unridden.indexOf(nearest), 1);
      const [spent, exit] = [reach.planets[nearest]!, this.#exitAt[this.#planets[nearest]!]!];
      const onward = this.#direct(exit);
      onward.planets.forEach((more, index) => (reach.planets[index] = Math.min(reach.planets[index]!, spent + more)));
      reach.port = Math.min(reach.port, spent + (this.#board.isPort(exit) ? 0 : onward.port));
    }
    return reach;
  }

  #direct(from: Cell): Reach {
    if (!this.#reaches.has(from)) this.#reaches.set(from, this.#search(from));
    return this.#reaches.get(from)!;
  }

  /** A breadth-first search, with no planet won. */
  #search(from: Cell): Reach {
    const [planetAt, exitAt, tops] = [this.#planetAt, this.#exitAt, topWarps(this.#board, 0)];
    const planets = this.#planets.map(() => Infinity);
    // Zero stands for not reached, so the starting cell counts only when the ship comes back to it.
    const courses = new Uint16Array(CELL_COUNT);
    const queue = [from];
    for (let head = 0; head < queue.length; head++) {
      const cell = queue[head]!;
      const count = head === 0 ? 1 : courses[cell]! + 1;
      for (let way = 0; way < STRIDES.length; way++) {
        const top = tops[cell * STRIDES.length + way]!;
        for (let warp = 1; warp <= top; warp++) {
          const entered = cell + warp * STRIDES[way]!;
          const planet = planetAt[entered]!;
          const orbits = planet >= 0;
          if (orbits && count < planets[planet]!) planets[planet] = count;
          const exit = exitAt[entered]!;
          // The flux under a planet is ridden by ordering a course past it, which the top warp does not allow.
          if (exit >= 0 && orbits && warp === top) break;
          const end = exit < 0 ? entered : exit;
          if (courses[end] === 0) {
            courses[end] = count;
            queue.push(end);
          }
          if (exit >= 0) break;
          if (courses[entered]! < count && goesAsFar(tops, entered, way, top - warp)) break;
        }
      }
    }
    return { planets, port: Math.min(...this.#board.ports.map((port) => courses[port] || Infinity)) };
  }
}
