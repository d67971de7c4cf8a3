import {
  boardingFault,
  commanded,
  fighting,
  incomingFire,
  pointsOf,
  SHIELDS_DOWN,
  type Allocations,
  type Battle,
  type Combatant,
} from './battle.ts';
import { CLASSES, enemyOf, hullLeft, type Side } from './ships.ts';

/** How much offence to put on each target, most wanted first. */
export type FirePlan = { target: string; points: number }[];

const pointsToDestroy = (ship: Combatant): number => (ship.allocation?.defence ?? 0) + hullLeft(ship);

export const weakestFirst = (enemies: readonly Combatant[]): FirePlan =>
  enemies.map((ship) => ({ target: ship.id, points: pointsToDestroy(ship) })).sort((a, b) => a.points - b.points);

function defenceFor(ship: Combatant, fire: number, goesFirst: boolean): number {
  const points = pointsOf(ship);
  if (goesFirst || ship.class === 'FR') return points;
  const doomed = ship.damage + fire - points >= ship.capacity;
  return doomed ? 0 : Math.min(points, fire);
}

/** Spends `points` on the plan and strikes off what is done. The last target takes whatever remains. */
function fireAlong(plan: FirePlan, points: number): Record<string, number> {
  const offence: Record<string, number> = {};
  for (let left = points; left > 0;) {
    const shot = plan[0]!;
    const spent = plan.length === 1 ? left : Math.min(left, shot.points);
    offence[shot.target] = (offence[shot.target] ?? 0) + spent;
    left -= spent;
    shot.points -= spent;
    if (shot.points <= 0 && plan.length > 1) plan.shift();
  }
  return offence;
}

/** Rule 8, for every ship that the side has in the line. A player's ships pool their fire along `plan`. */
export function computerAllocations(battle: Battle, side: Side, plan?: FirePlan): Allocations {
  const enemies = fighting(battle, enemyOf(side));
  const fire = incomingFire(battle);
  const pool = plan?.map((shot) => ({ ...shot })) ?? weakestFirst(enemies);
  const allocations: Allocations = {};
  let randomShips = 0;
  for (const ship of fighting(battle, side)) {
    const defence = defenceFor(ship, fire.get(ship.id) ?? 0, battle.first === side);
    const targets = ship.random ? [{ target: enemies[randomShips++ % enemies.length]!.id, points: 0 }] : pool;
    allocations[ship.id] = { defence, offence: fireAlong(targets, pointsOf(ship) - defence) };
  }
  return allocations;
}

/** The ready-made plans that a page offers a person. */
export type Stance = 'guard' | 'advised' | 'attack';

/** A ship that has yet to roll is reckoned to defend with this face. */
const LIKELY_ROLL = 4;
/** Fire ties up the defence of whoever goes second, so going first is no reason to hold it all back. */
const FIRST_FIRE_SHARE = 0.5;

/** For the ships that the side's player commands. The advice also boards, where it can see that the boarder survives. */
export function stanceAllocations(battle: Battle, side: Side, stance: Stance): Allocations {
  const ships = commanded(battle, side);
  const fire = incomingFire(battle);
  const goesFirst = battle.first === side;
  const enemies = new Set(fighting(battle, enemyOf(side)));
  const boards = new Map<Combatant, string>();
  for (const ship of stance === 'advised' && !goesFirst ? ships : []) {
    const hit = Math.max(0, (fire.get(ship.id) ?? 0) - pointsOf(ship));
    const prize = hit + SHIELDS_DOWN < hullLeft(ship) && [...enemies].find((enemy) => !boardingFault(ship, enemy));
    if (!prize) continue;
    boards.set(ship, prize.id);
    enemies.delete(prize);
  }

  const plan = weakestFirst(
    [...enemies].map((enemy) => ({
      ...enemy,
      allocation: enemy.allocation ?? { defence: LIKELY_ROLL * CLASSES[enemy.class].multiplier, offence: {} },
    })),
  );
  function defenceOf(ship: Combatant): number {
    if (stance === 'guard' || plan.length === 0) return pointsOf(ship);
    if (stance === 'attack') return 0;
    if (goesFirst) return Math.floor(pointsOf(ship) * (1 - FIRST_FIRE_SHARE));
    return defenceFor(ship, fire.get(ship.id) ?? 0, false);
  }
  return Object.fromEntries(
    ships.map((ship) => {
      const [defence, board] = [defenceOf(ship), boards.get(ship)];
      return [ship.id, { defence, offence: fireAlong(plan, pointsOf(ship) - defence), board }];
    }),
  );
}
