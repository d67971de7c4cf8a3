import { COMMAND, type SeatId } from '../../engine/public/seat.ts';
import { listed, titled } from '../../common/public/words.ts';
import type { SealedOrders } from '../../engine/sealed-orders.ts';
import { FEDERATION, squadronSeats, type Field } from './public/field.ts';

export const KINDS = ['warship', 'disguised', 'loaded', 'unloaded'] as const;
export type Kind = (typeof KINDS)[number];

/** What a ship's sheet says before the battle. */
export interface Design {
  /** A Federation ship's id is what the Klingons know it as, such as `freighter-3`. */
  id: string;
  owner: SeatId;
  kind: Kind;
  name: string;
  class: number;
  warp: number;
  power: number;
  superstructure: number;
  leader: boolean;
  marines: boolean;
}

export type Status = 'in-battle' | 'in-warp' | 'escaped' | 'gone' | 'captured' | 'destroyed';

export interface Ship extends Design {
  status: Status;
  /** The battle that it is in, or last left. */
  battle: number;
  /** The ship that captured or destroyed it. */
  by?: string;
  wasPrize: boolean;
  /** It was taken under a pledge. */
  pledged: boolean;
  engineDamage: number;
  structureDamage: number;
  warpOuts: number;
  prizes: number;
  far: boolean;
  revealed: boolean;
  /** It failed in the latest round of warp attempts. */
  failed: boolean;
}

export interface Group {
  number: number;
  ships: string[];
  pursuers: string[];
  catchers: string[];
  settled: boolean;
}

export interface Contest {
  prizes: string[];
  rivals: string[];
  /** Absent for a capture on the table. */
  group?: number;
}

export interface Chase {
  ship: string;
  group: number;
}

export type Order =
  | { type: 'warp'; ships: string[] }
  | { type: 'groups'; groups: string[][] }
  | { type: 'pursue'; chases: Chase[] }
  | { type: 'engage'; group?: number; fights: boolean }
  | { type: 'pledge'; pledges: boolean };

export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

/** A phase named after an order collects that order. `chase` works through the groups. */
export type Phase = 'combat' | Order['type'] | 'chase' | 'debrief' | 'closed';

export interface Opening {
  field: Field;
  ships: Design[];
  /** Dice wait for Command's `roll`, so that no player is ever asked for one. */
  commandRolls: boolean;
}

export interface State extends Omit<Opening, 'ships'> {
  turn: number;
  phase: Phase;
  ships: Ship[];
  battles: number[];
  orders: SealedOrders<Order>;
  /** What the Klingons were told of the ships that left this turn. */
  report?: { warships: number; freighters: number };
  groups: Group[];
  /** The latest one, which is open in the `pledge` phase. */
  contest?: Contest;
  dishonoured: SeatId[];
  /** Nothing has happened yet, so the forces may still be changed. */
  fresh: boolean;
}

export const MAIN_BATTLE = 1;

export const playerSeats = ({ squadrons }: Field): SeatId[] => [FEDERATION, ...squadronSeats(squadrons)];

export const shipOf = (state: State, id: string): Ship => state.ships.find((ship) => ship.id === id)!;

export const shipsOf = (state: State, ids: readonly string[]): Ship[] => ids.map((id) => shipOf(state, id));

export const idsOf = (ships: readonly Design[]): string[] => ships.map((ship) => ship.id);

export const ownersOf = (ships: readonly Design[]): SeatId[] => [...new Set(ships.map((ship) => ship.owner))];

export const isFederation = (ship: Design): boolean => ship.owner === FEDERATION;

export const canFight = ({ kind }: Design): boolean => kind === 'warship' || kind === 'disguised';

export const passesAsFreighter = (ship: Ship): boolean => ship.kind !== 'warship' && !(canFight(ship) && ship.revealed);

export const inBattle = (state: State, battle: number): Ship[] =>
  state.ships.filter((ship) => ship.status === 'in-battle' && ship.battle === battle);

/** The Federation ships that left the main battle this turn and are still on the run. */
export const fleeingShips = (state: State): Ship[] =>
  state.ships.filter((ship) => isFederation(ship) && ship.status === 'in-warp');

export const currentGroup = (state: State): Group | undefined => state.groups.find((group) => !group.settled);

export const takenBy = (state: State, seat: SeatId): Ship[] =>
  state.ships.filter((ship) => ship.by !== undefined && shipOf(state, ship.by).owner === seat);

export const prizesOf = (state: State, seat: SeatId): Ship[] =>
  takenBy(state, seat).filter((ship) => ship.status === 'captured');

export const KIND_LABELS: Record<Kind, string> = {
  warship: 'warship',
  disguised: 'disguised warship',
  loaded: 'loaded freighter',
  unloaded: 'unloaded freighter',
};

export const seesSheet = (seat: SeatId, ship: Ship): boolean => seat === COMMAND || seat === ship.owner;

export const knowsMembers = (seat: SeatId, group: Group): boolean =>
  seat === COMMAND || seat === FEDERATION || group.catchers.length > 0;

/** What a seat calls a ship. */
export function nameFor(seat: SeatId, ship: Ship): string {
  if (!isFederation(ship)) return ship.name;
  return seesSheet(seat, ship) || ship.revealed ? `${ship.name} (${titled(ship.id)})` : titled(ship.id);
}

export const namesFor = (seat: SeatId, state: State, ids: readonly string[]): string =>
  listed(shipsOf(state, ids).map((ship) => nameFor(seat, ship)));

export const battleName = (battle: number): string => (battle === MAIN_BATTLE ? 'Main battle' : `Battle ${battle}`);
