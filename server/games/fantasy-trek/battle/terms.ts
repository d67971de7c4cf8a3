import { refuse, type Refusal } from '../../../common/public/outcome.ts';
import type { SetupContext, Tallies } from '../../../engine/ruleset.ts';
import type { SetupLines } from '../duel.ts';
import { earn, experience, pastOf, rankAt, type Past } from '../public/experience.ts';
import { BASE_CAPACITY, bySide, SIDES, type Side } from '../public/ships.ts';

const MAX_CAPACITY = 99;

/** What is fixed at set-up for every Simple Combat battle of a game. */
export interface Terms {
  capacity: Record<Side, number>;
  /** The one person, in a game against the computer. */
  solo?: Side;
  /** Damage that ships start with. */
  damage: Record<string, number>;
  /** Missing from the games that the first release stored. */
  past?: Past;
}

export interface TermsDraft {
  capacity: Partial<Record<Side, number>>;
  rankBonus: boolean;
  solo?: Side;
  damage: Record<string, number>;
}

export const draftTerms = (): TermsDraft => ({ capacity: {}, rankBonus: true, damage: {} });

export const TERMS_LINES: SetupLines<TermsDraft> = {
  capacity: {
    example: `capacity klingon 25 (from 1 to ${MAX_CAPACITY})`,
    read: (words, draft) => (draft.capacity[words.oneOf(SIDES)] = words.number(1, MAX_CAPACITY)),
  },
  'rank-bonus': {
    example: 'rank-bonus off',
    read: (words, draft) => (draft.rankBonus = words.oneOf(['on', 'off']) === 'on'),
  },
  solo: {
    example: 'solo klingon',
    read: (words, draft) => (draft.solo = words.oneOf(SIDES)),
  },
  damage: {
    example: 'damage K1 10',
    read(words, draft) {
      const id = words.next().toUpperCase();
      words.require(/^[FK]Y?\d+$/.test(id));
      draft.damage[id] = words.number(0, MAX_CAPACITY);
    },
  },
};

export function finishTerms(draft: TermsDraft, { players, computers }: SetupContext): Terms {
  const bonus = (side: Side): number => (draft.rankBonus ? rankAt(experience(players[side]?.tallies ?? {})).bonus : 0);
  const people = SIDES.filter((side) => !(side in computers));
  const solo = draft.solo ?? (people.length === 1 ? people[0] : undefined);
  const capacity = bySide((side) => draft.capacity[side] ?? BASE_CAPACITY + bonus(side));
  return { capacity, solo, damage: draft.damage, past: pastOf(players) };
}

export function damageFault(terms: Terms, ships: readonly { id: string; side: Side }[]): Refusal | undefined {
  for (const [id, damage] of Object.entries(terms.damage)) {
    const ship = ships.find((each) => each.id === id);
    if (!ship) return refuse('no-such-ship', `There is no ${id} to start with damage.`);
    if (damage >= terms.capacity[ship.side]) return refuse('too-much-damage', `${damage} damage would destroy ${id}.`);
  }
  return undefined;
}

export const termsLines = ({ capacity, solo, damage }: Terms): string[] => [
  ...SIDES.filter((side) => capacity[side] !== BASE_CAPACITY).map((side) => `capacity ${side} ${capacity[side]}`),
  ...(solo ? [`solo ${solo}`] : []),
  ...Object.entries(damage).map(([id, points]) => `damage ${id} ${points}`),
];

/** Counts one finished battle for each of the sides whose own ships were in it. */
export function countBattle(
  before: Record<Side, Tallies>,
  sides: readonly Side[],
  terms: Terms,
): Record<Side, Tallies> {
  const againstPerson = sides.length === SIDES.length && !terms.solo;
  const earnings = { simpleBattles: 1, ...(againstPerson && { simpleBattlesAgainstPeople: 1 }) };
  return bySide((side) => (sides.includes(side) ? earn(before[side], earnings) : before[side]));
}
