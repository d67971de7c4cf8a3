import type { LogEntry } from '../../../engine/public/log.ts';
import { sum } from '../../../common/public/numbers.ts';
import type { Refusal } from '../../../common/public/outcome.ts';
import type { Result, SeatId } from '../../../engine/public/seat.ts';
import { brokenRule } from './broken-rule.ts';
import type { Career } from './experience.ts';
import type { SalvoReport } from './heavy.ts';
import { CLASSES, enemyOf, hullLeft, isStation, ofSide, type Ship, type ShipClass, type Side } from './ships.ts';

/** The damage at which a ship's shields are down, and what a boarder counts for lowering its own. */
export const SHIELDS_DOWN = 10;
const FREIGHTER_SHIELDS_DOWN = 5;
export const LAST_VOLLEY = { open: 20, convoy: 5 };

export interface Allocation {
  defence: number;
  offence: Record<string, number>;
  board?: string;
}
export type Allocations = Record<string, Allocation>;

export type Status = 'fighting' | 'reserve' | 'destroyed' | 'captured';

export interface Combatant extends Ship {
  status: Status;
  /** Of a random fleet or a convoy, which no player commands. */
  random?: true;
  roll?: number;
  allocation?: Allocation;
}

/** What one volley did to one ship. */
export interface VolleyRow extends Ship {
  roll: number;
  offence: number;
  defence: number;
  board?: string;
  hit: number;
  status: Status;
}

export type Shot = [from: string, at: string];

export interface Battle {
  kind: 'open' | 'convoy';
  volley: number;
  first: Side;
  /** How many ships a side fight at once, yards and freighters apart. */
  line?: number;
  ships: Combatant[];
  /** The sides that have left the rest of this battle to the computer. */
  delegated: Side[];
  /** The sides that tried to board in the volley before. */
  boarded: Side[];
  /** Who fired on whom in the volley before. */
  shots?: Shot[];
  over?: { winner?: Side };
}

export interface Step {
  side: Side;
  need: 'roll' | 'allocate';
}

export interface Entry extends LogEntry {
  rows?: VolleyRow[];
  /** These two come with a moment, which draws them. */
  shots?: Shot[];
  toss?: number;
  /** In Heavy Combat, one ship's roll for power, and its fire. */
  power?: { side: Side; faces: number[] };
  salvo?: SalvoReport;
}

export const fighting = (battle: Battle, side: Side): Combatant[] =>
  battle.ships.filter((ship) => ship.side === side && ship.status === 'fighting');

/** The ships in the line that the side's player gives orders to. */
export const commanded = (battle: Battle, side: Side): Combatant[] =>
  fighting(battle, side).filter((ship) => !ship.random);

/** The share of its fleet's hull that a side has left, from 0 to 1. */
export function strengthOf(battle: Battle, side: Side): number {
  const ships = ofSide(battle.ships, side);
  // A prize has taken its captor's capacity, so the fleet's own is read from a ship that has not.
  const { capacity } = ships.find(({ status }) => status === 'fighting') ?? ships[0]!;
  return sum(ships.map(hullLeft)) / (ships.length * capacity);
}

export const pointsOf = (ship: Ship & { roll?: number }): number => (ship.roll ?? 0) * CLASSES[ship.class].multiplier;

export const offenceOf = (allocation: Allocation): number => sum(Object.values(allocation.offence));

/** Nothing once both sides have allocated, or the battle is over. */
export function nextStep(battle: Battle): Step | undefined {
  if (battle.over) return undefined;
  for (const side of [battle.first, enemyOf(battle.first)]) {
    const [ship] = fighting(battle, side);
    if (ship && !ship.allocation) return { side, need: ship.roll ? 'allocate' : 'roll' };
  }
  return undefined;
}

/** All the offence aimed at each ship so far in this volley. */
export function incomingFire(battle: Battle): Map<string, number> {
  const fire = new Map<string, number>();
  for (const { allocation } of battle.ships)
    for (const [target, points] of Object.entries(allocation?.offence ?? {}))
      fire.set(target, (fire.get(target) ?? 0) + points);
  return fire;
}

export const withAllocations = (battle: Battle, allocations: Allocations): Battle => ({
  ...battle,
  ships: battle.ships.map((ship) => (allocations[ship.id] ? { ...ship, allocation: allocations[ship.id] } : ship)),
});

export const damageToBoard = (target: Ship): number => (target.class === 'FR' ? FREIGHTER_SHIELDS_DOWN : SHIELDS_DOWN);

export function boardingFault(boarder: Ship, target: Ship): Refusal | undefined {
  if (isStation(boarder) || isStation(target))
    return brokenRule('boarding', 'bases and yards neither board nor are boarded.');
  if (target.damage < damageToBoard(target))
    return brokenRule(
      'boarding',
      `${target.id} needs ${damageToBoard(target)} damage first, and has ${target.damage}.`,
    );
  if (boarder.damage + SHIELDS_DOWN >= boarder.capacity)
    return brokenRule(
      'boarding',
      `lowering its shields counts as ${SHIELDS_DOWN} damage, which ${boarder.id} cannot take.`,
    );
  return undefined;
}

function underFire(ship: Combatant, fire: number): VolleyRow {
  const { id, side, capacity, roll = 0, allocation = { defence: 0, offence: {} } } = ship;
  const { defence, board } = allocation;
  const hit = Math.max(0, fire - defence);
  const damage = ship.damage + hit;
  const status = damage + (board ? SHIELDS_DOWN : 0) >= capacity ? 'destroyed' : 'fighting';
  const offence = offenceOf(allocation);
  return { id, side, class: ship.class, roll, offence, defence, board, hit, damage, capacity, status };
}

/** What the allocations made so far would do, all landing at once. */
export function volleyOutcome(battle: Battle): VolleyRow[] {
  const fire = incomingFire(battle);
  const rows = battle.ships
    .filter((ship) => ship.status === 'fighting')
    .map((ship) => underFire(ship, fire.get(ship.id) ?? 0));
  const boarders = rows.filter((row) => row.board && row.status === 'fighting');
  return rows.map((row) => {
    const captor = row.status === 'fighting' && boarders.find((boarder) => boarder.board === row.id);
    if (!captor) return row;
    return { ...row, capacity: captor.capacity, status: row.damage < captor.capacity ? 'captured' : 'destroyed' };
  });
}

export function allocateLine(allocations?: Allocations): string {
  if (!allocations) return 'allocate auto';
  const clauses = Object.entries(allocations).map(([id, { defence, offence, board }]) => {
    const shots = Object.entries(offence).map(([target, points]) => ` fire ${target} ${points}`);
    return `${id} defence ${defence}${shots.join('')}${board ? ` board ${board}` : ''}`;
  });
  return `allocate ${clauses.join(', ')}`;
}

export type Fleets = Record<Side, (ShipClass | 'random')[]>;

export interface SimpleView {
  fleets: Fleets;
  capacity: Record<Side, number>;
  awaiting: Side[];
  /** Absent until the toss. */
  battle?: Battle;
  careers: Record<SeatId, Career>;
  result?: Result;
}
