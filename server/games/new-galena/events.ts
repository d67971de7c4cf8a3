import { clamp } from '../../common/public/numbers.ts';
import type { SeatId } from '../../engine/public/seat.ts';
import { callForOrders, seal } from '../../engine/sealed-orders.ts';
import type { Chase, Contest, Design, Group, Opening, Order, Phase, Ship, State } from './state.ts';
import { isFederation, MAIN_BATTLE } from './state.ts';

export interface Harm {
  engines: number;
  superstructure: number;
}

export interface Attempt extends Harm {
  /** Absent for a ship that is clear of the gas. */
  face?: number;
  enters: boolean;
}

export interface Throw {
  ship: string;
  faces: number[];
  modifier: number;
}

export type Event =
  | { type: 'forces'; ships: Design[] }
  | { type: 'phase'; phase: Phase; turn: number; asks: SeatId[] }
  | { type: 'sealed'; seat: SeatId; order: Order }
  | ({ type: 'damaged'; ship: string } & Harm)
  | { type: 'destroyed'; ship: string; by?: string }
  | { type: 'captured'; ship: string; by: string; pledged: boolean }
  | { type: 'revealed'; ship: string }
  | { type: 'marked'; ship: string; mark: 'marines' | 'far'; on: boolean }
  | ({ type: 'attempted'; ship: string } & Attempt)
  | { type: 'departed'; ships: string[]; group?: number }
  | { type: 'reported'; warships: number; freighters: number }
  | { type: 'grouped'; groups: string[][] }
  | { type: 'pursued'; chases: Chase[] }
  | { type: 'caught'; group: number; catchers: string[] }
  | { type: 'overhauled'; group: number; speed: number; faces: number[]; prizes: string[] }
  | { type: 'settled'; group: number }
  | ({ type: 'contest' } & Contest)
  | { type: 'pledged'; seats: SeatId[] }
  | { type: 'thrown'; prize: string; throws: Throw[] }
  | { type: 'battle-opened'; battle: number; ships: string[] }
  | { type: 'battle-ended'; battle: number }
  | { type: 'ruled'; seat: SeatId; prizes: string[] };

const launch = (design: Design): Ship => ({
  ...design,
  status: 'in-battle',
  battle: MAIN_BATTLE,
  wasPrize: false,
  pledged: false,
  engineDamage: 0,
  structureDamage: 0,
  warpOuts: 0,
  prizes: 0,
  far: false,
  revealed: false,
  failed: false,
});

export const start = ({ field, ships, commandRolls }: Opening): State => ({
  field,
  commandRolls,
  turn: 1,
  phase: 'combat',
  ships: ships.map(launch),
  battles: [MAIN_BATTLE],
  orders: callForOrders([]),
  groups: [],
  dishonoured: [],
  fresh: true,
});

const harmed = (ship: Ship, { engines, superstructure }: Harm): Partial<Ship> => ({
  engineDamage: clamp(ship.engineDamage + engines, 0, ship.power),
  structureDamage: clamp(ship.structureDamage + superstructure, 0, ship.superstructure),
});

function withShips(state: State, ids: readonly string[], change: (ship: Ship) => Partial<Ship>): State {
  return { ...state, ships: state.ships.map((ship) => (ids.includes(ship.id) ? { ...ship, ...change(ship) } : ship)) };
}

function withGroup(state: State, number: number, change: Partial<Group>): State {
  return { ...state, groups: state.groups.map((group) => (group.number === number ? { ...group, ...change } : group)) };
}

function enterPhase(state: State, { phase, turn, asks }: Event & { type: 'phase' }): State {
  return {
    ...state,
    phase,
    turn,
    orders: callForOrders(asks),
    ...((turn > state.turn || phase === 'debrief') && { groups: [], report: undefined }),
    ships: phase === 'warp' ? state.ships.map((ship) => ({ ...ship, failed: false })) : state.ships,
  };
}

function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'forces':
      return { ...state, ships: event.ships.map(launch), fresh: true };
    case 'phase':
      return enterPhase(state, event);
    case 'sealed':
      return { ...state, orders: seal(state.orders, event.seat, event.order) };
    case 'damaged':
      return withShips(state, [event.ship], (ship) => harmed(ship, event));
    case 'destroyed':
      return withShips(state, [event.ship], () => ({ status: 'destroyed', by: event.by }));
    case 'captured': {
      const { ship, by, pledged } = event;
      const credited = withShips(state, [by], ({ prizes }) => ({ prizes: prizes + 1 }));
      return withShips(credited, [ship], () => ({ status: 'captured', by, wasPrize: true, pledged }));
    }
    case 'revealed':
      return withShips(state, [event.ship], () => ({ revealed: true }));
    case 'marked':
      return withShips(state, [event.ship], () => ({ [event.mark]: event.on }));
    case 'attempted':
      return withShips(state, [event.ship], (ship) => ({
        ...harmed(ship, event),
        ...(event.enters ? { status: 'in-warp', warpOuts: ship.warpOuts + 1 } : { failed: true }),
      }));
    case 'departed':
      return withShips(state, event.ships, (ship) => ({ status: isFederation(ship) ? 'escaped' : 'gone' }));
    case 'grouped': {
      const unchased = { pursuers: [], catchers: [], settled: false };
      return { ...state, groups: event.groups.map((ships, index) => ({ number: index + 1, ships, ...unchased })) };
    }
    case 'pursued': {
      const after = ({ number }: Group): string[] =>
        event.chases.filter(({ group }) => group === number).map(({ ship }) => ship);
      return { ...state, groups: state.groups.map((group) => ({ ...group, pursuers: after(group) })) };
    }
    case 'caught':
      return withGroup(state, event.group, { catchers: event.catchers });
    case 'settled':
      return withGroup(state, event.group, { settled: true });
    case 'contest':
      return { ...state, contest: event };
    case 'battle-opened': {
      const { battle, ships } = event;
      const joined = withShips(state, ships, () => ({ status: 'in-battle', battle, far: false }));
      return { ...joined, battles: [...state.battles, battle] };
    }
    case 'battle-ended':
      return { ...state, battles: state.battles.filter((battle) => battle !== event.battle) };
    case 'ruled': {
      const blown = withShips(state, event.prizes, () => ({ status: 'destroyed', by: undefined }));
      return { ...blown, dishonoured: [...new Set([...state.dishonoured, event.seat])] };
    }
    case 'reported':
      return { ...state, report: { warships: event.warships, freighters: event.freighters } };
    case 'overhauled':
    case 'pledged':
    case 'thrown':
      return state;
  }
}

export const evolve = (state: State, event: Event): State =>
  apply(state.fresh ? { ...state, fresh: false } : state, event);
