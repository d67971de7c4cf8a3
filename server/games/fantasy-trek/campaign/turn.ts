import { times } from '../../../common/public/numbers.ts';
import { fightOn, joinBattle, playersIn, type ArrivingShip } from '../battle/fight.ts';
import type { Battle } from '../public/battle.ts';
import { isOut, LAST_TURN, placesOf, unitsAt, type Order, type Place } from '../public/campaign.ts';
import { applyOrders } from '../public/orders.ts';
import { BASE_CAPACITY, enemyOf, ofSide, SIDES, type ShipClass, type Side } from '../public/ships.ts';
import { applyBattle } from './aftermath.ts';
import { report, type Campaign, type CampaignRun } from './state.ts';
import { advanceWork } from './work.ts';

const FREIGHTERS_IN_A_CONVOY = 5;

const randomShips = (count: number, prefix: string, shipClass: ShipClass, side: Side): ArrivingShip[] =>
  times(count, (index) => ({
    id: prefix + (index + 1),
    side,
    class: shipClass,
    damage: 0,
    capacity: BASE_CAPACITY,
    random: true,
  }));

function startBattle(run: CampaignRun, kind: Battle['kind'], random: ArrivingShip[]): void {
  const { state, variant } = run;
  const at = state.scene!;
  const ships = [...SIDES.flatMap((side) => unitsAt(state, side, at)), ...random];
  run.emit(
    joinBattle({ kind, ships, caller: state.side, line: variant.line, where: variant.chart.name(at) }, run.dice),
  );
}

export function engageConvoy(run: CampaignRun): void {
  const enemy = enemyOf(run.state.side);
  const escorts = randomShips(run.state.escorts!, 'E', 'CA', enemy);
  startBattle(run, 'convoy', [...escorts, ...randomShips(FREIGHTERS_IN_A_CONVOY, 'FR', 'FR', enemy)]);
}

function openScene(run: CampaignRun, at: Place): void {
  run.emit({ type: 'scene-opened', at });
  const { state, dice, variant } = run;
  const enemy = enemyOf(state.side);
  const { raiders = 0, convoy, news } = variant.contact(state, at, dice);
  if (news) report(run, { news: [news] });
  if (convoy) {
    run.emit({ type: 'convoy-sighted', escorts: dice.roll(6, "the convoy's escort") <= 3 ? 1 : 2 });
    if (convoy === 'met') engageConvoy(run);
  } else if (raiders > 0 || unitsAt(state, enemy, at).length > 0) {
    startBattle(run, 'open', randomShips(raiders, 'R', 'CA', enemy));
  } else {
    variant.occupy?.(run, at);
    run.emit({ type: 'scene-closed' });
  }
}

export function giveOrders(run: CampaignRun, orders: Order[]): void {
  const { chart } = run.variant;
  const { ships, yards, side } = applyOrders(run.state, orders);
  const outward = (at: Place): number => chart.distance(chart.home[side], at);
  const pending = placesOf(ofSide([...ships, ...yards], side)).sort((a, b) => outward(a) - outward(b));
  run.emit({ type: 'ordered', orders, pending });
}

function endTurn(run: CampaignRun): void {
  advanceWork(run);
  const { state, variant } = run;
  const [first, second] = variant.sides;
  const next =
    state.side === first && !isOut(state, second)
      ? { turn: state.turn, side: second }
      : { turn: state.turn + 1, side: isOut(state, first) ? second : first };
  const result = variant.result(state, next.turn > LAST_TURN);
  run.emit(result ? { type: 'ended', result } : { type: 'turn-began', ...next });
}

export function automaticSides({ auto }: Campaign, battle: Battle): Side[] {
  const routine = playersIn(battle).length === 1;
  return SIDES.filter((side) => auto[side] === 'all' || (routine && auto[side] === 'routine'));
}

/** Plays the turn on until somebody has a choice to make. */
export function playOn(run: CampaignRun): void {
  while (run.state.pending && !run.state.result && !run.state.escorts) {
    const { battle, scene, pending } = run.state;
    if (battle?.over) {
      applyBattle(run, scene!, battle);
      run.emit({ type: 'scene-closed' });
    } else if (battle) {
      fightOn(run, automaticSides(run.state, battle));
      if (!run.state.battle?.over) return;
    } else if (pending[0]) openScene(run, pending[0]);
    else endTurn(run);
  }
}
