import { titled } from '../../../common/public/words.ts';

export const CLASSES = {
  DS: { name: 'defence satellite', multiplier: 1 },
  FR: { name: 'freighter', multiplier: 1 },
  FF: { name: 'frigate', multiplier: 4 },
  DD: { name: 'destroyer', multiplier: 6 },
  CL: { name: 'light cruiser', multiplier: 8 },
  CA: { name: 'heavy cruiser', multiplier: 10 },
  CC: { name: 'command cruiser', multiplier: 12 },
  HCA: { name: 'heavy battlecruiser', multiplier: 15 },
  DN: { name: 'dreadnought', multiplier: 20 },
  BB: { name: 'battleship', multiplier: 22 },
  CV: { name: 'carrier', multiplier: 25 },
  STB: { name: 'starbase', multiplier: 50 },
  BS: { name: 'base station', multiplier: 75 },
  SY: { name: 'shipyard', multiplier: 75 },
};
export type ShipClass = keyof typeof CLASSES;

/** What a Simple Combat fleet may hold, in the order of the 2d6 chart. */
export const FLEET_CLASSES = (Object.keys(CLASSES) as ShipClass[]).filter((shipClass) => shipClass !== 'SY');
export const MAX_FLEET = 12;
export const BASE_CAPACITY = 15;

export interface Ship {
  id: string;
  side: Side;
  class: ShipClass;
  damage: number;
  capacity: number;
}

const RANDOM_SHIP_NAMES: Partial<Record<string, string>> = { R: 'raider', E: 'escort' };

/** What a page calls a ship, such as `Heavy cruiser 2` for F2. */
export function shipName(ship: Pick<Ship, 'id' | 'class'>): string {
  const letters = ship.id.replace(/\d+$/, '');
  return `${titled(RANDOM_SHIP_NAMES[letters] ?? CLASSES[ship.class].name)} ${ship.id.slice(letters.length)}`;
}

export const isLost = ({ status }: Ship & { status?: string }): boolean =>
  status === 'destroyed' || status === 'captured';

export const hullLeft = (ship: Ship): number => (isLost(ship) ? 0 : Math.max(0, ship.capacity - ship.damage));

export const isStation = (ship: Ship): boolean => ['STB', 'BS', 'SY'].includes(ship.class);

export const idsOf = (ships: readonly { id: string }[]): string[] => ships.map((ship) => ship.id);

export const ofSide = <Thing extends { side: Side }>(things: readonly Thing[], side: Side): Thing[] =>
  things.filter((thing) => thing.side === side);

/** Writes runs short, as order lines take them: `F1-3 F7`. */
export function listIds(ids: readonly string[]): string {
  const runs: { letters: string; first: number; last: number }[] = [];
  for (const id of ids) {
    const letters = id.replace(/\d+$/, '');
    const number = Number(id.slice(letters.length));
    const run = runs.at(-1);
    if (run?.letters === letters && run.last + 1 === number) run.last = number;
    else runs.push({ letters, first: number, last: number });
  }
  return runs.map(({ letters, first, last }) => letters + first + (last > first ? `-${last}` : '')).join(' ');
}

export const SIDES = ['federation', 'klingon'] as const;
export type Side = (typeof SIDES)[number];

export const SIDE_NAMES: Record<Side, string> = { federation: 'Federation', klingon: 'Klingon' };

export const isSide = (seat: string | undefined): seat is Side => seat === 'federation' || seat === 'klingon';

export const enemyOf = (side: Side): Side => (side === 'federation' ? 'klingon' : 'federation');

export const bySide = <Value>(valueFor: (side: Side) => Value): Record<Side, Value> => ({
  federation: valueFor('federation'),
  klingon: valueFor('klingon'),
});

/** Ships are F1, F2 ... and K1, K2 ...; yards are FY1 and KY1. */
export const initial = (side: Side): string => SIDE_NAMES[side].charAt(0);
