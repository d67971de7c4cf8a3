import type { Chance } from '../../../engine/chance.ts';
import { wholeNumber, type Line } from '../../../engine/public/line.ts';
import { upTo } from '../../../common/public/numbers.ts';
import { accept, type Outcome } from '../../../common/public/outcome.ts';
import { MAT, slotPoint, SLOTS, USUAL_PLANET } from '../public/mat.ts';
import type { Planet } from '../public/view.ts';
import { badSetup, lastLine } from '../setup.ts';

export interface Deal {
  planet: Planet;
  /** The number in each slot, from 1a to 3d. */
  tokens: number[];
  useful: number[];
}

export const SETUP_WORDS = ['planet', 'tokens', 'useful'];

const NUMBERS = upTo(SLOTS.length);

/** The words after the first as tokens' numbers, if they all are. */
function numbersOf({ words }: Line): number[] | undefined {
  const numbers = words.slice(1).map((word) => wholeNumber(word, 1, NUMBERS.length));
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

function readPlanet(line: Line | undefined): Outcome<Planet> {
  if (!line) return accept(USUAL_PLANET);
  const [x = NaN, y = NaN, diameter = NaN, ...spare] = line.words.slice(1).map(Number);
  if (!(diameter > 0) || spare.length > 0)
    return badSetup(line, 'Give the planet’s centre from the west and north edges, then its diameter, all in mm.');
  const planet = { x, y, diameter };
  const stray = SLOTS.find((slot) => !Object.values(slotPoint(slot, planet)).every((mm) => mm > 0 && mm < MAT));
  return stray ? badSetup(line, `With the planet there, token ${stray} would be off the mat.`) : accept(planet);
}

function dealTokens(line: Line | undefined, chance: Chance): Outcome<number[]> {
  if (!line) return accept(chance.shuffle(NUMBERS));
  const tokens = numbersOf(line);
  return tokens?.length === NUMBERS.length && new Set(tokens).size === NUMBERS.length
    ? accept(tokens)
    : badSetup(line, 'List the numbers 1-12 once each, in the order of slots 1a to 3d.');
}

/** A typed line holds the d12s as they fell, repeats and all. */
function dealUseful(line: Line | undefined, count: number, chance: Chance): Outcome<number[]> {
  const rolls = line ? numbersOf(line) : chance.shuffle(NUMBERS).slice(0, count);
  const useful = NUMBERS.filter((number) => rolls?.includes(number));
  if (!line || useful.length === count) return accept(useful);
  return badSetup(line, `This crew needs ${count} different numbers from 1 to 12; repeats are rolled again.`);
}

export function deal(lines: readonly Line[], captains: number, chance: Chance): Outcome<Deal> {
  const planet = readPlanet(lastLine(lines, 'planet'));
  if (!planet.ok) return planet;
  const useful = dealUseful(lastLine(lines, 'useful'), 2 * captains, chance);
  if (!useful.ok) return useful;
  const tokens = dealTokens(lastLine(lines, 'tokens'), chance);
  return tokens.ok ? accept({ planet: planet.value, tokens: tokens.value, useful: useful.value }) : tokens;
}

export const formatDeal = ({ planet, tokens, useful }: Deal): string[] => [
  `planet ${planet.x} ${planet.y} ${planet.diameter}`,
  `tokens ${tokens.join(' ')}`,
  `useful ${useful.join(' ')}`,
];
