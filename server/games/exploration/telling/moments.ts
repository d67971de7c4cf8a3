import { counted } from '../../../common/public/words.ts';
import type { Moment } from '../../../engine/public/moment.ts';
import type { Result } from '../../../engine/public/seat.ts';
import type { Answered, EventOf, Flown } from '../events.ts';
import type { Entry } from '../public/entry.ts';
import type { Captain, System } from '../public/ship.ts';
import type { State } from '../state.ts';
import { systemText } from './sentences.ts';

// These are for the whole table, so each is made only from what its entry's sentence already says aloud.

const SYSTEM_NAMES: Record<System, string> = {
  shields: 'Shields',
  primary: 'Primary engine',
  secondary: 'Secondary engine',
  torpedoes: 'Torpedoes',
};

const TAUNTS = [
  '“Wrong! Do enjoy the scenery.”',
  '“Was that your best? Off you go.”',
  '“How dull. Try over there.”',
  '“I have met brighter asteroids.”',
  '“You looked lost. Now you are.”',
];

export function flightMoment({ captain: seat, calls, lost }: Flown, { consoles, opening }: State): Moment | undefined {
  if (calls.includes('borg-attack')) {
    const cost = lost ? { lost: SYSTEM_NAMES[lost] } : { detail: 'There is nothing left to damage.' };
    return { kind: 'attack', seat, art: 'cube', title: `The Borg attack {${seat}}`, ...cost };
  }
  if (calls.includes('flux'))
    return { kind: 'upset', seat, art: 'flux', title: `A flux swallows {${seat}}`, detail: 'The ship is swept away.' };
  if (calls.includes('orbit')) return { kind: 'discovery', seat, art: 'planet', title: `{${seat}} finds a planet` };
  // Sensors also detect planets that are already won, which is no news to a ship on its way home.
  if (calls.includes('sensor-planet') && consoles[seat]!.planets !== opening.rules.planetCount)
    return { kind: 'contact', seat, art: 'sensor', title: `{${seat}} senses a planet`, detail: 'It is close by.' };
  return undefined;
}

function prizeMoment(seat: Captain, { consoles, opening }: State): Moment {
  const won = consoles[seat]!.planets;
  // Unless the number of planets is announced, nobody may learn that this was the last.
  const { planetCount } = opening.rules;
  const count = planetCount ? `${won} of ${planetCount} won.` : `${counted(won, 'planet')} so far.`;
  const title = `{${seat}} wins ${planetCount === 1 ? 'the' : 'a'} planet`;
  return { kind: 'prize', seat, art: 'planet', title, detail: won === planetCount ? 'Now fly home!' : count };
}

export function answerMoment({ captain: seat, right, changed, planet }: Answered, state: State): Moment {
  const moment: Moment = { kind: right ? 'right' : 'wrong', seat, title: `{${seat}} is ${right ? 'right' : 'wrong'}` };
  if (changed) moment.detail = systemText(changed, right);
  if (planet) moment.next = prizeMoment(seat, state);
  return moment;
}

export const thrownMoment = (seat: Captain, { turnsTaken }: State): Moment => ({
  kind: 'upset',
  seat,
  art: 'q',
  title: `Q flings {${seat}} across space`,
  detail: TAUNTS[turnsTaken % TAUNTS.length],
});

export function dockMoment({ captain: seat, choice, complete }: EventOf<'docked'>): Moment {
  if (complete) return { kind: 'prize', seat, art: 'base', title: `{${seat}} is home`, detail: 'Mission complete.' };
  if (choice === 'repair') return { kind: 'news', seat, art: 'base', title: `{${seat}} docks for repairs` };
  return { kind: 'news', seat, art: 'base', title: `{${seat}} docks too soon`, detail: 'There is more to find.' };
}

export function endMoment({ winners }: Result): Moment {
  if (winners.length === 0) return { kind: 'defeat', title: 'Mission over' };
  const names = winners.map((seat) => `{${seat}}`).join(' and ');
  return { kind: 'victory', seat: winners[0], title: `${names} ${winners.length > 1 ? 'win' : 'wins'}` };
}

const WORTH_THE_WAIT: Moment['kind'][] = ['prize', 'victory'];

/**
 * Every moment makes the computers wait. In a solo game the first Captain is the only person, so a rival has a moment
 * only when it wins something.
 */
export function withoutRivalMoments(entries: Entry[], { opening }: State): Entry[] {
  if (!opening.rules.solo) return entries;
  return entries.map((entry) => {
    const { moment } = entry;
    if (!moment?.seat || moment.seat === opening.captains[0]) return entry;
    return { ...entry, moment: [moment, moment.next].find((told) => told && WORTH_THE_WAIT.includes(told.kind)) };
  });
}
