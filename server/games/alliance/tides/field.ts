import type { Event } from '../events.ts';
import { LARGE_ASTEROIDS } from '../public/mat.ts';
import { phaseNumber, type Time } from '../public/round.ts';
import type { Asteroid, TidesBoard } from '../public/view.ts';
import type { Deal } from './deal.ts';

export interface Field extends Pick<TidesBoard, 'destroyed' | 'smallNeeded' | 'drifted' | 'collisions' | 'jumps'> {
  deal: Deal;
  /** Those on the mat, in name order. */
  asteroids: Asteroid[];
}

export const objectiveMet = ({ destroyed, smallNeeded }: Field): boolean =>
  destroyed.large === LARGE_ASTEROIDS.length && destroyed.small >= smallNeeded;

function without(field: Field, id: string, large: number, small: number): Field {
  return {
    ...field,
    asteroids: field.asteroids.filter((asteroid) => asteroid.id !== id),
    destroyed: { large: field.destroyed.large + large, small: field.destroyed.small + small },
  };
}

const land = (field: Field, ship: string): Field => ({
  ...field,
  jumps: field.jumps.map((jump) => (jump.ship === ship ? { ...jump, landed: true } : jump)),
});

export function evolveField(field: Field, event: Event, time: Time): Field {
  switch (event.type) {
    case 'phase':
      return { ...field, drifted: false };
    case 'drifted':
      return { ...field, drifted: true };
    case 'split': {
      const rest = without(field, event.asteroid, 1, 0);
      const origin = { born: phaseNumber(time), brokenBy: event.brokenBy };
      const fragments = event.fragments.map((fragment): Asteroid => ({ ...fragment, size: 'small', ...origin }));
      return { ...rest, asteroids: [...rest.asteroids, ...fragments].sort((a, b) => (a.id < b.id ? -1 : 1)) };
    }
    case 'cleared':
      return event.size === 'large' ? without(field, event.asteroid, 1, 2) : without(field, event.asteroid, 0, 1);
    case 'collided': {
      const { ship, asteroid, faces } = event;
      return { ...field, collisions: [...field.collisions, { ship, asteroid, faces }] };
    }
    case 'attacked':
      return { ...field, collisions: field.collisions.filter(({ asteroid }) => asteroid !== event.by) };
    case 'destroyed':
      return { ...land(field, event.ship), collisions: field.collisions.filter(({ ship }) => ship !== event.ship) };
    case 'jumped': {
      const { ship, row, column } = event;
      return { ...field, jumps: [...field.jumps, { ship, row, column, landed: false }] };
    }
    case 'landed':
      return land(field, event.ship);
    default:
      return field;
  }
}
