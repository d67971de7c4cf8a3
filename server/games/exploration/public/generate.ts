import { least, times } from '../../../common/public/numbers.ts';
import { boardOf, distance, type Board, type Cell, type SectorCount } from './board.ts';
import { fail } from './fields.ts';
import type { BoardProfile } from './profile.ts';
import { Routes } from './routes.ts';
import type { Scenario, Space } from './scenario.ts';
import type { Captain } from './ship.ts';
import { strandingProblem } from './stranding.ts';

export { recipeFor } from './lengths.ts';

export interface Recipe {
  sectors: SectorCount;
  size: number;
  planets: number;
  fluxes: number;
}

/** Below this many cells for each thing to hide, a map may have no winnable layout. */
const CELLS_FOR_EACH = 4;
const STARTS_WEIGHED = 14;
/** Nobody starts on top of a planet's sensor range, where the board is large enough. */
const START_GAP = 3;
const MAPS_TRIED = 30;

export const hasRoom = ({ sectors, size, planets, fluxes }: Recipe): boolean =>
  sectors * size * size >= CELLS_FOR_EACH * (planets + 2 * fluxes);

/** Takes a cell from `free`, one that is `preferred` if any is. */
function take(free: Cell[], random: () => number, preferred: (cell: Cell) => boolean = () => true): Cell {
  const first = Math.floor(random() * free.length);
  let tried = 0;
  while (tried < free.length && !preferred(free[(first + tried) % free.length]!)) tried++;
  return free.splice((first + tried) % free.length, 1)[0]!;
}

const gapTo = (others: Cell[], cell: Cell): number => Math.min(...others.map((other) => distance(cell, other)));

function scatter(board: Board, recipe: Recipe, free: Cell[], random: () => number): Space {
  const placed = [...board.ports];
  const apart = (gap: number): string => {
    placed.push(take(free, random, (cell) => gapTo(placed, cell) >= gap));
    return board.name(placed.at(-1)!);
  };
  return {
    planets: times(recipe.planets, () => apart(3)),
    fluxes: times(recipe.fluxes, () => ({ from: apart(2), to: apart(2) })),
  };
}

/** Starts with the same fewest courses to win, and the most alike distances to their nearest planets. */
function fairStarts(board: Board, space: Space, count: number, free: Cell[], random: () => number): Cell[] | undefined {
  const routes = new Routes(board, space);
  const planets = space.planets.map((at) => board.cell(at));
  const candidates = times(count === 1 ? 1 : Math.min(STARTS_WEIGHED, free.length - 1), () =>
    take(free, random, (other) => gapTo(planets, other) >= START_GAP),
  );
  const weighed = candidates
    .map((cell) => ({ cell, courses: routes.fewest(cell), gap: gapTo(planets, cell) }))
    .filter(({ courses }) => courses < Infinity)
    .sort((a, b) => a.courses - b.courses || a.gap - b.gap);

  const spread = (group: typeof weighed): number => group.at(-1)!.gap - group[0]!.gap;
  const groups = weighed
    .map((_, first) => weighed.slice(first, first + count))
    .filter((group) => group.length === count && group[0]!.courses === group.at(-1)!.courses);
  return least(groups, spread)?.map(({ cell }) => cell);
}

/** A map that strands no ship, on which every Captain needs the same number of courses. The recipe must pass `hasRoom`. */
export function generateScenario(
  recipe: Recipe & { captains: readonly Captain[] },
  random: () => number,
  profile?: BoardProfile,
): Scenario {
  const { sectors, size, captains } = recipe;
  const board = boardOf({ sectors, size, profile });
  for (let tried = 0; tried < MAPS_TRIED; tried++) {
    const free = board.cells.filter((cell) => !board.isPort(cell));
    const space = scatter(board, recipe, free, random);
    if (strandingProblem(board, space)) continue;
    const cells = fairStarts(board, space, captains.length, free, random);
    if (!cells) continue;
    const starts = Object.fromEntries(captains.map((captain) => [captain, board.name(take(cells, random))]));
    return { format: 1, sectors, size, starts, ...space, borg: board.name(take(free, random)) };
  }
  return fail('No winnable map fits that part of the board.');
}
