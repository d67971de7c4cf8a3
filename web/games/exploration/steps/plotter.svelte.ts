import {
  HEADINGS,
  strideOf,
  type Board,
  type Cell,
  type Heading,
} from '../../../../server/games/exploration/public/board.ts';
import { enginesDown, topWarp, type Course } from '../../../../server/games/exploration/public/course.ts';
import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
import type { View } from '../../../../server/games/exploration/public/view.ts';
import type { Plan, Vessel } from '../chart/scene.ts';

/** A course being chosen, shared by the helm and the chart. Make a new one whenever the ship moves. */
export class Plotter {
  heading = $state<Heading>();
  warp = $state<number>();

  constructor(
    readonly board: Board,
    readonly vessel: Vessel,
    readonly from: Cell,
    /** The fastest legal speed on a heading; 0 when there is none. */
    readonly top: (heading: Heading) => number,
  ) {}

  get course(): Course | undefined {
    const { heading, warp } = this;
    return heading !== undefined && warp && warp <= this.top(heading) ? { heading, warp } : undefined;
  }

  /** The fastest speed that the choices so far leave open. */
  get fastest(): number {
    return this.heading === undefined ? Math.max(...HEADINGS.map(this.top)) : this.top(this.heading);
  }

  get plan(): Plan {
    const { board, vessel, from, heading, course } = this;
    const headings = heading === undefined || course ? HEADINGS : [heading];
    const reachable = headings.flatMap((way) => board.path(from, way, this.top(way)));
    if (!course) return { vessel, from, reachable };
    const sensed = vessel === 'borg' ? [] : board.swept(from, course.heading, course.warp);
    return { vessel, from, reachable, sensed, to: from + strideOf(course.heading) * course.warp };
  }

  steer(heading: Heading): void {
    this.heading = heading;
    if (this.warp) this.warp = Math.min(this.warp, this.top(heading));
  }

  /** Chooses the course that ends on a cell, if there is one. */
  aimAt(cell: Cell): void {
    for (const heading of HEADINGS) {
      const warp = this.board.path(this.from, heading, this.top(heading)).indexOf(cell) + 1;
      if (warp) [this.heading, this.warp] = [heading, warp];
    }
  }

  clear(): void {
    this.heading = this.warp = undefined;
  }
}

export const downOf = (view: View, captain: Captain): number => enginesDown(view.consoles[captain]!);

export function shipPlotter(board: Board, captain: Captain, from: Cell, down: number): Plotter {
  return new Plotter(board, captain, from, (heading) => topWarp(board, from, heading, down));
}
