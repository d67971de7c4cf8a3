import {
  withAllocations,
  type Allocations,
  type Battle,
  type Combatant,
  type Entry,
  type Shot,
  type VolleyRow,
} from '../public/battle.ts';
import { bySide, enemyOf, idsOf, listIds, ofSide, SIDE_NAMES, SIDES, type Side } from '../public/ships.ts';
import { tossMoment, volleyMoment } from './moments.ts';

export type BattleEvent =
  | { type: 'battle-joined'; battle: Battle; toss: number; where?: string }
  | { type: 'rolled'; faces: Record<string, number> }
  | { type: 'allocated'; allocations: Allocations }
  | { type: 'delegated'; side: Side }
  | { type: 'volley'; volley: number; rows: VolleyRow[] }
  | { type: 'battle-ended'; winner?: Side };

/** Reserves step into the gaps, in list order. A yard, or a convoy's freighters, fight beside the line. */
export function fillLine(ships: Combatant[], line = Infinity): Combatant[] {
  const beside = (ship: Combatant): boolean => ship.class === 'SY' || ship.class === 'FR';
  const inLine = (ship: Combatant): boolean => ship.status === 'fighting' && !beside(ship);
  const gaps = bySide((side) => line - ofSide(ships, side).filter(inLine).length);
  return ships.map((ship) => {
    const stepsUp = ship.status === 'reserve' && (beside(ship) || gaps[ship.side]-- > 0);
    return stepsUp ? { ...ship, status: 'fighting' } : ship;
  });
}

/** A ship before it rolls. Every field is present, as copying an object is several times slower when it gains one. */
export function beforeRoll(
  { id, side, class: shipClass, damage, capacity, status }: Combatant,
  random?: true,
): Combatant {
  return { id, side, class: shipClass, damage, capacity, status, random, roll: undefined, allocation: undefined };
}

function afterVolley(battle: Battle, rows: readonly VolleyRow[]): Battle {
  const rowFor = new Map(rows.map((row) => [row.id, row]));
  const ships = battle.ships.map((ship) =>
    rowFor.has(ship.id) ? beforeRoll(rowFor.get(ship.id)!, ship.random) : ship,
  );
  return {
    ...battle,
    volley: battle.volley + 1,
    first: enemyOf(battle.first),
    ships: fillLine(ships, battle.line),
    boarded: SIDES.filter((side) => rows.some((row) => row.side === side && row.board)),
    shots: battle.ships.flatMap(({ id, allocation }) =>
      Object.keys(allocation?.offence ?? {}).map((at): Shot => [id, at]),
    ),
  };
}

export function evolveBattle(before: Battle | undefined, event: BattleEvent): Battle {
  if (event.type === 'battle-joined') return event.battle;
  const battle = before!;
  switch (event.type) {
    case 'rolled': {
      const { faces } = event;
      return {
        ...battle,
        ships: battle.ships.map((ship) => (faces[ship.id] ? { ...ship, roll: faces[ship.id] } : ship)),
      };
    }
    case 'allocated':
      return withAllocations(battle, event.allocations);
    case 'delegated':
      return { ...battle, delegated: [...battle.delegated, event.side] };
    case 'volley':
      return afterVolley(battle, event.rows);
    case 'battle-ended':
      return { ...battle, over: { winner: event.winner } };
  }
}

function volleyText(rows: readonly VolleyRow[]): string {
  const fates = (['destroyed', 'captured'] as const).flatMap((fate) => {
    const ships = rows.filter((row) => row.status === fate);
    return ships.length > 0 ? [`${listIds(idsOf(ships))} ${fate}`] : [];
  });
  const hits = rows
    .filter((row) => row.hit > 0 && row.status === 'fighting')
    .map(({ id, hit }) => `${id} takes ${hit}`);
  return [...fates, ...hits].join('; ') || 'no damage';
}

function outcomeText(battle: Battle, winner: Side | undefined): string {
  if (winner) return `The ${SIDE_NAMES[winner]} side wins the battle.`;
  return battle.kind === 'convoy' ? 'The convoy action ends.' : 'The battle is drawn.';
}

/** Only a `staged` battle has moments. */
export function tellBattle(event: BattleEvent, battle: Battle, staged: boolean): Entry[] {
  switch (event.type) {
    case 'battle-joined': {
      const fleets = SIDES.map((side) => listIds(idsOf(ofSide(battle.ships, side)))).join(' against ');
      const toss = `The toss is ${event.toss}, so the ${SIDE_NAMES[battle.first]} side must show its hand first.`;
      const where = event.where ? ` at ${event.where}` : '';
      const staging = staged && { moment: tossMoment(battle), toss: event.toss };
      return [{ type: event.type, text: `Battle${where}: ${fleets}. ${toss}`, cue: 'red-alert', ...staging }];
    }
    case 'delegated':
      return [{ type: 'news', text: `The ${SIDE_NAMES[event.side]} side lets this battle resolve itself.` }];
    case 'volley': {
      const { type, volley, rows } = event;
      const staging = staged && { moment: volleyMoment(battle, rows), shots: battle.shots };
      return [{ type, text: `Volley ${volley}: ${volleyText(rows)}.`, rows, ...staging }];
    }
    case 'battle-ended':
      return [{ type: event.type, text: outcomeText(battle, event.winner) }];
    default:
      return [];
  }
}
