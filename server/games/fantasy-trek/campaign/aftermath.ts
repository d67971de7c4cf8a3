import type { Battle, Combatant } from '../public/battle.ts';
import { isOut, ofSideAt, unitsAt, type FleetShip, type Place } from '../public/campaign.ts';
import { atRest } from '../public/orders.ts';
import { enemyOf, idsOf, isLost, listIds, ofSide, SIDE_NAMES, SIDES, type Side } from '../public/ships.ts';
import { newShip } from './setup.ts';
import { nextId, report, type CampaignRun } from './state.ts';

function applyLosses(run: CampaignRun, battle: Battle): void {
  const own = battle.ships.filter((ship) => !ship.random);
  const damageOf = new Map(own.filter((ship) => !isLost(ship)).map((ship) => [ship.id, ship.damage]));
  const damaged = <Unit extends FleetShip>(units: Unit[]): Unit[] =>
    units.flatMap((unit) => {
      const damage = damageOf.get(unit.id) ?? unit.damage;
      return damage === unit.damage ? [] : [{ ...unit, damage }];
    });
  const gone = idsOf(own.filter(isLost));
  const news = gone.length > 0 ? [`Lost: ${listIds(gone)}.`] : [];
  report(run, { ships: damaged(run.state.ships), yards: damaged(run.state.yards), gone, news });
}

/** Takes a prize or a random survivor into a side's fleet under a new name, if the fleet has room. */
function addToFleet(run: CampaignRun, ship: Combatant, side: Side, at: Place): string | undefined {
  const { state, variant } = run;
  if (ofSide(state.ships, side).length >= variant.maxShips || ship.damage >= state.terms.capacity[side])
    return undefined;
  const recruit = { ...newShip(nextId(state, side, 'ship'), side, at, state.terms), damage: ship.damage };
  report(run, { ships: [recruit], news: [`${ship.id} joins the ${SIDE_NAMES[side]} fleet as ${recruit.id}.`] });
  return recruit.id;
}

/** Prizes go back with the ships that took them. */
function fallBack(run: CampaignRun, at: Place, prizes: string[], origin: Place): void {
  const ships = ofSideAt(run.state.ships, run.state.side, at)
    .filter((ship) => ship.from || prizes.includes(ship.id))
    .map((ship) => ({ ...atRest(ship), at: ship.from ?? origin }));
  if (ships.length > 0)
    report(run, { ships, news: [`Falling back from ${run.variant.chart.name(at)}: ${listIds(idsOf(ships))}.`] });
}

/** Carries a finished battle's losses, prizes and survivors over to the map. */
export function applyBattle(run: CampaignRun, at: Place, battle: Battle): void {
  const { state: before, variant } = run;
  const enemy = enemyOf(before.side);
  const winner = battle.over?.winner;
  applyLosses(run, battle);

  const prizes = new Map<string, string>();
  for (const ship of battle.ships) {
    const kept = ship.status === 'captured' && ship.class !== 'FR' && winner !== ship.side;
    const id = kept && addToFleet(run, ship, enemyOf(ship.side), at);
    if (id) prizes.set(ship.id, id);
  }
  if (!isOut(before, enemy) && variant.keepsRaiders?.(before, enemy, at))
    for (const ship of battle.ships) if (ship.random && !isLost(ship)) addToFleet(run, ship, enemy, at);

  const origin = ofSideAt(before.ships, before.side, at).find((ship) => ship.from)?.from;
  if (!winner && battle.kind === 'open' && origin) fallBack(run, at, [...prizes.values()], origin);
  variant.afterBattle(run, { at, battle, prizes });
  if (winner === before.side && unitsAt(run.state, enemy, at).length === 0) variant.occupy?.(run, at);
  for (const side of SIDES)
    if (isOut(run.state, side) && !isOut(before, side))
      report(run, { news: [`The ${SIDE_NAMES[side]} side is out: it has no ship or yard left.`] });
}
