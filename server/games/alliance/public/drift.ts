import { firstFrom, phaseNumber, type Time } from './round.ts';
import type { Asteroid, Ship } from './view.ts';

export const DRIFT_SPEED = { large: 2, small: 3 };

export type Body = Asteroid | Ship;

export const isAsteroid = (body: Body): body is Asteroid => 'size' in body;

const firstDrift = ({ born = -1 }: Asteroid): number => firstFrom(born + 1, 'end');

/** The asteroids that move in this round's End Phase. Fragments born in it wait a round. */
export const drifting = (asteroids: readonly Asteroid[], round: number): Asteroid[] =>
  asteroids.filter((asteroid) => firstDrift(asteroid) <= phaseNumber({ round, phase: 'end' }));

function nextMove(body: Body, since: number, brokenBy?: string): number {
  if (isAsteroid(body)) return Math.max(firstDrift(body), firstFrom(since, 'end'));
  return firstFrom(body.id === brokenBy ? since + 1 : since, 'activation');
}

function isUnmovedFragment(fragment: Body, other: Body, now: number): boolean {
  if (!isAsteroid(fragment) || fragment.born === undefined) return false;
  return now < Math.min(firstDrift(fragment), nextMove(other, fragment.born, fragment.brokenBy));
}

/** A new fragment overlaps nothing until it or the other object has had a chance to move. */
export const canOverlap = (a: Body, b: Body, time: Time): boolean =>
  !isUnmovedFragment(a, b, phaseNumber(time)) && !isUnmovedFragment(b, a, phaseNumber(time));
