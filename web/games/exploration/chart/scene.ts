import type { Board, Cell } from '../../../../server/games/exploration/public/board.ts';
import type { Coordinate } from '../../../../server/games/exploration/public/coordinate.ts';
import type { Entry } from '../../../../server/games/exploration/public/entry.ts';
import type { Space } from '../../../../server/games/exploration/public/scenario.ts';
import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
import { tracksOf, type Stroke } from '../../../../server/games/exploration/public/tracks.ts';
import type { View } from '../../../../server/games/exploration/public/view.ts';

/** The widest board that fits a phone with cells large enough to tap. */
export const SMALL_BOARD = 13;

export type Vessel = Captain | 'borg';

/** A tint on many cells: searched, where something may be, or what a classified question asks about. */
export type Shade = 'swept' | 'planet' | 'flux' | 'borg' | 'asked';

export interface Token {
  kind: 'planet' | 'flux' | 'exit' | 'q' | 'mark' | 'miss' | 'home' | Vessel;
  cell: Cell;
  label?: string;
  /** A name, written under it. */
  caption?: string;
}

/** Everything that a chart draws on the board. Later tokens lie on top. */
export interface Scene {
  tokens: Token[];
  tracks?: Map<Vessel, Stroke[]>;
  shades?: Partial<Record<Shade, Cell[]>>;
}

/** A move that is being chosen. It changes at every tap, so it is drawn apart from the scene. */
export interface Plan {
  vessel: Vessel;
  from: Cell;
  reachable: Cell[];
  to?: Cell;
  sensed?: Iterable<Cell>;
}

export const tokenAt = (board: Board, kind: Token['kind'], at: Coordinate | undefined, label?: string): Token[] =>
  at ? [{ kind, cell: board.cell(at), label }] : [];

export const spaceTokens = (board: Board, space: Space | undefined): Token[] => [
  ...(space?.fluxes ?? []).flatMap(({ from, to }, index) => [
    ...tokenAt(board, 'exit', to, String(index + 1)),
    ...tokenAt(board, 'flux', from, String(index + 1)),
  ]),
  ...(space?.planets ?? []).flatMap((at, index) => tokenAt(board, 'planet', at, String(index + 1))),
];

export const TOKEN_NAMES: Record<Token['kind'], string> = {
  planet: 'Planet',
  flux: 'Flux',
  exit: 'Flux exit',
  q: 'Q',
  mark: 'Mark',
  miss: 'Near miss',
  home: 'Home',
  borg: 'Borg',
  red: 'Red',
  yellow: 'Yellow',
  blue: 'Blue',
  green: 'Green',
};

export const vesselColour = (vessel: Vessel): string => (vessel === 'borg' ? 'var(--text)' : `var(--seat-${vessel})`);

/** The tracks in a log, of one ship or of all. */
export function tracksIn(board: Board, entries: readonly Pick<Entry, 'legs'>[], only?: Vessel): Map<Vessel, Stroke[]> {
  const legs = entries.flatMap((entry) => entry.legs ?? []);
  return tracksOf(board, only ? legs.filter(({ ship }) => ship === only) : legs);
}

export const spaceOf = ({ map }: View, captain: Captain): Space | undefined => map?.space ?? map?.spaces?.[captain];

/** Everything that a referee knows of the space that `captain` searches. */
export function refereeScene(board: Board, view: View, entries: readonly Entry[], captain: Captain): Scene {
  const alone = view.rules.twoPlayer ? captain : undefined;
  return {
    tracks: tracksIn(board, entries, alone),
    tokens: [
      ...spaceTokens(board, spaceOf(view, captain)),
      ...tokenAt(board, 'q', view.q),
      ...tokenAt(board, 'borg', view.borg),
      ...(alone ? [alone] : view.captains).flatMap((ship) => tokenAt(board, ship, view.ships?.[ship]?.at)),
    ],
  };
}
