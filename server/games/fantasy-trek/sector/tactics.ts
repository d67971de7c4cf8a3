import { least, sum } from '../../../common/public/numbers.ts';
import {
  boardingFault,
  commanded,
  damageToBoard,
  fighting,
  pointsOf,
  type Allocations,
  type Battle,
  type Allocation,
} from '../public/battle.ts';
import { enemyOf, type Side } from '../public/ships.ts';
import { computerAllocations, weakestFirst } from '../public/tactics.ts';

/** Fights a convoy for its freighters: escorts are destroyed, and freighters only hurt enough to be boarded. */
export function raidAllocations(battle: Battle, side: Side): Allocations {
  const convoy = fighting(battle, enemyOf(side));
  const escorts = convoy.filter((ship) => ship.class !== 'FR');
  const freighters = convoy.filter((ship) => ship.class === 'FR');
  const shots = freighters
    .filter((ship) => ship.damage < damageToBoard(ship))
    .map((ship) => ({ target: ship.id, points: pointsOf(ship) + damageToBoard(ship) - ship.damage }));
  const spare = 'spare';
  const allocations = computerAllocations(battle, side, [
    ...weakestFirst(escorts),
    ...shots,
    { target: spare, points: 0 },
  ]);

  const unclaimed = new Set(escorts.length === 0 ? freighters : []);
  for (const ship of commanded(battle, side)) {
    const shotsFired = Object.entries(allocations[ship.id]!.offence).filter(([target]) => target !== spare);
    const prize = [...unclaimed].find((freighter) => !boardingFault(ship, freighter));
    if (prize) unclaimed.delete(prize);
    const defence = pointsOf(ship) - sum(shotsFired.map(([, points]) => points));
    allocations[ship.id] = { defence, offence: Object.fromEntries(shotsFired), board: prize?.id };
  }
  return allocations;
}

/** Points are moved in steps of one pip of a cruiser's die. */
const STEP = 10;
/** A ship that rolls more than this can spare the rest, because no cruiser's roll then destroys it. */
const SAFE_DEFENCE = 50;
/** A cruiser that cannot survive fires all its points, so fire beyond its target's defence and this puts the target at risk. */
const SAFE_EXCESS = 30;

/**
 * For going first against a random fleet, whose nth ship will fire on the nth of ours with whatever it does not need
 * for defence. Fire on an attacker therefore shields its target, so spare points go where the cover is thinnest.
 */
export function coveringAllocations(battle: Battle, side: Side): Allocations {
  const ships = fighting(battle, side);
  const threats = fighting(battle, enemyOf(side))
    .filter((ship) => ship.class !== 'FR')
    .map(({ id }, index) => {
      const target = ships[index % ships.length]!;
      const defence = Math.min(pointsOf(target), SAFE_DEFENCE + target.damage);
      return { id, target, defence, margin: defence - target.damage, fire: 0 };
    });
  const allocations: Allocations = {};
  for (const ship of ships) {
    const allocation: Allocation = { defence: pointsOf(ship), offence: {} };
    const needed = threats.find(({ target }) => target === ship)?.defence ?? 0;
    while (allocation.defence - STEP >= needed) {
      const open = threats.filter(({ margin, fire }) => fire + STEP <= margin + SAFE_EXCESS);
      const threat = least(open, ({ margin, fire }) => margin + fire);
      if (!threat) break;
      threat.fire += STEP;
      allocation.offence[threat.id] = (allocation.offence[threat.id] ?? 0) + STEP;
      allocation.defence -= STEP;
    }
    allocations[ship.id] = allocation;
  }
  return allocations;
}
