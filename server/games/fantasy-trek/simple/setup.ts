import { rollEach, type Dice } from '../../../engine/dice.ts';
import type { Line } from '../../../engine/public/line.ts';
import { sum } from '../../../common/public/numbers.ts';
import { accept, type Outcome } from '../../../common/public/outcome.ts';
import type { SetupContext } from '../../../engine/ruleset.ts';
import { damageFault, draftTerms, finishTerms, TERMS_LINES, type Terms, type TermsDraft } from '../battle/terms.ts';
import { readSetup, type SetupLines } from '../duel.ts';
import type { Fleets } from '../public/battle.ts';
import { FLEET_CLASSES, initial, MAX_FLEET, SIDES, type Ship, type ShipClass, type Side } from '../public/ships.ts';

export interface Opening {
  fleets: Fleets;
  terms: Terms;
  /** How long a timed battle lasts. */
  minutes?: number;
}

const MAX_MINUTES = 60;
const CHOICES = [...FLEET_CLASSES, 'random'] as const;

export const SETUP_LINES: SetupLines<TermsDraft & Omit<Opening, 'terms'>> = {
  ...TERMS_LINES,
  minutes: {
    example: `minutes 3 (from 1 to ${MAX_MINUTES})`,
    read: (words, draft) => (draft.minutes = words.number(1, MAX_MINUTES)),
  },
  ships: {
    example: `ships klingon CA CA DD (1 to ${MAX_FLEET} of ${CHOICES.join(', ')})`,
    read(words, draft) {
      const side = words.oneOf(SIDES);
      const names = words.rest();
      const classes = names.flatMap((name) => CHOICES.filter((choice) => choice.toLowerCase() === name));
      words.require(classes.length === names.length && classes.length >= 1 && classes.length <= MAX_FLEET);
      draft.fleets[side] = classes;
    },
  },
};

const roster = (fleets: Fleets): { id: string; side: Side; chosen: Fleets[Side][number] }[] =>
  SIDES.flatMap((side) => fleets[side].map((chosen, index) => ({ id: `${initial(side)}${index + 1}`, side, chosen })));

export function setup(lines: readonly Line[], context: SetupContext): Outcome<Opening> {
  const fleets: Fleets = { federation: ['CA'], klingon: ['CA'] };
  const draft: TermsDraft & Omit<Opening, 'terms'> = { ...draftTerms(), fleets };
  const fault = readSetup(lines, SETUP_LINES, draft);
  const terms = finishTerms(draft, context);
  return fault ?? damageFault(terms, roster(fleets)) ?? accept({ fleets, terms, minutes: draft.minutes });
}

/** Rule 1. The chart has two classes at each end and one for every total between. */
function randomClass(dice: Dice, id: string): ShipClass {
  const total = sum(rollEach(dice, 6, [`the class of ${id}`, `the class of ${id}`]));
  if (total === 2) return dice.roll(6, `whether ${id} is a satellite or a freighter`) <= 3 ? 'DS' : 'FR';
  if (total === 12) return dice.roll(6, `whether ${id} is a starbase or a base station`) <= 3 ? 'STB' : 'BS';
  return FLEET_CLASSES[total - 1]!;
}

export const startingShips = ({ fleets, terms }: Opening, dice: Dice): Ship[] =>
  roster(fleets).map(({ id, side, chosen }) => ({
    id,
    side,
    class: chosen === 'random' ? randomClass(dice, id) : chosen,
    damage: terms.damage[id] ?? 0,
    capacity: terms.capacity[side],
  }));
