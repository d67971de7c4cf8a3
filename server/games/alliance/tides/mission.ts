import { titled } from '../../../common/public/words.ts';
import type { Owed, Verdict } from '../mission.ts';
import { drifting } from '../public/drift.ts';
import { bearingPoint, LARGE_ASTEROIDS } from '../public/mat.ts';
import type { TidesBoard } from '../public/view.ts';
import { missionRuleset } from '../ruleset.ts';
import { launch, shipOf } from '../ships.ts';
import { deal, formatDeal, ROUNDS, SETUP_WORDS, type Deal } from './deal.ts';
import { decide, type Tides } from './decide.ts';
import { evolveField, objectiveMet, type Field } from './field.ts';

function owed(state: Tides): Owed[] {
  const { collisions, jumps, asteroids, drifted } = state.objects;
  const from = (id: string, what: string): Owed => {
    const { name, enemy } = shipOf(state, id)!;
    return { ...(!enemy && { seat: id }), text: `${what} of ${name}` };
  };
  const driftIsDue = state.phase === 'end' && !drifted && drifting(asteroids, state.round).length > 0;
  return [
    ...collisions.map(({ ship }) => from(ship, 'the defence')),
    ...jumps.filter(({ landed }) => !landed).map(({ ship }) => from(ship, 'the landing')),
    ...(driftIsDue ? [{ text: 'the asteroids’ drift' }] : []),
  ];
}

function verdict({ objects, ships }: Tides): Verdict {
  const success = objectiveMet(objects) && ships.some(({ status }) => status === 'retreated');
  const perfect = objects.asteroids.length === 0;
  if (success)
    return { success, perfect, text: `Success: ${perfect ? 'every asteroid is gone' : 'the way is clear'}.` };
  const cause = objectiveMet(objects) ? 'no ship got away' : 'too many asteroids remain';
  return { success, perfect, text: `Failure: ${cause}. Fly the mission again, or retire your captain.` };
}

export const strangeTides = missionRuleset<Deal, Field, TidesBoard>({
  id: 'strange-tides',
  title: 'Adrift Upon Strange Tides',
  rounds: ROUNDS,
  setupWords: SETUP_WORDS,
  verbs: ['overlap', 'jump', 'landed', 'exit', 'drifted'],
  panelLabels: {
    greens: 'Objective',
    shields: 'No shields',
    primary: 'Jump used',
    secondary: 'Hull damaged',
    torpedoes: 'May retreat',
  },
  deal,
  formatDeal,
  decide,
  evolve: evolveField,
  owed,
  verdict,

  start: (dealt, captains) => ({
    enemies: dealt.interlopers.map(({ id }) => launch(id, { ...dealt.enemy, name: titled(id) }, true)),
    objects: {
      deal: dealt,
      asteroids: dealt.asteroids.map(({ id, heading }) => ({ id, size: 'large', heading })),
      destroyed: { large: 0, small: 0 },
      smallNeeded: 2 * captains,
      drifted: false,
      collisions: [],
      jumps: [],
    },
  }),

  openRound: ({ deal: { interlopers, bearings } }, round) =>
    interlopers
      .filter((course) => course.round === round)
      .map((course) => ({ type: 'entered', ...course, at: bearingPoint(course.bearing, bearings) })),
  closeRound: () => [],
  timeUp: ({ id }) => ({ type: 'destroyed', ship: id, cause: 'trapped' }),

  layout: ({ deal: { asteroids, bearings, enemy } }) => ({
    mission: 'strange-tides',
    asteroids,
    bearings,
    enemy: enemy.name,
  }),

  board: ({ objects, round }, withSecrets) => ({
    mission: 'strange-tides',
    asteroids: objects.asteroids,
    destroyed: objects.destroyed,
    smallNeeded: objects.smallNeeded,
    mayRetreat: objectiveMet(objects),
    drifted: objects.drifted,
    interlopers: objects.deal.interlopers.filter((course) => withSecrets || course.round <= round),
    collisions: objects.collisions,
    jumps: objects.jumps,
  }),

  lamps({ board: { destroyed, smallNeeded, jumps, mayRetreat } }, ship) {
    const done = destroyed.large + Math.min(destroyed.small, smallNeeded);
    return {
      greens: Math.floor((10 * done) / (LARGE_ASTEROIDS.length + smallNeeded)),
      primary: jumps.some((jump) => jump.ship === ship.id),
      secondary: ship.hullLeft < ship.hull,
      torpedoes: mayRetreat,
    };
  },
});
