import { isNameTooLong, NAME_TOO_LONG } from '../../common/public/limits.ts';
import { wholeNumber, type Line } from '../../engine/public/line.ts';
import { upTo } from '../../common/public/numbers.ts';
import { accept, atLine, refuse, type Outcome, type Refusal } from '../../common/public/outcome.ts';
import { oneLine } from '../../common/public/words.ts';
import type { Opening } from './mission.ts';
import { CARD_FIGURES, FEWEST_CAPTAINS, formatCard, MOST_CAPTAINS, usualCard, type Card } from './public/view.ts';

export type Crew = Omit<Opening<unknown>, 'deal' | 'careers'>;

export const CREW_WORDS = ['captains', 'ship', 'command'];

export const captainId = (index: number): string => `captain-${index + 1}`;

export const badSetup = (line: Line, reason: string): Refusal => atLine(line.number, refuse('bad-setup', reason));

export const linesOf = (lines: readonly Line[], word: string): Line[] => lines.filter(({ words }) => words[0] === word);

export const lastLine = (lines: readonly Line[], word: string): Line | undefined => linesOf(lines, word).at(-1);

/** Reads `"Name" ATTACK AGILITY HULL SHIELDS` from the given word on. */
export function readCard(line: Line, from: number): Outcome<Card> {
  const [typedName = '', ...figures] = line.typed.slice(from);
  const name = oneLine(typedName);
  if (!name && figures.length > 0) return badSetup(line, 'Every ship needs a name.');
  if (!name || figures.length !== CARD_FIGURES.length)
    return badSetup(line, 'A ship needs a "name" in quotes, then its attack, agility, hull and shields.');
  if (isNameTooLong(name)) return badSetup(line, NAME_TOO_LONG);
  const card = { ...usualCard(1), name };
  for (const [index, { key, least, most }] of CARD_FIGURES.entries()) {
    const figure = wholeNumber(figures[index], least, most);
    if (figure === undefined) return badSetup(line, `The ${key} of ${name} must be from ${least} to ${most}.`);
    card[key] = figure;
  }
  return accept(card);
}

const seatNumber = ({ words }: Line): number | undefined =>
  wholeNumber(words[1]?.replace('captain-', ''), 1, MOST_CAPTAINS);

export function readCrew(lines: readonly Line[]): Outcome<Crew> {
  const shipLines = linesOf(lines, 'ship');
  let count = shipLines.reduce((most, line) => Math.max(most, seatNumber(line) ?? 0), FEWEST_CAPTAINS);
  for (const line of linesOf(lines, 'captains')) {
    const stated = wholeNumber(line.words[1], FEWEST_CAPTAINS, MOST_CAPTAINS);
    if (!stated || line.words.length > 2)
      return badSetup(line, `A mission takes ${FEWEST_CAPTAINS} to ${MOST_CAPTAINS} captains: write captains 3.`);
    count = stated;
  }

  const cards = upTo(count).map(usualCard);
  for (const line of shipLines) {
    const seat = seatNumber(line);
    if (!seat || seat > count) return badSetup(line, `A ship belongs to a seat from captain-1 to captain-${count}.`);
    const card = readCard(line, 2);
    if (!card.ok) return card;
    cards[seat - 1] = card.value;
  }

  const commandLines = linesOf(lines, 'command');
  const unclear = commandLines.find(({ words }) => words.join(' ') !== 'command flies');
  if (unclear) return badSetup(unclear, 'Write "command flies" if Command plays too and must see no secrets.');
  return accept({ cards, commandFlies: commandLines.length > 0 });
}

export const formatCrew = ({ cards, commandFlies }: Crew): string[] => [
  `captains ${cards.length}`,
  ...cards.map((card, index) => `ship ${captainId(index)} ${formatCard(card)}`),
  ...(commandFlies ? ['command flies'] : []),
];
