import type { Chance } from '../../engine/chance.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Line } from '../../engine/public/line.ts';
import type { Outcome } from '../../common/public/outcome.ts';
import type { Panel, PanelLabels } from '../../engine/public/panel.ts';
import type { SeatId } from '../../engine/public/seat.ts';
import type { Event } from './events.ts';
import type { Command } from './public/commands.ts';
import type { Time } from './public/round.ts';
import type { Board, Card, Layout, MissionView, Roll, Ship } from './public/view.ts';

export interface Opening<Deal> {
  cards: Card[];
  /** Command plays too, and so is shown no secrets. */
  commandFlies: boolean;
  /** The experience that each named player brings to the table. */
  careers: Record<SeatId, number>;
  deal: Deal;
}

export interface State<Objects = unknown> extends Time, Pick<Opening<unknown>, 'commandFlies' | 'careers'> {
  ships: Ship[];
  abandoned: boolean;
  /** Counts events. */
  steps: number;
  roll: Roll | null;
  objects: Objects;
}

/** A report that the round is waiting for. Without a seat, anyone may make it. */
export interface Owed {
  seat?: SeatId;
  text: string;
}

export interface Verdict {
  success: boolean;
  /** Earns the second point of experience. */
  perfect: boolean;
  text: string;
}

/** What one mission adds to the rounds, ships and dice that all of them share. */
export interface Mission<Deal, Objects, Shown extends Board> {
  id: Shown['mission'];
  title: string;
  rounds: number;
  setupWords: readonly string[];
  verbs: readonly Command['type'][];
  panelLabels: PanelLabels;

  deal(lines: readonly Line[], captains: number, chance: Chance): Outcome<Deal>;
  formatDeal(deal: Deal): string[];
  start(deal: Deal, captains: number): { objects: Objects; enemies: Ship[] };
  /** Asked first about every command. If it returns nothing, the shared rules decide. */
  decide(state: State<Objects>, command: Command, dice: Dice): Outcome<Event[]> | undefined;
  /** What happens as the End Phase ends. */
  closeRound(state: State<Objects>, dice: Dice): Event[];
  /** What becomes of a ship that is still flying after the last round. */
  timeUp(ship: Ship): Event;
  /** What happens as a round's Planning starts. */
  openRound?(objects: Objects, round: number): Event[];
  evolve(objects: Objects, event: Event, time: Time): Objects;
  owed(state: State<Objects>): Owed[];
  verdict(state: State<Objects>): Verdict;

  layout(objects: Objects): Layout;
  board(state: State<Objects>, withSecrets: boolean): Shown;
  lamps(view: MissionView<Shown>, ship: Ship): Pick<Panel, 'greens' | 'primary' | 'secondary' | 'torpedoes'>;
}
