import type { Chance } from '../../engine/chance.ts';
import { refuse, type Refusal } from '../../common/public/outcome.ts';
import type { SeatId } from '../../engine/public/seat.ts';
import type { Report, ReportOf } from './commands.ts';
import { claim } from './contest.ts';
import { completeForces, readShips } from './forces.ts';
import { findShips } from './orders.ts';
import type { Run } from './run.ts';
import { idsOf, isFederation, playerSeats, prizesOf, type Ship, type State } from './state.ts';
import { stepIsReady } from './turn.ts';
import { callForWarp } from './warp.ts';

const MID_STEP = refuse('wrong-phase', 'Finish this step first, or undo back to the combat.');

export const pledgedPrizes = (state: State, seat: SeatId): Ship[] =>
  prizesOf(state, seat).filter(({ pledged }) => pledged);

export const takesDamageNow = ({ phase }: State): boolean => ['combat', 'warp', 'debrief'].includes(phase);

/** A prize may still be on the map, and one that blows up may harm ships that have left it. */
export const canBeHarmed = (state: State, { status }: Ship): boolean =>
  status === 'in-battle' || status === 'captured' || (status !== 'destroyed' && state.dishonoured.length > 0);

export const isUnclaimedWreck = ({ status, by, wasPrize }: Ship): boolean => status === 'destroyed' && !by && !wasPrize;

export const haveFought = (a: Ship, b: Ship): boolean => a.battle === b.battle && a.owner !== b.owner;

function changeForces(run: Run, { typed }: ReportOf<'setup'>, chance: Chance): Refusal | void {
  if (!run.state.fresh) return refuse('under-way', 'Forces can be changed only before the first report.');
  const seats = playerSeats(run.state.field);
  const given = readShips(typed, seats);
  if (!given.ok) return given;
  const kept = run.state.ships.filter(({ owner }) => !given.value.some((ship) => ship.owner === owner));
  const ships = completeForces([...given.value, ...kept], seats, chance);
  return ships.ok ? run.emit({ type: 'forces', ships: ships.value }) : ships;
}

function harm(run: Run, report: ReportOf<'damage' | 'destroy'>, ship: Ship, by?: Ship): Refusal | void {
  if (!takesDamageNow(run.state)) return MID_STEP;
  const creditsLater = report.type === 'destroy' && by && isUnclaimedWreck(ship);
  if (!creditsLater && !canBeHarmed(run.state, ship)) return refuse('out-of-play', `${ship.name} is ${ship.status}.`);
  if (by && !haveFought(by, ship))
    return refuse('no-such-foe', `${by.name} has not fought ${ship.name} in that battle.`);

  // A prize is worth nothing to whoever wrecks it.
  const credit = ship.wasPrize ? undefined : by?.id;
  if (report.type === 'destroy') return run.emit({ type: 'destroyed', ship: ship.id, by: credit });
  run.emit({ type: 'damaged', ship: ship.id, engines: report.engines, superstructure: report.superstructure });
  run.destroyIfWrecked(ship.id, credit);
}

function capture(run: Run, ship: Ship, by: Ship[]): Refusal | void {
  if (run.state.phase !== 'combat') return refuse('wrong-phase', 'Ships are captured on the table during combat.');
  const absent = [ship, ...by].find(({ status, battle }) => status !== 'in-battle' || battle !== ship.battle);
  if (absent) return refuse('out-of-play', `${absent.name} is not in that battle.`);
  if (by.some((captor) => isFederation(captor) === isFederation(ship)))
    return refuse('same-side', 'Only ships of the other side can capture it.');
  if (by.length > 1 && !isFederation(ship)) return refuse('no-contest', 'Name the one Federation ship that took it.');
  claim(run, { prizes: [ship.id], rivals: idsOf(run.state.ships.filter((other) => by.includes(other))) });
}

function reportOnShip(run: Run, report: Report & { ship: string }): Refusal | void {
  const others = 'by' in report ? [report.by ?? []].flat() : [];
  const found = findShips(run.state.ships, [report.ship, ...others], 'these ships');
  if (!found.ok) return found;
  const [ship, ...by] = found.value as [Ship, ...Ship[]];
  switch (report.type) {
    case 'damage':
    case 'destroy':
      return harm(run, report, ship, by[0]);
    case 'capture':
      return capture(run, ship, by);
    case 'reveal':
      if (ship.revealed || !isFederation(ship)) return refuse('known', `Everyone knows what ${ship.name} is.`);
      return run.emit({ type: 'revealed', ship: ship.id });
    case 'far':
      if (ship.status !== 'in-battle' || ship.warpOuts > 0)
        return refuse('always-rolls', 'Only a ship in the main battle can be clear of the gas.');
      return run.emit({ type: 'marked', ship: ship.id, mark: 'far', on: report.on });
    case 'marines':
      return run.emit({ type: 'marked', ship: ship.id, mark: 'marines', on: report.on });
  }
}

/** Writes what comes of one of Command's own lines. */
export function takeReport(run: Run, report: Report, chance: Chance): Refusal | void {
  const { state } = run;
  switch (report.type) {
    case 'setup':
      return changeForces(run, report, chance);
    case 'end-combat':
      return state.phase === 'combat' ? callForWarp(run) : refuse('wrong-phase', 'No combat is being played now.');
    case 'roll':
      return stepIsReady(state) ? undefined : refuse('wrong-phase', 'No roll is due now.');
    case 'close':
      return state.phase === 'debrief' ? run.enter('closed') : refuse('wrong-phase', 'A battle is still open.');
    case 'ruling': {
      const prizes = idsOf(pledgedPrizes(state, report.id));
      if (prizes.length === 0) return refuse('no-such-ruling', 'No such ruling is on offer.');
      return run.emit({ type: 'ruled', seat: report.id, prizes });
    }
    default:
      return reportOnShip(run, report);
  }
}
