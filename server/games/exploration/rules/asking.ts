/** Putting a question: which card is drawn, who judges it, who else answers, and what the computer says. */
import { clamp } from '../../../common/public/numbers.ts';
import { drawCard } from '../cards/draw.ts';
import type { EventOf } from '../events.ts';
import { TOP_EASY_QUESTION, TOP_WARP } from '../public/course.ts';
import type { Rank } from '../public/guided.ts';
import type { Captain } from '../public/ship.ts';
import { byCaptain, refereeOf, type Asking, type Card } from '../state.ts';
import type { Play } from './play.ts';
import { peopleOf } from './rights.ts';

const LEVELS_HARDER: Record<Rank, number> = { cadet: -3, fan: 0, expert: 2 };

/** Draws for the Captain whose turn it is. A computer that takes over a seat does not take its rank. */
function drawForRank({ state, rules, context }: Play, number: number): Card {
  const rank = (!context.computerLevel(state.turn) && state.ranks?.[state.turn]) || 'fan';
  // A rank never turns a multiple-choice question into an open one.
  const hardest = number <= TOP_EASY_QUESTION && !rules.choicesOnly ? TOP_EASY_QUESTION : TOP_WARP;
  const card = drawCard(state, clamp(number + LEVELS_HARDER[rank], 1, hardest), context);
  if (rank !== 'cadet' || !card.choices) return card;
  const decoy = context.chance.pick(card.choices.filter((choice) => choice !== card.answer));
  return { ...card, choices: card.choices.filter((choice) => choice === card.answer || choice === decoy) };
}

/** Rolls a computer Captain's answer. An open question that it gets wrong has no `given`. */
export function rollAnswer(
  { state, rules, context }: Play,
  captain: Captain,
  { card, number }: Pick<Asking, 'card' | 'number'>,
): { right: boolean; given?: string } {
  const [easy, hard] = state.opening.quizzing[captain]!.rates;
  const right = context.chance.below(100) < (number <= TOP_EASY_QUESTION || rules.choicesOnly ? easy : hard);
  const slips = card?.choices?.filter((choice) => choice !== card.answer);
  return { right, given: right ? card?.answer : slips && context.chance.pick(slips) };
}

/**
 * Nobody answers out of turn on a shared device. Where every person is on one, the computers do not either, since
 * only they would earn tips. In the two-player game the other Captain is the referee, and sees the answer.
 */
function rivalsOf({ state, rules, context }: Play): Captain[] {
  const sharing = peopleOf(state, context).map((captain) => context.sharesDevice?.(captain) === true);
  if (!rules.allAnswer || rules.twoPlayer || (sharing.length > 0 && sharing.every(Boolean))) return [];
  return state.opening.captains.filter((captain) => captain !== state.turn && !context.sharesDevice?.(captain));
}

/** Opens a question to the other Captains, if the rules do. Computers among them pick at once. */
function openPicks(play: Play, number: number, card: Card | undefined): Pick<Asking, 'rivals' | 'picks'> {
  const rivals = card?.choices ? rivalsOf(play) : [];
  if (rivals.length === 0) return {};
  const computers = rivals.filter((captain) => play.context.computerLevel(captain));
  const pickOf = (captain: Captain): number =>
    card!.choices!.indexOf(rollAnswer(play, captain, { card, number }).given!);
  return { rivals, picks: byCaptain(computers, pickOf) };
}

export function ask(
  play: Play,
  { number, planet, course }: Pick<Asking, 'number' | 'planet' | 'course'>,
  cause: EventOf<'asked'>['cause'],
): void {
  const { state, context } = play;
  const card = play.rules.cards === 'deck' ? drawForRank(play, number) : undefined;
  const referee = refereeOf(state, state.turn);
  const judges = card && context.computerLevel(referee) ? [] : [referee];
  const asking = { number, planet, course, card, judges, ...openPicks(play, number, card) };
  play.emit({ type: 'asked', captain: state.turn, asking, cause });
}
