import type { Line } from '../../../engine/public/line.ts';
import { times } from '../../../common/public/numbers.ts';
import { accept, refuse, type Outcome, type Refusal } from '../../../common/public/outcome.ts';
import type { SetupContext } from '../../../engine/ruleset.ts';
import { damageFault, draftTerms, finishTerms, TERMS_LINES, type Terms, type TermsDraft } from '../battle/terms.ts';
import { readSetup, wordsOf, type SetupLines } from '../duel.ts';
import {
  isOut,
  LAST_TURN,
  placesOf,
  unitsAt,
  type FleetShip,
  type Place,
  type Position,
  type Yard,
} from '../public/campaign.ts';
import { ofSide, SIDES, type Side } from '../public/ships.ts';
import { prefixOf } from './state.ts';
import type { Variant } from './variant.ts';

const STARTING_FLEET = 6;

export interface Opening<Front> {
  terms: Terms;
  position: Position<Front>;
  /** The lines that set out a game in progress. */
  layout: string[];
}

interface Draft<Front> extends TermsDraft {
  turn: number;
  side?: Side;
  /** Where each ship starts. */
  fleets: Partial<Record<Side, Place[]>>;
  yards: { side: Side; at: Place }[];
  front: Front;
}

export function setupLines<Front>({ chart, maxShips, setupLines }: Variant<Front>): SetupLines<Draft<Front>> {
  return {
    ...TERMS_LINES,
    ...setupLines,
    turn: {
      example: `turn 43 klingon (from 1 to ${LAST_TURN}; the side is optional)`,
      read(words, draft) {
        draft.turn = words.number(1, LAST_TURN);
        if (words.left > 0) draft.side = words.oneOf(SIDES);
      },
    },
    fleet: {
      example: `fleet klingon 6 ${chart.home.klingon} (at most ${maxShips} ships a side)`,
      read(words, draft) {
        const side = words.oneOf(SIDES);
        const fleet = (draft.fleets[side] ??= []);
        const count = words.number(0, maxShips - fleet.length);
        const at = words.left > 0 ? words.next(chart.read) : chart.home[side];
        fleet.push(...times(count, () => at));
      },
    },
    yard: {
      example: `yard klingon ${chart.home.klingon} (one yard in a place)`,
      read(words, { yards }) {
        const yard = { side: words.oneOf(SIDES), at: words.next(chart.read) };
        words.require(yards.every(({ at }) => at !== yard.at));
        yards.push(yard);
      },
    },
  };
}

export const newShip = (id: string, side: Side, at: Place, terms: Terms): FleetShip => ({
  id,
  side,
  class: 'CA',
  damage: 0,
  capacity: terms.capacity[side],
  at,
});

export const newYard = (id: string, side: Side, at: Place, terms: Terms): Yard => ({
  ...newShip(id, side, at, terms),
  class: 'SY',
  progress: 0,
});

function layOut<Front>(variant: Variant<Front>, draft: Draft<Front>, terms: Terms): Position<Front> {
  const withDamage = <Unit extends FleetShip>(unit: Unit): Unit => ({ ...unit, damage: terms.damage[unit.id] ?? 0 });
  const ships = SIDES.flatMap((side) => {
    const places = draft.fleets[side] ?? times(STARTING_FLEET, () => variant.chart.home[side]);
    return places.map((at, index) => withDamage(newShip(prefixOf(side, 'ship') + (index + 1), side, at, terms)));
  });
  const yards = SIDES.flatMap((side) =>
    ofSide(draft.yards, side).map(({ at }, index) =>
      withDamage(newYard(prefixOf(side, 'yard') + (index + 1), side, at, terms)),
    ),
  );
  const position = { turn: draft.turn, side: variant.sides[0], ships, yards, works: [], front: draft.front };
  return { ...position, side: draft.side ?? variant.sides.find((side) => !isOut(position, side)) ?? position.side };
}

function layoutFault(position: Position): Refusal | undefined {
  if (isOut(position, position.side)) return refuse('no-forces', 'The side that moves first needs a ship or a yard.');
  const shared = placesOf([...position.ships, ...position.yards]).find((at) =>
    SIDES.every((side) => unitsAt(position, side, at).length > 0),
  );
  return shared ? refuse('shared-place', `Both sides cannot start at ${shared}.`) : undefined;
}

export function setup<Front>(
  variant: Variant<Front>,
  lines: readonly Line[],
  context: SetupContext,
): Outcome<Opening<Front>> {
  const yards = variant.startsWithYard ? SIDES.map((side) => ({ side, at: variant.chart.home[side] })) : [];
  const draft: Draft<Front> = { ...draftTerms(), turn: 1, fleets: {}, yards, front: variant.newFront() };
  const unread = readSetup(lines, setupLines(variant), draft);
  if (unread) return unread;
  const terms = finishTerms(draft, context);
  const position = layOut(variant, draft, terms);
  const layout = lines.filter(({ words }) => !(words[0]! in TERMS_LINES)).map((line) => wordsOf(line).join(' '));
  const fault =
    damageFault(terms, [...position.ships, ...position.yards]) ??
    layoutFault(position) ??
    variant.setupFault?.(position);
  return fault ?? accept({ terms, position, layout });
}
