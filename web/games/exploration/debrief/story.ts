import type { Board } from '../../../../server/games/exploration/public/board.ts';
import type { Coordinate } from '../../../../server/games/exploration/public/coordinate.ts';
import type { Moment } from '../../../../server/games/exploration/public/entry.ts';
import type { Space } from '../../../../server/games/exploration/public/scenario.ts';
import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
import { spaceTokens, tokenAt, tracksIn, type Scene } from '../chart/scene.ts';

/** One Captain's dealings with one planet. A stop counts the moments that have passed. */
export interface Hunt {
  captain: Captain;
  planet: Coordinate;
  missedAt: number[];
  wonAt?: number;
}

/** Those of one Captain, or of everybody. */
export function huntsIn(moments: readonly Moment[], only?: Captain): Hunt[] {
  const hunts = new Map<string, Hunt>();
  function huntOf(captain: Captain, planet: Coordinate): Hunt {
    const hunt = hunts.get(captain + planet) ?? { captain, planet, missedAt: [] };
    hunts.set(captain + planet, hunt);
    return hunt;
  }
  for (const [index, { won, legs, nearMisses = [] }] of moments.entries()) {
    for (const planet of nearMisses) huntOf(legs[0]!.ship as Captain, planet).missedAt.push(index + 1);
    if (won) huntOf(won.captain, won.planet).wonAt = index + 1;
  }
  return [...hunts.values()].filter(({ captain }) => !only || captain === only);
}

/**
 * The chart at any stop, for one Captain or for everybody. A planet missed and still needed is ringed.
 * The tracks are worked out once and then cut short, so that the slider keeps up in a long game.
 */
export function scenesOf(
  board: Board,
  moments: readonly Moment[],
  space: Space | undefined,
  only?: Captain,
): (stop: number) => Scene {
  const whole = [...tracksIn(board, moments, only)].map(([vessel, strokes]) => ({
    vessel,
    strokes,
    // Each leg is one stroke.
    drawnAt: moments.flatMap(({ legs }, index) => legs.filter(({ ship }) => ship === vessel).map(() => index + 1)),
  }));
  const hunts = huntsIn(moments, only);
  const fixed = spaceTokens(board, space);
  return (stop) => {
    const tracks = new Map(
      whole
        .filter(({ drawnAt }) => drawnAt[0]! <= stop)
        .map(({ vessel, strokes, drawnAt }) => [
          vessel,
          strokes.slice(0, drawnAt.findLastIndex((at) => at <= stop) + 1),
        ]),
    );
    const open = hunts.filter(
      ({ missedAt: [firstMiss = Infinity], wonAt = Infinity }) => firstMiss <= stop && stop < wonAt,
    );
    return {
      tracks,
      tokens: [
        ...fixed,
        ...open.flatMap(({ planet }) => tokenAt(board, 'miss', planet)),
        ...Array.from(tracks, ([kind, strokes]) => ({ kind, cell: strokes.at(-1)!.to })),
      ],
    };
  };
}
