import { upTo } from '../../../common/public/numbers.ts';
import type { Chance } from '../../../engine/chance.ts';
import { TOP_FREE_BORG_SPEED, type Command } from '../commands.ts';
import { memoize } from '../../../common/memoize.ts';
import { boardOf, distance, HEADINGS, strideOf, type Board, type Cell, type Heading } from '../public/board.ts';
import type { Coordinate } from '../public/coordinate.ts';
import { TOP_WARP } from '../public/course.ts';
import type { Space } from '../public/scenario.ts';
import type { Desk, View } from '../public/view.ts';
import { nextAfter, type State } from '../state.ts';

/** A prime, so that stepping by it visits cells all over the board. */
const SCATTER = 7919;

const endOf = (from: Cell, heading: Heading, speed: number): Cell => from + speed * strideOf(heading);

/** Cells where Q neither hands out a prize nor hides a ship on top of something. */
const plainCells = memoize(({ planets, fluxes }: Space, board: Board): Cell[] => {
  const taken = new Set([...planets, ...fluxes.map(({ from }) => from)].map((at) => board.cell(at)));
  const plain = board.cells.filter((cell) => !taken.has(cell) && !board.isPort(cell));
  return plain.length > 0 ? plain : board.cells;
});

export function suggestQ({ opening, beat, ships, turn }: State): Coordinate {
  const board = boardOf(opening.board);
  const cells = plainCells(opening.space!, board);
  return board.name(cells[((opening.deckKey + beat + board.cell(ships[turn]!.at)) * SCATTER) % cells.length]!);
}

/** The headings open to the Borg, the one that ends nearest the next Captain first. */
export function borgMoves(state: State, speed: number | undefined): NonNullable<Desk['borgMoves']> {
  const board = boardOf(state.opening.board);
  const from = board.cell(state.borg!);
  const prey = board.cell(state.ships[nextAfter(state, state.turn)]!.at);
  const fastest = state.opening.rules.freeBorg ? TOP_FREE_BORG_SPEED : TOP_WARP;
  const gap = ({ heading, topSpeed }: { heading: Heading; topSpeed: number }): number =>
    distance(endOf(from, heading, speed ?? Math.min(topSpeed, distance(from, prey))), prey);
  return HEADINGS.map((heading) => ({ heading, topSpeed: Math.min(fastest, board.reach(from, heading)) }))
    .filter(({ topSpeed }) => topSpeed >= (speed ?? 1))
    .sort((a, b) => gap(a) - gap(b));
}

/** Hunting, it lies in wait beside the next Captain: on the ship's own cell it would be harmless. Gentle, it wanders clear of everyone. */
function steerBorg(view: View, hunts: boolean, chance: Chance): Command {
  const board = boardOf(view.board);
  const { captains, turn, borgSpeed } = view;
  const from = board.cell(view.borg!);
  const ships = captains.map((captain) => board.cell(view.ships![captain]!.at!));
  const prey = ships[(captains.indexOf(turn) + 1) % ships.length]!;
  const moves = view.desk!.borgMoves!.flatMap(({ heading, topSpeed }) => {
    const speeds = borgSpeed ? [borgSpeed] : upTo(topSpeed).reverse();
    return speeds.map((speed) => ({ heading, speed, end: endOf(from, heading, speed) }));
  });
  const cost = (end: Cell): number =>
    hunts ? Math.abs(distance(end, prey) - 1.4) : Number(ships.some((ship) => distance(end, ship) <= 2));
  const least = Math.min(...moves.map(({ end }) => cost(end)));
  const { heading, speed } = chance.pick(moves.filter(({ end }) => cost(end) === least));
  return { type: 'borg', heading, speed };
}

/** Automatic Command. The rules themselves ask and judge, which leaves it Q and the Borg. */
export function referee(view: View, level: string, chance: Chance): Command {
  if (view.step === 'borg') return steerBorg(view, level === 'hunting', chance);
  if (view.step !== 'q') return standInAsJudge(view);
  const board = boardOf(view.board);
  return { type: 'q', at: board.name(chance.pick(plainCells(view.map!.space!, board))) };
}

/** A computer that takes over from a person who was judging has not heard the answer, so a spoken one stands. */
export const standInAsJudge = ({ step, question }: View): Command =>
  step === 'classified'
    ? { type: 'classified', reply: 'pass' }
    : { type: 'answer', right: question?.reply === undefined };
