import { oneOf, type Line } from '../../engine/public/line.ts';
import { accept, refuse, type Outcome } from '../../common/public/outcome.ts';
import { WordReader } from '../../engine/word-reader.ts';
import { MOST_DICE } from './public/combat.ts';
import type { Command } from './public/commands.ts';
import { SIDES, sideOfBearing } from './public/mat.ts';
import { PHASES } from './public/round.ts';
import type { Ring } from './public/view.ts';

type Verb = Command['type'];

interface Syntax {
  usage: string;
  read(words: WordReader): Command;
}

export const SHARED_VERBS: readonly Verb[] = ['next', 'roll', 'attack', 'adjust', 'destroy', 'edge', 'abandon'];

/** Asteroids are named in capitals, and everything else in lower case. */
const idOf = (word: string): string => (/^[a-f][12]?$/.test(word) ? word.toUpperCase() : word);

/** A last word that may be left out, or left empty as `""`. */
function lastWord<const Choice extends string>(words: WordReader, choices: readonly Choice[]): Choice | undefined {
  const word = words.nextIfAny();
  const choice = oneOf(word, choices);
  words.require(choice === word);
  return choice;
}

const ofShip = (type: 'jump' | 'exit' | 'crush', example: string): Syntax => ({
  usage: `${type} ${example}`,
  read: (words) => ({ type, ship: words.next() }),
});

const SYNTAX: Record<Verb, Syntax> = {
  next: {
    usage: 'next, or next and the phase that is ending',
    read: (words) => ({ type: 'next', ends: lastWord(words, PHASES) }),
  },
  abandon: { usage: 'abandon', read: () => ({ type: 'abandon' }) },
  drifted: { usage: 'drifted', read: () => ({ type: 'drifted' }) },
  jump: ofShip('jump', 'captain-1'),
  exit: ofShip('exit', 'alpha'),
  crush: ofShip('crush', 'captain-1'),
  roll: {
    usage: `roll attack 3, or roll defence 2, with 1 to ${MOST_DICE} dice`,
    read(words) {
      const kind = words.optional('defense') ? 'defence' : words.oneOf(['attack', 'defence']);
      return { type: 'roll', kind, count: words.number(1, MOST_DICE) };
    },
  },
  attack: {
    usage: `attack ATTACKER TARGET HITS EVADES, with counts from 0 to ${MOST_DICE}`,
    read: (words) => ({
      type: 'attack',
      by: words.next(),
      target: words.next(),
      hits: words.number(0, MOST_DICE),
      evades: words.left > 0 ? words.number(0, MOST_DICE) : 0,
    }),
  },
  adjust: {
    usage: 'adjust SHIP HULL SHIELDS, giving what the ship has left',
    read: (words) => ({ type: 'adjust', ship: words.next(), hull: words.number(0, 99), shields: words.number(0, 99) }),
  },
  destroy: {
    usage: 'destroy SHIP, or destroy SHIP by SHIP',
    read: (words) => ({ type: 'destroy', ship: words.next(), by: words.nextIfAny() }),
  },
  edge: {
    usage: 'edge SHIP north, east, south or west, then retreat if it does',
    read(words) {
      const ship = words.next();
      const named = words.optional(...SIDES);
      const bearing = named ? undefined : words.number(1, 6);
      const side = named ?? sideOfBearing(bearing!);
      return { type: 'edge', ship, side, bearing, retreat: lastWord(words, ['retreat']) !== undefined };
    },
  },
  overlap: { usage: 'overlap captain-1 A', read: (words) => ({ type: 'overlap', a: words.next(), b: words.next() }) },
  landed: {
    usage: 'landed SHIP, or landed SHIP on OBJECT',
    read: (words) => ({ type: 'landed', ship: words.next(), on: words.nextIfAny() }),
  },
  scan: { usage: 'scan captain-1 3c', read: (words) => ({ type: 'scan', ship: words.next(), slot: words.next() }) },
  depth: {
    usage: 'depth SHIP 1, 2, 3 or none',
    read: (words) => ({
      type: 'depth',
      ship: words.next(),
      ring: words.optional('none') ?? (words.number(1, 3) as Ring),
    }),
  },
};

export function parse({ words: [first, ...rest] }: Line, verbs: readonly Verb[]): Outcome<Command> {
  const verb = oneOf(first, verbs);
  if (!verb) return refuse('unknown-command', `A report in this mission starts with one of: ${verbs.join(', ')}.`);
  const syntax = SYNTAX[verb];
  const words = new WordReader(rest.filter((word) => word !== 'by' && word !== 'on').map(idOf));
  const command = syntax.read(words);
  return words.isUnderstood ? accept(command) : refuse('bad-command', `Write it like this: ${syntax.usage}.`);
}
