import { upTo } from '../../../common/public/numbers.ts';
import { counted } from '../../../common/public/words.ts';
import { distance, xOf, yOf, type Board, type Cell } from './board.ts';
import { partsOf } from './coordinate.ts';

export const SIDES = ['above', 'below', 'left', 'right'] as const;
export const SUBJECTS = ['planet', 'flux', 'borg'] as const;

export type Region =
  { type: 'sector'; sector: number } | { type: 'within'; cells: number } | { type: (typeof SIDES)[number] };

/** A yes/no question that the rules can answer. A `planet` is one that the asker has not won. */
export type Query = { about: 'all-found' } | { about: (typeof SUBJECTS)[number]; region: Region };

export function inRegion(board: Board, ship: Cell, region: Region, cell: Cell): boolean {
  switch (region.type) {
    case 'sector':
      return partsOf(board.name(cell)).sector === region.sector;
    case 'within':
      return distance(ship, cell) <= region.cells;
    case 'above':
      return yOf(cell) < yOf(ship);
    case 'below':
      return yOf(cell) > yOf(ship);
    case 'left':
      return xOf(cell) < xOf(ship);
    case 'right':
      return xOf(cell) > xOf(ship);
  }
}

const OPENINGS = { planet: 'Is there a planet that I still need', flux: 'Is there a flux', borg: 'Is the Borg ship' };
const SIDE_WORDS = {
  above: 'above my row',
  below: 'below my row',
  left: 'left of my column',
  right: 'right of my column',
};

function regionText(region: Region): string {
  if (region.type === 'sector') return `in sector ${region.sector}`;
  if (region.type === 'within') return `within ${counted(region.cells, 'cell')} of me`;
  return SIDE_WORDS[region.type];
}

export const queryText = (query: Query): string =>
  query.about === 'all-found' ? 'Have I found every planet?' : `${OPENINGS[query.about]} ${regionText(query.region)}?`;

export function queryLine(query: Query): string {
  if (query.about === 'all-found') return 'ask all-found';
  return `ask ${query.about} ${Object.values(query.region).join(' ')}`;
}

/** The questions that a page offers. A typed line may ask others of the same kinds. */
export function classifiedMenu(sectors: number, hasBorg: boolean): Query[] {
  const within = (cells: number): Region => ({ type: 'within', cells });
  const regions: Region[] = [
    ...upTo(sectors > 1 ? sectors : 0).map((sector): Region => ({ type: 'sector', sector })),
    ...[3, 6, 10].map(within),
    ...SIDES.map((type) => ({ type })),
  ];
  return [
    { about: 'all-found' },
    ...regions.map((region): Query => ({ about: 'planet', region })),
    { about: 'flux', region: within(5) },
    ...(hasBorg ? [{ about: 'borg', region: within(9) } as const] : []),
  ];
}
