import type { EventOf, Flown, GameEvent } from '../events.ts';
import { memoize } from '../../../common/memoize.ts';
import { boardOf, distance, type Cell } from '../public/board.ts';
import type { Coordinate } from '../public/coordinate.ts';
import type { Leg, Moment } from '../public/entry.ts';
import { nameOf } from '../public/ship.ts';
import { byCaptain, type History, type State } from '../state.ts';
import { borgText, correctionText, dockText, flightText, thrownText } from './sentences.ts';

const NEAR_MISS_CELLS = 2;

export const flightLeg = (
  ship: Leg['ship'],
  { from, course }: Flown | EventOf<'borg-moved'>,
  length = course.warp,
): Leg => ({ ship, by: 'flight', from, heading: course.heading, length });

export const borgStart = (at: Coordinate | undefined): Leg[] => (at ? [{ ship: 'borg', by: 'start', to: at }] : []);

const passesNear = (path: Cell[], planet: Cell): boolean =>
  path.length > 0 &&
  distance(path[0]!, planet) < path.length + NEAR_MISS_CELLS &&
  path.some((cell) => distance(cell, planet) <= NEAR_MISS_CELLS);

function retell({ opening, spaces, history }: State): Moment[] {
  const board = boardOf(opening.board);
  const needed = byCaptain(opening.captains, (captain) => new Set(spaces[captain]?.planets));
  const starts = Object.entries(opening.starts).map(([ship, to]) => ({ ship, by: 'start', to }) as Leg);
  const first: Moment = { text: 'The ships take their places.', legs: [...starts, ...borgStart(opening.borg)] };

  const momentOf = (event: GameEvent): Moment | [] => {
    switch (event.type) {
      case 'hidden':
        first.legs.push({ ship: event.seeker, by: 'start', to: event.map.start });
        return [];
      case 'flown': {
        const path = board.path(board.cell(event.from), event.course.heading, event.entered);
        const nearMisses = [...needed[event.captain]!].filter(
          (at) => !(event.planet && at === event.at) && passesNear(path, board.cell(at)),
        );
        const legs = [flightLeg(event.captain, event, event.entered)];
        if (event.calls.includes('flux')) legs.push({ ship: event.captain, by: 'flux', to: event.at });
        return { text: flightText(event), legs, ...(nearMisses.length > 0 && { nearMisses }) };
      }
      case 'answered': {
        const { captain } = event;
        const planet = spaces[captain]!.planets[event.planet! - 1]!;
        needed[captain]!.delete(planet);
        return { text: `${nameOf(captain)} wins planet ${event.planet}.`, legs: [], won: { captain, planet } };
      }
      case 'thrown':
        return { text: thrownText(event.captain), legs: [{ ship: event.captain, by: 'q', to: event.to }] };
      case 'docked':
        return { text: dockText(event), legs: [] };
      case 'borg-moved':
        return { text: borgText(event.course), legs: [flightLeg('borg', event)] };
      case 'corrected': {
        const { correction } = event;
        const text = correctionText(correction);
        if (correction.of === 'ship')
          return { text, legs: [{ ship: correction.captain, by: 'correction', to: correction.at }] };
        return { text, legs: correction.of === 'borg' ? [{ ship: 'borg', by: 'correction', to: correction.at }] : [] };
      }
      default:
        return [];
    }
  };
  return [first, ...[...history.pages.flat(), ...history.latest].flatMap(momentOf)];
}

const retellOnce = memoize((_history: History, state: State) => retell(state));

/** The whole game with nothing hidden. Every seat is told the same one. */
export const debrief = (state: State): Moment[] => retellOnce(state.history, state);
