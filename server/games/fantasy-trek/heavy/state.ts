import { sum } from '../../../common/public/numbers.ts';
import type { Result } from '../../../engine/public/seat.ts';
import { callForOrders, hasSealed, seal, type SealedOrders } from '../../../engine/sealed-orders.ts';
import { tellResult, type Ended } from '../duel.ts';
import type { Entry } from '../public/battle.ts';
import { helmLine, rangeBetween, type Helm, type Pose } from '../public/flight.ts';
import { describePower, weaponsIn, type Cruiser, type Engagement, type Phase, type Power } from '../public/heavy.ts';
import { freshSheet } from '../public/sheet.ts';
import { bySide, enemyOf, SIDE_NAMES, SIDES, type Side } from '../public/ships.ts';
import { afterLosses } from './damage.ts';
import { salvoMoment, salvoText, type Salvo } from './fire.ts';
import type { Opening } from './lines.ts';

export interface State extends Engagement, Pick<Opening, 'past'> {
  phase: Phase;
  orders: SealedOrders<Helm | Power>;
  /** A side has asked to roll its own dice for this turn's fire. */
  rollsLater?: boolean;
  /** In the `fire` phase, the salvos that have been rolled so far. */
  salvos?: Partial<Record<Side, Salvo>>;
  result?: Result;
}

export type Event =
  | { type: 'sealed'; side: Side; order: Helm | Power; rollsLater?: true }
  | { type: 'orders-opened'; orders: Record<Side, Power> }
  | { type: 'salvo-rolled'; side: Side; salvo: Salvo }
  | { type: 'moved'; helms: Record<Side, Helm>; poses: Record<Side, Pose> }
  | { type: 'rolled'; side: Side; faces: number[] }
  | { type: 'fired'; orders: Record<Side, Power>; salvos: Record<Side, Salvo> }
  | { type: 'battery-used'; side: Side }
  | { type: 'turn-began'; turn: number }
  | Ended;

export const start = ({ options, poses, past }: Opening): State => ({
  turn: 1,
  options,
  past,
  ships: bySide((side) => ({ pose: poses[side], sheet: freshSheet(), resting: [] })),
  phase: 'roll',
  orders: callForOrders(SIDES),
});

export function awaiting({ result, phase, ships, orders, salvos }: State): Side[] {
  if (result) return [];
  if (phase === 'fire') return SIDES.filter((side) => !salvos?.[side]);
  return SIDES.filter((side) => (phase === 'roll' ? !ships[side].power : !hasSealed(orders, side)));
}

const withShip = (state: State, side: Side, change: Partial<Cruiser>): State => ({
  ...state,
  ships: { ...state.ships, [side]: { ...state.ships[side], ...change } },
});

const afterFire = ({ pose, sheet }: Cruiser, power: Power, { losses }: Salvo): Cruiser => ({
  pose: { ...pose, speed: pose.speed + power.accelerate },
  sheet: afterLosses(sheet, losses),
  resting: weaponsIn(power).filter((weapon) => !weapon.endsWith('disruptor')),
});

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'sealed':
      return {
        ...state,
        orders: seal(state.orders, event.side, event.order),
        rollsLater: state.rollsLater ?? event.rollsLater,
      };
    case 'orders-opened':
      return { ...state, phase: 'fire' };
    case 'salvo-rolled':
      return { ...state, salvos: { ...state.salvos, [event.side]: event.salvo } };
    case 'moved': {
      const ships = bySide((side) => ({ ...state.ships[side], pose: event.poses[side] }));
      return { ...state, ships, phase: 'roll', orders: callForOrders(SIDES) };
    }
    case 'rolled': {
      const rolled = withShip(state, event.side, { power: sum(event.faces) });
      return awaiting(rolled).length > 0 ? rolled : { ...rolled, phase: 'power' };
    }
    case 'fired': {
      const ships = bySide((side) => afterFire(state.ships[side], event.orders[side], event.salvos[enemyOf(side)]));
      return { ...state, ships, orders: callForOrders(SIDES), rollsLater: undefined, salvos: undefined };
    }
    case 'battery-used': {
      const sheet = afterLosses(state.ships[event.side].sheet, [{ facing: 'ventral', part: 'battery', boxes: 1 }]);
      return withShip(state, event.side, { sheet });
    }
    case 'turn-began':
      return { ...state, turn: event.turn, phase: 'helm' };
    case 'ended':
      return { ...state, result: event.result };
  }
}

export const turnEntry = (turn: number): Entry => ({ type: 'turn', text: `Turn ${turn}` });

const news = (text: string): Entry => ({ type: 'news', text });

const tellOrders = (orders: Record<Side, Power>): Entry[] =>
  SIDES.map((side) => news(`${SIDE_NAMES[side]} power goes to ${describePower(orders[side])}.`));

/** A sealed order is told to nobody until both are in. */
export function tell(event: Event, { phase, ships }: State): Entry[] {
  switch (event.type) {
    case 'sealed':
    case 'salvo-rolled':
      return [];
    case 'orders-opened':
      return tellOrders(event.orders);
    case 'moved': {
      const title = `Both ships move: range ${rangeBetween(event.poses.federation, event.poses.klingon)}`;
      const [first, second] = SIDES.map((side) => {
        const { x, y, level, course, speed } = event.poses[side];
        const pose = `(${x}, ${y}) level ${level}, course ${String(course).padStart(3, '0')}, speed ${speed}`;
        return news(`${SIDE_NAMES[side]} ${helmLine(event.helms[side])}: ${pose}.`);
      });
      return [first!, { ...second!, moment: { kind: 'news', art: 'jump', inScene: true, title } }];
    }
    case 'rolled': {
      const { side, faces } = event;
      const text = `The ${SIDE_NAMES[side]} ship has ${sum(faces)} power (${faces.join(' + ')}).`;
      return [{ ...news(text), power: { side, faces } }];
    }
    case 'fired':
      return [
        ...(phase === 'fire' ? [] : tellOrders(event.orders)),
        ...SIDES.map((side): Entry => {
          const salvo = event.salvos[side];
          const { shots, facing, damage, absorbed } = salvo;
          const staging = shots.length > 0 && {
            moment: salvoMoment(side, salvo, ships[enemyOf(side)].sheet),
            salvo: { side, shots, facing, damage: damage - absorbed },
          };
          return { type: 'salvo', text: salvoText(side, salvo), ...(damage > 0 && { cue: 'red-alert' }), ...staging };
        }),
      ];
    case 'battery-used':
      return [news(`With no warp, the ${SIDE_NAMES[event.side]} ship uses up a battery.`)];
    case 'turn-began':
      return [turnEntry(event.turn)];
    case 'ended':
      return tellResult(event);
  }
}
