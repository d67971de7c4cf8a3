import { sum } from '../../../common/public/numbers.ts';

export type DieKind = 'attack' | 'defence';
export type Face = 'hit' | 'critical' | 'evade' | 'battle stations' | 'blank';

/** Each die's faces, in the order of the numbers 1-8 that stand for them in a record. */
export const FACES: Record<DieKind, readonly Face[]> = {
  attack: ['hit', 'hit', 'hit', 'critical', 'battle stations', 'battle stations', 'blank', 'blank'],
  defence: ['evade', 'evade', 'evade', 'battle stations', 'battle stations', 'blank', 'blank', 'blank'],
};

export const MOST_DICE = 20;
export const COLLISION_DICE = 3;
export const AGILITY = { large: 3, small: 4, token: 4 };

export const countHits = (faces: readonly Face[]): number =>
  faces.filter((face) => face === 'hit' || face === 'critical').length;

export interface Shot {
  attack: number;
  agility: number;
  range: 1 | 2 | 3;
  scan: boolean;
}

/** The dice on each side of a shot with a primary weapon. */
export function diceFor({ attack, agility, range, scan }: Shot): Record<DieKind, number> {
  return {
    attack: attack + (range === 1 ? 1 : 0),
    defence: Math.max(0, agility + (range === 3 ? 1 : 0) - (scan ? 1 : 0)),
  };
}

/** The chance of each number of successes. */
function spread(dice: number, each: number): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    chances = [...chances, 0].map((chance, count) => chance * (1 - each) + (chances[count - 1] ?? 0) * each);
  }
  return chances;
}

/** The chance that unmodified dice leave at least one hit uncancelled. */
export function chanceToHit(attackDice: number, defenceDice: number): number {
  const evades = spread(defenceDice, 3 / 8);
  return sum(spread(attackDice, 4 / 8).flatMap((chance, hits) => evades.slice(0, hits).map((fewer) => chance * fewer)));
}
