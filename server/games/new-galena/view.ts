import type { Panel } from '../../engine/public/panel.ts';
import { COMMAND, type SeatId } from '../../engine/public/seat.ts';
import { counted, titled } from '../../common/public/words.ts';
import { unseal, waitingFor } from '../../engine/sealed-orders.ts';
import { briefing, HONOUR_RULE } from './briefing.ts';
import { lineOf } from './commands.ts';
import { desk } from './desk.ts';
import { describeOrder, promptFor } from './prompts.ts';
import { FEDERATION } from './public/field.ts';
import { isLost, result, scoreOf } from './score.ts';
import {
  battleName,
  seesSheet,
  KIND_LABELS,
  knowsMembers,
  MAIN_BATTLE,
  nameFor,
  playerSeats,
  prizesOf,
  shipOf,
  type Group,
  type Phase,
  type Ship,
  type State,
} from './state.ts';
import { speedOf } from './tables.ts';
import type { GroupView, Sheet, ShipView, SideView, View } from './view-types.ts';

const STEPS: Record<Phase, string> = {
  combat: 'Move and fire on the map',
  warp: 'Who tries for warp?',
  groups: 'The convoy splits up',
  pursue: 'Who gives chase?',
  chase: 'The chase',
  engage: 'Fight or leave',
  pledge: 'A contested prize',
  debrief: 'The fighting is over',
  closed: 'The game is over',
};

function sheetOf(ship: Ship): Sheet {
  const { name, kind, warp, power, superstructure, engineDamage, structureDamage } = ship;
  const { leader, marines, far, failed, warpOuts, prizes } = ship;
  const traits = [
    leader && 'leader',
    marines && 'marines',
    far && 'clear of the gas',
    prizes > 0 && counted(prizes, 'prize'),
  ];
  const summary = [`Class ${ship.class} ${KIND_LABELS[kind]}`, ...traits.filter(Boolean)].join(', ');
  const figures = {
    class: ship.class,
    warp,
    power,
    superstructure,
    engineDamage,
    structureDamage,
    speed: speedOf(ship),
  };
  return { name, kind, ...figures, leader, marines, far, failed, warpOuts, prizes, summary };
}

function shipView(state: State, seat: SeatId, ship: Ship): ShipView {
  // Were one group seen to escape while another is still being chased, that would tell who was in it.
  const inSecretGroup = state.groups.some((group) => group.ships.includes(ship.id) && !knowsMembers(seat, group));
  const status = inSecretGroup ? 'in-warp' : ship.status;
  const fate = titled(status) + (ship.by ? ` by ${nameFor(seat, shipOf(state, ship.by))}` : '');
  return {
    id: ship.id,
    owner: ship.owner,
    name: nameFor(seat, ship),
    status,
    where: status === 'in-battle' ? battleName(ship.battle) : fate,
    ...(status === 'in-battle' && { battle: ship.battle }),
    by: ship.by,
    ...(ship.revealed && { shown: KIND_LABELS[ship.kind] }),
    ...(seesSheet(seat, ship) && { sheet: sheetOf(ship) }),
  };
}

function sideView(state: State, side: SeatId, seen: ShipView[], withScore: boolean): SideView {
  const own = state.ships.filter(({ owner }) => owner === side);
  const escaped = seen.filter(({ status }) => status === 'escaped');
  return {
    seat: side,
    label: titled(side),
    count: (side === FEDERATION ? escaped : prizesOf(state, side)).length,
    lostShip: own.some(isLost),
    failedWarp: own.some(({ failed }) => failed),
    inPursuitBattle: own.some(({ status, battle }) => status === 'in-battle' && battle !== MAIN_BATTLE),
    awaited: waitingFor(state.orders).includes(side),
    ...(state.dishonoured.includes(side) && { standing: 'Dishonoured' }),
    ...(withScore && side !== FEDERATION && { score: scoreOf(state, side) }),
  };
}

function groupView(seat: SeatId, group: Group): GroupView {
  const uncaught = group.settled ? 'escaped' : 'fleeing';
  return {
    number: group.number,
    ...(knowsMembers(seat, group) && { ships: group.ships }),
    pursuers: group.pursuers,
    outcome: group.catchers.length > 0 ? 'caught' : uncaught,
  };
}

export function view(state: State, seat: SeatId): View {
  const isCommand = seat === COMMAND;
  const speaksFor = (other: SeatId): boolean => isCommand || other === seat;
  const ships = state.ships.map((ship) => shipView(state, seat, ship));
  // A running score would tell a captor what kind of ship he has taken.
  const withScores = isCommand || state.phase === 'closed';
  return {
    turn: state.turn,
    phase: state.phase,
    step: STEPS[state.phase],
    field: state.field,
    briefing: briefing(state, seat),
    disclosed: state.dishonoured.length > 0 ? [HONOUR_RULE] : [],
    battles: state.battles.map((id) => ({ id, name: battleName(id) })),
    ships,
    sides: playerSeats(state.field).map((side) => sideView(state, side, ships, withScores)),
    report: state.report ? { ...state.report, ...(state.groups.length > 0 && { groups: state.groups.length }) } : null,
    groups: state.groups.map((group) => groupView(seat, group)),
    prompts: waitingFor(state.orders)
      .filter(speaksFor)
      .map((awaited) => promptFor(state, awaited)),
    sealed: unseal(state.orders)
      .filter(([author]) => speaksFor(author))
      .map(([author, order]) => ({ seat: author, line: lineOf(order), text: describeOrder(state, seat, order) })),
    result: result(state) ?? null,
    ...(isCommand && { desk: desk(state) }),
  };
}

export function panel(tableView: View, seat: SeatId): Panel {
  const side = tableView.sides.find((other) => other.seat === seat)!;
  return {
    greens: Math.min(10, side.count),
    shields: side.lostShip,
    primary: side.failedWarp,
    secondary: side.inPursuitBattle,
    torpedoes: side.awaited,
    pegged: 'greens',
    ...(tableView.result?.winners.includes(seat) && { mood: 'victory' }),
  };
}
