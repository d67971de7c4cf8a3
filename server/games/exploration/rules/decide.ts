import { accept, type Outcome } from '../../../common/public/outcome.ts';
import type { TurnContext } from '../../../engine/ruleset.ts';
import type { Command, CommandOf } from '../commands.ts';
import type { GameEvent } from '../events.ts';
import type { State } from '../state.ts';
import { choose, closeAnswers, discard, guess, judge, overrule, pass, reply, reveal } from './answers.ts';
import { answerClassified, askClassified } from './classified.ts';
import { giveUp, timeOut, timeUp } from './endings.ts';
import { hide } from './hiding.ts';
import { attempt, chooseAtDock, chooseRank, moveBorg, orderCourse, writeQ } from './orders.ts';
import { Play, notNow, unlessCommand, unlessOwnTurn, type Ruling } from './play.ts';
import { askForCoordinates, confirm, correct, tellCaptain } from './refereeing.ts';
import { giveTip } from './tips.ts';
import { dockUnasked, finishThrow } from './turn.ts';

type Rule<Order> = (play: Play, command: Order) => Ruling;

function inTurn<Order>(rule: Rule<Order>): Rule<Order> {
  return (play, command) => unlessOwnTurn(play) ?? rule(play, command);
}

function byCommand<Order>(rule: Rule<Order>): Rule<Order> {
  return (play, command) => unlessCommand(play) ?? rule(play, command);
}

/** A bare rule checks for itself who may give its order. */
const RULES: { [Type in Command['type']]: Rule<CommandOf<Type>> } = {
  course: inTurn(orderCourse),
  attempt: inTurn(attempt),
  reply: inTurn(reply),
  reveal: inTurn(reveal),
  guess: inTurn(guess),
  ask: inTurn(askClassified),
  dock: inTurn(chooseAtDock),
  q: byCommand(writeQ),
  borg: byCommand(moveBorg),
  check: byCommand(askForCoordinates),
  correct: byCommand(correct),
  tip: byCommand(giveTip),
  'close-answers': byCommand(closeAnswers),
  timeout: byCommand(timeOut),
  'time-up': byCommand(timeUp),
  choose,
  pass,
  overrule,
  rank: chooseRank,
  answer: judge,
  discard,
  classified: answerClassified,
  hide,
  tell: tellCaptain,
  confirm,
  'give-up': giveUp,
};

const ruleFor = <Type extends Command['type']>(type: Type): Rule<CommandOf<Type>> => RULES[type];

export function decide(state: State, command: Command, context: TurnContext): Outcome<GameEvent[]> {
  const play = new Play(state, context);
  if (state.phase.step === 'over') return notNow(play);
  if (command.type !== 'overrule' && command.type !== 'rank') finishThrow(play);
  const refusal = ruleFor(command.type)(play, command);
  if (refusal) return refusal;
  dockUnasked(play);
  return accept(play.events);
}
