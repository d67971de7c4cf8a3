import { least } from '../../../../server/common/public/numbers.ts';
import {
  distance,
  HEADINGS,
  xOf,
  yOf,
  type Board,
  type Cell,
} from '../../../../server/games/exploration/public/board.ts';
import type { Region } from '../../../../server/games/exploration/public/classified.ts';
import { partsOf } from '../../../../server/games/exploration/public/coordinate.ts';
import type { Plotter } from '../steps/plotter.svelte.ts';

/** The cell that a course can end on which is closest to a tap, since a finger often misses by one. */
export function nearestStop(
  { board, from, top }: Pick<Plotter, 'board' | 'from' | 'top'>,
  tapped: Cell,
): Cell | undefined {
  const miss = (cell: Cell): number => Math.hypot(xOf(cell) - xOf(tapped), yOf(cell) - yOf(tapped));
  const stops = HEADINGS.flatMap((heading) => board.path(from, heading, top(heading)));
  return tapped === from ? undefined : least(stops, miss);
}

/** The region that a tap asks about: the ship's surroundings, another sector, or all that lies to one side. */
export function regionAt(board: Board, ship: Cell, tapped: Cell): Region {
  if (distance(ship, tapped) <= 1) return { type: 'within', cells: 3 };
  const { sector } = partsOf(board.name(tapped));
  if (sector !== partsOf(board.name(ship)).sector) return { type: 'sector', sector };
  const [across, down] = [xOf(tapped) - xOf(ship), yOf(tapped) - yOf(ship)];
  if (Math.abs(across) > Math.abs(down)) return { type: across < 0 ? 'left' : 'right' };
  return { type: down < 0 ? 'above' : 'below' };
}
