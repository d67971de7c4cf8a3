import { rollEach, type Dice } from '../../engine/dice.ts';
import { accept, refuse, type Outcome } from '../../common/public/outcome.ts';
import type { Event } from './events.ts';
import type { State } from './mission.ts';
import { FACES, type DieKind, type Face } from './public/combat.ts';
import { isFlying, type Card, type Ship } from './public/view.ts';

export function launch(id: string, card: Card, enemy: boolean): Ship {
  const status = enemy ? 'waiting' : 'flying';
  return { id, ...card, enemy, hullLeft: card.hull, shieldsLeft: card.shields, status, kills: 0 };
}

export const shipOf = (state: State, id: string): Ship | undefined => state.ships.find((ship) => ship.id === id);

const ABSENCES = {
  waiting: 'has not entered yet',
  retreated: 'has retreated',
  left: 'has left the mat',
  destroyed: 'has been destroyed',
};

export function flyingShip(state: State, id: string): Outcome<Ship> {
  const ship = shipOf(state, id);
  if (!ship) {
    const flying = state.ships.filter(isFlying).map((other) => other.id);
    return refuse('no-such-ship', `There is no ship ${id}. Those flying are ${flying.join(', ')}.`);
  }
  return ship.status === 'flying' ? accept(ship) : refuse('not-flying', `${ship.name} ${ABSENCES[ship.status]}.`);
}

export function leaveWith(ship: Ship, hull: number, shields: number, by?: string): Event[] {
  const damaged: Event = { type: 'damaged', ship: ship.id, hull: Math.max(0, hull), shields };
  return hull > 0 ? [damaged] : [damaged, { type: 'destroyed', ship: ship.id, cause: 'damage', by }];
}

/** Shields take damage before the hull does. */
export function strike(ship: Ship, damage: number, by: string): Event[] {
  const attacked: Event = { type: 'attacked', by, target: ship.id, damage };
  if (damage === 0) return [attacked];
  const absorbed = Math.min(damage, ship.shieldsLeft);
  return [attacked, ...leaveWith(ship, ship.hullLeft - (damage - absorbed), ship.shieldsLeft - absorbed, by)];
}

export const damageOf = ({ hits, evades }: { hits: number; evades: number }): number => Math.max(0, hits - evades);

export function attacker(state: State, id: string): Outcome<Ship> {
  if (state.phase !== 'combat') return refuse('wrong-phase', 'Ships attack in the Combat Phase.');
  return flyingShip(state, id);
}

export const rollFaces = (dice: Dice, kind: DieKind, count: number, purpose: string): Face[] =>
  rollEach(dice, FACES[kind].length, Array<string>(count).fill(purpose), FACES[kind]).map(
    (face) => FACES[kind][face - 1]!,
  );
