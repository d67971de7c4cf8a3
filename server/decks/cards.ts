import { least, times, upTo } from '../common/public/numbers.ts';
import { Chance } from '../engine/chance.ts';
import type { Question } from '../engine/public/deck.ts';
import { layOut } from '../engine/trivia.ts';
import { LAST_CHOICE_LEVEL, TOP_LEVEL } from './public/limits.ts';
import type { PrintedCard, PrintedCards } from './public/messages.ts';

/** The game that the cards are for says what is printed beside a question. */
export type IconDealer = (chance: Chance) => string | undefined;

const WARPS = upTo(TOP_LEVEL);

/** A pile for each warp. A question with no level tops up the smallest pile of its kind. */
function pilesOf(questions: Question[]): Question[][] {
  const piles = WARPS.map((): Question[] => []);
  for (const question of questions) if (question.level) piles[question.level - 1]!.push(question);
  const isChoice = ({ wrong }: Question): boolean => wrong.length > 0;
  const oneKind = questions.every(isChoice) || !questions.some(isChoice);
  const [forChoice, forOpen] = oneKind
    ? [piles, piles]
    : [piles.slice(0, LAST_CHOICE_LEVEL), piles.slice(LAST_CHOICE_LEVEL)];
  for (const question of questions) {
    if (question.level) continue;
    const fitting = isChoice(question) ? forChoice : forOpen;
    least(fitting, (pile) => pile.length)!.push(question);
  }
  return piles;
}

/** A short pile goes round again. An empty one borrows from its nearest neighbour, further down that pile. */
function questionFor(piles: Question[][], warp: number, card: number): Question {
  const stocked = WARPS.filter((other) => piles[other - 1]!.length > 0);
  const nearest = least(stocked, (other) => Math.abs(other - warp))!;
  const pile = piles[nearest - 1]!;
  const offset = Math.ceil((((warp - nearest + TOP_LEVEL) % TOP_LEVEL) * pile.length) / TOP_LEVEL);
  return pile[(card + offset) % pile.length]!;
}

function cardAt(piles: Question[][], card: number, dealIcon: IconDealer): PrintedCard {
  const chance = new Chance(`card ${card}`);
  const questions = WARPS.map((warp) => {
    const question = questionFor(piles, warp, card);
    const options = question.wrong.length > 0 ? layOut(question, chance) : [];
    return { warp, text: question.text, options, answer: question.answer, icon: dealIcon(chance) };
  });
  return { number: card + 1, borg: (card % TOP_LEVEL) + 1, questions };
}

/** Enough cards to print every question. The same deck always gives the same cards, so one can be reprinted. */
export function dealCards(questions: Question[], from: number, count: number, dealIcon: IconDealer): PrintedCards {
  const piles = pilesOf(questions);
  const total = Math.max(...piles.map((pile) => pile.length));
  return { total, cards: times(Math.min(count, total - from), (at) => cardAt(piles, from + at, dealIcon)) };
}
