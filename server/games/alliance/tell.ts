import type { Event, Loss } from './events.ts';
import type { State } from './mission.ts';
import { momentFor } from './moments.ts';
import { measured, oppositeBearing, oppositeSide, squareCentre } from './public/mat.ts';
import { PHASE_NAMES } from './public/round.ts';
import type { Entry } from './public/view.ts';
import { shipOf } from './ships.ts';

const LOSSES: Record<Loss, string> = {
  damage: 'is destroyed',
  report: 'is destroyed',
  jump: 'is destroyed in the landing',
  trapped: 'is trapped as time runs out, and destroyed',
  crushed: 'sinks too deep and is crushed',
  'off the mat': 'leaves by the wrong edge and is destroyed',
};

function textOf(event: Event, name: (id: string) => string): string {
  switch (event.type) {
    case 'phase':
      return `Round ${event.round}: ${PHASE_NAMES[event.phase]} Phase.`;
    case 'rolled':
      return `The ${event.kind} dice show ${event.faces.join(', ')}.`;
    case 'attacked':
      return `${name(event.by)} ${event.damage > 0 ? 'hits' : 'does not harm'} ${name(event.target)}.`;
    case 'damaged':
      return `${name(event.ship)} has hull ${event.hull}, shields ${event.shields}.`;
    case 'destroyed':
      return `${name(event.ship)} ${LOSSES[event.cause]}${event.by ? ` by ${name(event.by)}` : ''}.`;
    case 'retreated':
      return `${name(event.ship)} retreats.`;
    case 'abandoned':
      return 'The captains abandon the mission.';
    case 'ended': {
      const earned = Object.entries(event.debrief.xp).map(([ship, xp]) => `${name(ship)} ${xp} XP`);
      return `${event.debrief.text} ${earned.join(', ')}.`;
    }
    case 'entered':
      return `${name(event.id)} enters at bearing ${event.bearing} (${measured(event.at)}) and steers for bearing ${event.goal}.`;
    case 'exited':
      return `${name(event.ship)} leaves the mat for good.`;
    case 'split': {
      const fragments = event.fragments.map(({ id, heading }) => `${id}, heading ${heading} o’clock`);
      return `${event.asteroid} breaks into ${fragments.join(', and ')}.`;
    }
    case 'cleared':
      return `${event.asteroid} is destroyed${event.size === 'large' ? ', and both its fragments with it' : ''}.`;
    case 'objective':
      return 'Enough asteroids are gone. Ships may now retreat by any edge.';
    case 'collided':
      return `${event.asteroid} strikes ${name(event.ship)} with ${event.faces.join(', ')}.`;
    case 'wrapped':
      return event.bearing
        ? `${name(event.body)} leaves at bearing ${event.bearing} and returns at bearing ${oppositeBearing(event.bearing)}.`
        : `${name(event.body)} returns at the same point of the ${oppositeSide(event.side)} edge, on the same course.`;
    case 'jumped':
      return `${name(event.ship)} jumps to row ${event.row}, column ${event.column}: ${measured(squareCentre(event.row, event.column))}.`;
    case 'landed':
      return `${name(event.ship)} lands ${event.on ? `on ${name(event.on)}` : 'in clear space'}.`;
    case 'drifted':
      return 'The asteroids have drifted.';
    case 'scanned':
      return `${name(event.ship)} scans ${event.slot}: number ${event.number}, ${event.useful ? 'useful data' : 'of no use. Take it off the mat'}.`;
    case 'collected':
      return `${name(event.ship)} takes token ${event.number} aboard from ${event.slot}.`;
    case 'depth':
      return `${name(event.ship)} is ${event.ring === 'none' ? 'outside the atmosphere' : `in ring ${event.ring}`}.`;
    case 'pressure':
      return `The pressure die for ${name(event.ship)} shows ${event.face}: ${event.damage || 'no'} damage to the hull.`;
  }
}

/** No event holds a secret, so every seat hears the same. */
export function tell(event: Event, state: State): Entry {
  const entry = {
    type: event.type,
    text: textOf(event, (id) => shipOf(state, id)?.name ?? id),
    moment: momentFor(event, state),
    ...('faces' in event && { faces: event.faces }),
  };
  if (event.type === 'entered') return { ...entry, cue: 'red-alert' };
  return event.type === 'ended' && event.debrief.success ? { ...entry, cue: 'victory' } : entry;
}
