import { quote } from '../../../engine/public/line.ts';
import type { LogEntry } from '../../../engine/public/log.ts';
import type { Face, DieKind } from './combat.ts';
import type { Phase } from './round.ts';

/** The figures on a ship's card. */
export interface Card {
  name: string;
  attack: number;
  agility: number;
  hull: number;
  shields: number;
}

export const CARD_FIGURES = [
  { key: 'attack', least: 0, most: 12 },
  { key: 'agility', least: 0, most: 12 },
  { key: 'hull', least: 1, most: 30 },
  { key: 'shields', least: 0, most: 30 },
] as const;
export const FEWEST_CAPTAINS = 2;
export const MOST_CAPTAINS = 6;
export const USUAL_ENEMY: Card = { name: 'Enemy ship', attack: 3, agility: 2, hull: 3, shields: 2 };

export const usualCard = (captain: number): Card => ({
  name: `Ship ${captain}`,
  attack: 3,
  agility: 1,
  hull: 4,
  shields: 3,
});

export const formatCard = (card: Card): string =>
  [quote(card.name), ...CARD_FIGURES.map(({ key }) => card[key])].join(' ');

/** A captain's ship has the id of its seat. Only an enemy is ever `waiting` or `left`. */
export interface Ship extends Card {
  id: string;
  enemy: boolean;
  hullLeft: number;
  shieldsLeft: number;
  status: 'waiting' | 'flying' | 'retreated' | 'left' | 'destroyed';
  kills: number;
}

export const isFlying = (ship: Ship): boolean => ship.status === 'flying';
export const isCaptain = (ship: Ship): boolean => !ship.enemy;

export interface Roll {
  kind: DieKind;
  faces: Face[];
}

export interface Entry extends LogEntry {
  /** The dice that it tells of. */
  faces?: Face[];
}

export interface Placement {
  id: string;
  row: number;
  column: number;
  /** As on a clock, with 12 to the north. */
  heading: number;
}

export interface Asteroid {
  id: string;
  size: 'large' | 'small';
  heading: number;
  /** The `phaseNumber` at which a fragment appeared, and the ship that broke it off by touching it. */
  born?: number;
  brokenBy?: string;
}

export interface Course {
  id: string;
  round: number;
  bearing: number;
  goal: number;
}

export interface Collision {
  ship: string;
  asteroid: string;
  faces: Face[];
}

export interface Jump {
  ship: string;
  row: number;
  column: number;
  landed: boolean;
}

export interface TidesBoard {
  mission: 'strange-tides';
  asteroids: Asteroid[];
  destroyed: { large: number; small: number };
  smallNeeded: number;
  mayRetreat: boolean;
  drifted: boolean;
  /** Those that have entered; for a Command who only referees, all of them. */
  interlopers: Course[];
  collisions: Collision[];
  jumps: Jump[];
}

export interface TidesLayout {
  mission: 'strange-tides';
  asteroids: Placement[];
  /** How far down the west and east edges the three pairs of bearings are, in mm. */
  bearings: number[];
  /** The kind of ship that interlopers are. */
  enemy: string;
}

export interface Token {
  slot: string;
  number?: number;
  status: 'hidden' | 'revealed' | 'discarded' | 'carried' | 'delivered' | 'lost';
  ship?: string;
}

export type Ring = 1 | 2 | 3 | 'none';

export interface CosmosBoard {
  mission: 'slumbering-cosmos';
  tokens: Token[];
  useful: number[];
  needed: number;
  /** Each ship's last report, and the round of it. */
  depths: Record<string, { ring: Ring; round: number }>;
  /** The ships that have made this round's attack. */
  fired: string[];
}

export interface Planet {
  x: number;
  y: number;
  diameter: number;
}

export interface CosmosLayout {
  mission: 'slumbering-cosmos';
  planet: Planet;
}

export type Board = TidesBoard | CosmosBoard;
export type Layout = TidesLayout | CosmosLayout;

/** The names under which a player's profile keeps what Alliance missions earn. */
export const TALLIES = { xp: 'alliance-xp', missions: 'alliance-missions' };

export interface Debrief {
  success: boolean;
  text: string;
  xp: Record<string, number>;
}

export interface MissionView<Objects extends Board = Board> {
  round: number;
  rounds: number;
  phase: Phase;
  ships: Ship[];
  layout: Layout;
  board: Objects;
  /** What must be reported before `next`. */
  owed: string[];
  roll: Roll | null;
  /** Each named player's experience before this mission. */
  careers: Record<string, number>;
  debrief: Debrief | null;
  /** The lines on offer that would end the mission, or could if the dice fall badly. Absent when there are none. */
  finalLines?: string[];
}
