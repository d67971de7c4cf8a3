import type { Board, Cell } from './board.ts';
import { coordinate, partsOf, type Coordinate } from './coordinate.ts';

/** One row or one column of a sector. Column A is 1. */
export interface Strip {
  sector: number;
  along: 'row' | 'column';
  number: number;
}

/** What a right answer out of turn earns: a strip with no planet that the Captain needs, or else where the Borg is. */
export type Tip = { strip: Strip; borg?: undefined } | { borg: Coordinate; strip?: undefined };

export const liesIn = ({ sector, along, number }: Strip, place: ReturnType<typeof partsOf>): boolean =>
  place.sector === sector && place[along] === number;

export const cellsOf = (board: Board, strip: Strip): Cell[] =>
  board.cells.filter((cell) => liesIn(strip, partsOf(board.name(cell))));

/** Such as `row 5` or `column C`. */
export const stripName = ({ along, number }: Strip): string =>
  `${along} ${along === 'row' ? number : coordinate(1, 1, number).at(-1)}`;
