import type { Board } from '../../../../server/games/exploration/public/board.ts';
import type { Coordinate } from '../../../../server/games/exploration/public/coordinate.ts';
import type { Scenario } from '../../../../server/games/exploration/public/scenario.ts';

/** The map with only those things left whose cells pass the test. */
export function filterCells(map: Scenario, stays: (at: Coordinate) => boolean): Scenario {
  return {
    ...map,
    starts: Object.fromEntries(Object.entries(map.starts).filter(([, at]) => stays(at))),
    planets: map.planets.filter(stays),
    fluxes: map.fluxes.filter(({ from, to }) => stays(from) && stays(to)),
    borg: map.borg && stays(map.borg) ? map.borg : undefined,
  };
}

export const fittedTo = (board: Board, map: Scenario): Scenario =>
  filterCells(map, (at) => board.isOpen(board.cell(at)));

export const emptyMap = (sectors: Scenario['sectors'], size: number): Scenario => ({
  sectors,
  size,
  starts: {},
  planets: [],
  fluxes: [],
});
