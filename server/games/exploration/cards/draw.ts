import { hash } from 'node:crypto';
import { least, times } from '../../../common/public/numbers.ts';
import { memoize } from '../../../common/memoize.ts';
import type { Chance } from '../../../engine/chance.ts';
import type { Library } from '../../../engine/library.ts';
import type { Deck, Question } from '../../../engine/public/deck.ts';
import type { TurnContext } from '../../../engine/ruleset.ts';
import { layOut } from '../../../engine/trivia.ts';
import { standsAlone } from '../answers/stands-alone.ts';
import type { BoardSpec } from '../public/board.ts';
import { TOP_WARP } from '../public/course.ts';
import type { Icon } from '../public/ship.ts';
import type { Rules } from '../public/view.ts';
import type { Card, State } from '../state.ts';
import { pilesFor, shuffledPlace, spreadLevel, type Pile } from './piles.ts';

export const USUAL_DECK = 'tng';

/** How far an all-open game looks for a question that needs no choices, before it asks one with them. */
const LOOKS_AHEAD = times(50, (ahead) => ahead);

/** How much of a very large pile is searched for the question that has waited longest, so that a draw stays quick. */
const MOST_COMPARED = 1000;

const ICONS_IN_TWENTY: Icon[] = ['shields', 'shields', 'engines', 'engines', 'torpedoes', 'torpedoes', 'q'];

/** The icon beside a question, on a drawn card or a printed one. Most have none. */
const dealIcon = (chance: Chance): Icon | undefined => ICONS_IN_TWENTY[chance.below(20)];

export const printedIcon = (chance: Chance): string | undefined => dealIcon(chance)?.replace(/^q$/, 'Q');

export function drawIcon({ twoPlayer }: Rules, chance: Chance): Icon | undefined {
  const icon = dealIcon(chance);
  return icon === 'q' && twoPlayer ? undefined : icon;
}

/** On a small board it stops at half the width, which the Borg can fly from any cell. */
export const drawBorgSpeed = ({ size }: BoardSpec, chance: Chance): number =>
  1 + chance.below(Math.min(TOP_WARP, Math.floor(size / 2)));

/** The deck of the Captain whose turn it is. One that was deleted in mid-game gives way to the usual deck. */
export function deckOf({ opening, turn }: State, library: Library): { id: string; deck: Deck } {
  const chosen = opening.quizzing[turn]!.deck!;
  const id = library.get('deck', chosen) ? chosen : USUAL_DECK;
  return { id, deck: library.get('deck', id) as Deck };
}

function cardAt({ id, questions }: Pile, place: number, deckKey: number): Question {
  const shuffle = Math.floor(place / questions.length);
  const key = deckKey ^ Math.imul(shuffle * 16 + id, 0x27d4eb2f);
  return questions[shuffledPlace(place % questions.length, questions.length, key)]!;
}

/** A question is known by its words, so its past outlasts a deck's being edited, copied or imported again. */
const keyOf = memoize(({ text, answer }: Question) => hash('sha1', `${text}\n${answer}`, 'base64url').slice(0, 12));

function* comingCards(pile: Pile, taken: number, deckKey: number): Generator<Question> {
  const size = pile.questions.length;
  for (let ahead = 0; ahead < Math.min(size, MOST_COMPARED); ahead++)
    yield cardAt(pile, (taken + ahead) % size, deckKey);
}

export function drawCard(state: State, number: number, { chance, library, deal }: TurnContext): Card {
  const { rules, quizzing, deckKey, board } = state.opening;
  const { id, deck } = deckOf(state, library);
  const warp = Math.max(1, number - quizzing[state.turn]!.easier);
  const level = rules.choicesOnly && rules.spreadLevels ? spreadLevel(deck, warp) : warp;

  const nameOf = (pile: Pile): string => `${id}/${pile.id}`;
  const taken = (pile: Pile): number => state.drawn[nameOf(pile)] ?? 0;
  const shuffles = (pile: Pile): number => Math.floor(taken(pile) / pile.questions.length);
  const { piles, borrowed } = pilesFor(deck, rules.choicesOnly === true, level);
  const pile = least(piles, shuffles)!;

  const isOpenAt = (ahead: number): boolean => standsAlone(cardAt(pile, taken(pile) + ahead, deckKey));
  const passedOver = rules.allOpen ? Math.max(0, LOOKS_AHEAD.findIndex(isOpenAt)) : 0;
  const place = taken(pile) + passedOver;
  const next = cardAt(pile, place, deckKey);

  // A level that borrows keeps to one pile, or a warp 9 question would soon be as easy as any.
  function* candidates(): Generator<Question> {
    yield next;
    for (const each of borrowed ? [pile] : piles)
      for (const card of comingCards(each, taken(each), deckKey)) if (!rules.allOpen || standsAlone(card)) yield card;
  }
  const question = deal ? deal(`${nameOf(pile)}/${place}`, candidates(), keyOf) : next;
  const isOpen = question.wrong.length === 0 || (rules.allOpen && standsAlone(question));
  return {
    text: question.text,
    answer: question.answer,
    accept: question.accept,
    wrong: isOpen && question.wrong.length > 0 ? question.wrong : undefined,
    choices: isOpen ? undefined : layOut(question, chance),
    icon: drawIcon(rules, chance),
    borgSpeed: drawBorgSpeed(board, chance),
    pile: nameOf(pile),
    place,
  };
}
