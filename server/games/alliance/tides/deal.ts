import type { Chance } from '../../../engine/chance.ts';
import { oneOf, wholeNumber, type Line } from '../../../engine/public/line.ts';
import { upTo } from '../../../common/public/numbers.ts';
import { accept, type Outcome } from '../../../common/public/outcome.ts';
import { WordReader } from '../../../engine/word-reader.ts';
import { ASTEROID_ROWS, LARGE_ASTEROIDS, MAT, sideOfBearing, SQUARES, USUAL_BEARINGS } from '../public/mat.ts';
import { formatCard, USUAL_ENEMY, type Card, type Course, type Placement } from '../public/view.ts';
import { badSetup, lastLine, linesOf, readCard } from '../setup.ts';

export interface Deal {
  asteroids: Placement[];
  bearings: number[];
  enemy: Card;
  interlopers: Course[];
}

export const ROUNDS = 12;
export const HEADINGS = 12;
export const SETUP_WORDS = ['asteroid', 'bearings', 'enemy', 'interloper', 'interlopers'];

const INTERLOPERS = ['alpha', 'bravo', 'charlie'];
const BEARINGS = upTo(6);

type Square = Pick<Placement, 'row' | 'column'>;

const byId = (a: { id: string }, b: { id: string }): number => a.id.localeCompare(b.id);

const touches = (a: Square, b: Square): boolean => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) <= 1;

function dealAsteroids(lines: readonly Line[], chance: Chance): Outcome<Placement[]> {
  const placed: Placement[] = [];
  const unplaced = (): string[] => LARGE_ASTEROIDS.filter((id) => !placed.some((other) => other.id === id));
  for (const line of linesOf(lines, 'asteroid')) {
    const words = new WordReader(line.words.slice(1));
    const id = words.next((word) => oneOf(word.toUpperCase(), unplaced()));
    const square = { row: words.number(1, ASTEROID_ROWS), column: words.number(1, SQUARES) };
    const heading = words.number(1, HEADINGS);
    if (!words.isUnderstood)
      return badSetup(line, 'Place each of asteroids A-F once, with a row 1-4, a column 1-6 and a direction 1-12.');
    const neighbour = placed.find((other) => touches(other, square));
    if (neighbour) return badSetup(line, `Asteroids ${neighbour.id} and ${id} may not share a square or a side.`);
    placed.push({ id, ...square, heading });
  }

  // Five asteroids cannot crowd all 24 squares, so there is always one left.
  const squares = upTo(ASTEROID_ROWS).flatMap((row) => upTo(SQUARES).map((column) => ({ row, column })));
  for (const id of unplaced()) {
    const square = chance.pick(squares.filter((free) => !placed.some((other) => touches(other, free))));
    placed.push({ id, ...square, heading: chance.below(HEADINGS) + 1 });
  }
  return accept(placed.sort(byId));
}

function interloperCount(lines: readonly Line[], captains: number): Outcome<number> {
  const line = lastLine(lines, 'interlopers');
  const word = line?.words.slice(1).join(' ');
  if (!line || word === 'all') return accept(INTERLOPERS.length);
  const count = word === 'scaled' ? Math.floor(captains / 2) : wholeNumber(word, 1, INTERLOPERS.length);
  return count ? accept(count) : badSetup(line, 'Write interlopers all, interlopers scaled, or a number from 1 to 3.');
}

const farBearings = (bearing: number): number[] =>
  BEARINGS.filter((other) => sideOfBearing(other) !== sideOfBearing(bearing));

function dealInterlopers(lines: readonly Line[], count: number, chance: Chance): Outcome<Course[]> {
  const courses: Course[] = [];
  const undealt = (): string[] => INTERLOPERS.slice(0, count).filter((id) => !courses.some((other) => other.id === id));
  const free = (key: 'round' | 'bearing', most: number): number[] =>
    upTo(most).filter((value) => !courses.some((other) => other[key] === value));

  for (const line of linesOf(lines, 'interloper')) {
    const id = oneOf(line.words[1], undealt());
    if (!id) return badSetup(line, `Name each of ${INTERLOPERS.slice(0, count).join(', ')} at most once.`);
    const [round = 0, bearing = 0, typedGoal] = line.words.slice(2).map(Number);
    if (!free('round', ROUNDS).includes(round) || !free('bearing', BEARINGS.length).includes(bearing))
      return badSetup(
        line,
        'An interloper needs a round 1-12 and a bearing 1-6 that no other has: roll repeats again.',
      );
    const goal = typedGoal ?? chance.pick(farBearings(bearing));
    if (!farBearings(bearing).includes(goal))
      return badSetup(line, `From bearing ${bearing} the goal is one of ${farBearings(bearing).join(', ')}.`);
    courses.push({ id, round, bearing, goal });
  }
  for (const id of undealt()) {
    const round = chance.pick(free('round', ROUNDS));
    const bearing = chance.pick(free('bearing', BEARINGS.length));
    courses.push({ id, round, bearing, goal: chance.pick(farBearings(bearing)) });
  }
  return accept(courses.sort(byId));
}

function readBearings(lines: readonly Line[]): Outcome<number[]> {
  const line = lastLine(lines, 'bearings');
  if (!line) return accept(USUAL_BEARINGS);
  const lengths = line.words.slice(1).map(Number);
  return lengths.length === 3 && lengths.every((length, index) => length > (lengths[index - 1] ?? 0) && length < MAT)
    ? accept(lengths)
    : badSetup(line, `Give three rising distances from the north edge, in mm and under ${MAT}.`);
}

export function deal(lines: readonly Line[], captains: number, chance: Chance): Outcome<Deal> {
  const enemyLine = lastLine(lines, 'enemy');
  const enemy = enemyLine ? readCard(enemyLine, 1) : accept(USUAL_ENEMY);
  if (!enemy.ok) return enemy;
  const bearings = readBearings(lines);
  if (!bearings.ok) return bearings;
  const asteroids = dealAsteroids(lines, chance);
  if (!asteroids.ok) return asteroids;
  const count = interloperCount(lines, captains);
  if (!count.ok) return count;
  const interlopers = dealInterlopers(lines, count.value, chance);
  if (!interlopers.ok) return interlopers;
  return accept({
    asteroids: asteroids.value,
    bearings: bearings.value,
    enemy: enemy.value,
    interlopers: interlopers.value,
  });
}

export const formatDeal = ({ asteroids, bearings, enemy, interlopers }: Deal): string[] => [
  ...asteroids.map(({ id, row, column, heading }) => `asteroid ${id} ${row} ${column} ${heading}`),
  `bearings ${bearings.join(' ')}`,
  `enemy ${formatCard(enemy)}`,
  `interlopers ${interlopers.length}`,
  ...interlopers.map(({ id, round, bearing, goal }) => `interloper ${id} ${round} ${bearing} ${goal}`),
];
