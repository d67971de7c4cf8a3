import type { Refusal } from '../../../common/public/outcome.ts';
import { counted } from '../../../common/public/words.ts';
import type { Result, SeatId } from '../../../engine/public/seat.ts';
import type { Battle } from './battle.ts';
import type { Rule } from './broken-rule.ts';
import type { Career } from './experience.ts';
import type { Ship, Side } from './ships.ts';

export const LAST_TURN = 150;
export const TURNS_TO_BUILD_A_SHIP = 3;
export const TURNS_TO_REPAIR = 2;
const COUNTDOWN_TURNS = 30;

/** How many turns there are to come, once the limit is near enough to matter. */
export const turnsLeft = (turn: number): number | undefined =>
  LAST_TURN - turn < COUNTDOWN_TURNS ? LAST_TURN + 1 - turn : undefined;

/** A short game starts near the last turn, so its turn's number would only puzzle. */
export function turnName(turn: number): string {
  const left = turnsLeft(turn);
  return left ? `${counted(left, 'turn')} left` : `Turn ${turn}`;
}

/** A space of Sector Assault (`3`, `3-4`) or a cell of Eyes on the Prize (`c5`). */
export type Place = string;

export const PROJECTS = {
  'build-yard': { crew: 3, turns: 3, name: 'building a yard' },
  'build-advanced': { crew: 12, turns: 6, name: 'building an advanced yard' },
  reactivate: { crew: 3, turns: 3, name: 'restarting the yard' },
};
export type Project = keyof typeof PROJECTS;
export type Task = Project | 'search' | 'repair';
export type YardOrder = 'build-ship' | 'idle';
export type Verb = Task | YardOrder | 'move' | 'hold';

export const isProject = (verb: Verb | undefined): verb is Project => verb !== undefined && verb in PROJECTS;
export const isYardOrder = (verb: Verb): verb is YardOrder => verb === 'build-ship' || verb === 'idle';

/** `to` goes with `move`, or with `build-yard` for ships that start one on the turn they conquer a system. */
export interface Order {
  units: string[];
  verb: Verb;
  to?: Place;
}

export interface FleetShip extends Ship {
  at: Place;
  /** Where it moved from in this turn. */
  from?: Place;
  task?: Task;
  /** Turns of repair done. */
  mended?: number;
}

export interface Yard extends Ship {
  at: Place;
  advanced?: true;
  /** Absent until the yard is first given one. */
  order?: YardOrder;
  /** Turns of work done on the next ship. */
  progress: number;
  /** The turn on which it was shut down. */
  shut?: number;
}

export interface Work {
  side: Side;
  at: Place;
  project: Project;
  progress: number;
}

/** `front` holds what only one of the two campaigns has. */
export interface Position<Front = unknown> {
  turn: number;
  /** Whose turn it is. */
  side: Side;
  ships: FleetShip[];
  yards: Yard[];
  works: Work[];
  front: Front;
}

/** Which battles the computer fights for a side. A routine one is against random ships alone. */
export const AUTO_SETTINGS = ['off', 'routine', 'all'] as const;
export type AutoSetting = (typeof AUTO_SETTINGS)[number];
export const AUTO_LABELS: Record<AutoSetting, string> = {
  off: 'no battles',
  routine: 'routine battles',
  all: 'every battle',
};

export interface CampaignView<Front = unknown> extends Position<Front> {
  awaiting: Side[];
  auto: Record<Side, AutoSetting>;
  /** Where the battle or the convoy is. */
  scene?: Place;
  /** The escorts of a convoy that may be engaged or let pass. */
  escorts?: number;
  battle?: Battle;
  /** While a person is to give orders: those that the computer would give. */
  advice?: Order[];
  careers: Record<SeatId, Career>;
  result?: Result;
}

/** A campaign's map, and the orders that it allows. */
export interface Chart<Front = unknown> {
  /** What ships can be told to do, besides moving and holding. */
  tasks: readonly Task[];
  rules: { movement: Rule; yards: Rule };
  home: Record<Side, Place>;
  read: (word: string) => Place | undefined;
  name(place: Place): string;
  distance(from: Place, to: Place): number;
  /** The next place on the way. */
  toward(from: Place, to: Place): Place;
  /** What this campaign alone forbids a ship standing at `at`. */
  fault(position: Position<Front>, order: Order, at: Place): Refusal | undefined;
}

export const ofSideAt = <Thing extends { side: Side; at: Place }>(
  things: readonly Thing[],
  side: Side,
  at: Place,
): Thing[] => things.filter((thing) => thing.side === side && thing.at === at);

export const unitsAt = (position: Position, side: Side, at: Place): (FleetShip | Yard)[] => [
  ...ofSideAt(position.ships, side, at),
  ...ofSideAt(position.yards, side, at),
];

export const placesOf = (things: readonly { at: Place }[]): Place[] => [...new Set(things.map((thing) => thing.at))];

export const isWorking = (yard: Yard): boolean => yard.shut === undefined;

export const isOut = ({ ships, yards }: Position, side: Side): boolean =>
  ![...ships, ...yards].some((unit) => unit.side === side);
