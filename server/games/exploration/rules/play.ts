import { EventFold } from '../../../engine/event-fold.ts';
import { refuse, type Refusal } from '../../../common/public/outcome.ts';
import { COMMAND } from '../../../engine/public/seat.ts';
import type { TurnContext } from '../../../engine/ruleset.ts';
import type { GameEvent } from '../events.ts';
import { evolve } from '../evolve.ts';
import { boardOf, type Board } from '../public/board.ts';
import type { Coordinate } from '../public/coordinate.ts';
import { misplaced } from '../public/check-scenario.ts';
import { nameOf, type Captain } from '../public/ship.ts';
import type { Rules, Step } from '../public/view.ts';
import type { Phase, Ship, State } from '../state.ts';

/** One command being carried out, with what its rules most often need. */
export class Play extends EventFold<State, GameEvent> {
  readonly board: Board;
  readonly rules: Rules;

  constructor(
    state: State,
    readonly context: TurnContext,
  ) {
    super(state, evolve);
    this.board = boardOf(state.opening.board);
    this.rules = state.opening.rules;
  }

  /** The ship whose turn it is. */
  get ship(): Ship {
    return this.state.ships[this.state.turn]!;
  }

  step(phase: Phase): void {
    this.emit({ type: 'stepped', phase });
  }
}

/** A rule either adds its events to the play, or returns why not. */
export type Ruling = Refusal | void;

const WAITS_FOR: Record<Step, (name: string) => string> = {
  hide: () => 'the players to hide their maps',
  q: () => 'Command to write the Q coordinate',
  course: (name) => `${name}'s course`,
  question: (name) => `${name}'s answer`,
  verdict: (name) => `the verdict on ${name}'s answer`,
  classified: (name) => `${name}'s classified question`,
  dock: (name) => `${name} to choose at the dock: report, repair or both`,
  borg: () => 'Command to move the Borg',
  over: () => 'nothing more',
};

export const notNow = ({ state }: Play): Refusal =>
  refuse('not-now', `Not now: the game is waiting for ${WAITS_FOR[state.phase.step](nameOf(state.turn))}.`);

export const unlessCommand = ({ context }: Play): Refusal | undefined =>
  context.seat === COMMAND ? undefined : refuse('forbidden', 'Only Command can do that.');

export const unlessOwnTurn = ({ context: { seat }, state: { turn } }: Play): Refusal | undefined =>
  seat === COMMAND || seat === turn ? undefined : refuse('not-your-turn', `It is ${nameOf(turn)}'s turn.`);

export function unlessPlaying(play: Play, captain: Captain): Refusal | undefined {
  if (!play.state.opening.captains.includes(captain))
    return refuse('unknown-seat', `${nameOf(captain)} is not playing.`);
  return play.state.phase.step === 'hide' ? notNow(play) : undefined;
}

export function unlessOpen({ board }: Play, at: Coordinate): Refusal | undefined {
  const fault = misplaced(board, at);
  return fault ? refuse('bad-cell', `${at} ${fault}.`) : undefined;
}
