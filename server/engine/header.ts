import { Chance } from './chance.ts';
import type { LastDealt } from './dealer.ts';
import { DiceCup, readTypedDice, type TypedDice } from './dice.ts';
import type { Opened } from './journal.ts';
import type { Library } from './library.ts';
import { isNameTooLong, NAME_TOO_LONG } from '../common/public/limits.ts';
import { EXHIBITION_LINE } from './public/exhibition.ts';
import type { Line } from './public/line.ts';
import { accept, atLine, refuse, type Outcome, type Refusal } from '../common/public/outcome.ts';
import { COMMAND, type SeatId } from './public/seat.ts';
import { nameKey, tidy } from '../common/public/words.ts';
import type { Ruleset, Tallies } from './ruleset.ts';

/** What a game is set up from, besides its record. */
export interface Catalogue {
  games: readonly Ruleset[];
  library: Library;
  talliesOf?(player: string): Tallies;
  lastDealt?: LastDealt;
}

interface TableOptions extends Pick<Opened, 'seed' | 'computers' | 'names' | 'realDice' | 'exhibition'> {
  dice?: TypedDice;
}

const TABLE_WORDS = ['seed', 'computer', 'player', 'real-dice', 'dice', EXHIBITION_LINE];

export const isSetupLine = (ruleset: Ruleset, { words: [first = ''] }: Line): boolean =>
  TABLE_WORDS.includes(first) || ruleset.setupWords.includes(first);

export const defaultLevel = (ruleset: Ruleset): string => ruleset.levels?.[0] ?? 'normal';

export function findGame(games: readonly Ruleset[], id: string): Outcome<Ruleset> {
  const ruleset = games.find((game) => game.id === id);
  if (ruleset) return accept(ruleset);
  return refuse('unknown-game', `There is no game "${id}". Choose from ${games.map((game) => game.id).join(', ')}.`);
}

function readOption(options: TableOptions, ruleset: Ruleset, { words, typed }: Line): Refusal | undefined {
  const [option, seat = '', level = defaultLevel(ruleset)] = words;
  if (option === 'real-dice') options.realDice = true;
  else if (option === EXHIBITION_LINE) {
    // "exhibition-game off" must not show the map.
    if (words.length > 1) return refuse('unreadable', `Write "${EXHIBITION_LINE}" alone on its line, or leave it out.`);
    options.exhibition = true;
  } else if (option === 'seed') {
    if (words.length < 2) return refuse('unreadable', 'Write the seed after the word, as in "seed 42".');
    options.seed = words.slice(1).join(' ');
  } else if (option === 'dice') {
    options.dice = readTypedDice(words.slice(1));
    if (!options.dice) return refuse('unreadable', 'Write the faces as numbers, as in "dice 4 2".');
  } else if (option === 'computer') {
    const levels = ruleset.levels ?? [defaultLevel(ruleset)];
    if (!levels.includes(level)) return refuse('unknown-level', `The computer plays as ${levels.join(', ')}.`);
    if (seat !== COMMAND && !ruleset.bot) return refuse('no-computer', 'This game has no computer players.');
    options.computers[seat] = level;
  } else {
    const name = tidy(typed.slice(2).join(' '));
    if (!name) return refuse('unreadable', 'Write the seat and then the name, as in: player red "Ana".');
    if (isNameTooLong(name)) return refuse('too-long', NAME_TOO_LONG);
    if (Object.entries(options.names).some(([other, taken]) => other !== seat && nameKey(taken) === nameKey(name)))
      return refuse('same-name', `${name} has a seat already. Give each player a name of their own.`);
    options.names[seat] = name;
  }
  return undefined;
}

function checkSeats(lines: readonly Line[], seats: SeatId[]): Refusal | undefined {
  const stray = lines.find(
    ({ words: [option, seat = ''] }) => (option === 'computer' || option === 'player') && !seats.includes(seat),
  );
  return stray && atLine(stray.number, refuse('unknown-seat', `This game's seats are ${seats.join(', ')}.`));
}

/** Turns the set-up lines that follow `game ...` into a journal's first entry. */
export function openGame(
  ruleset: Ruleset,
  lines: readonly Line[],
  catalogue: Catalogue,
  seed: string,
): Outcome<Opened> {
  const options: TableOptions = { seed, computers: {}, names: {}, realDice: false };
  const gameLines: Line[] = [];
  for (const line of lines) {
    if (TABLE_WORDS.includes(line.words[0] ?? '')) {
      const refusal = readOption(options, ruleset, line);
      if (refusal) return atLine(line.number, refusal);
    } else gameLines.push(line);
  }

  const { dice: typedDice, ...kept } = options;
  const { computers, realDice } = kept;
  const chance = new Chance(options.seed);
  const dice = new DiceCup(chance, typedDice);
  const players = Object.fromEntries(
    Object.entries(options.names).map(([seat, name]) => [seat, { name, tallies: catalogue.talliesOf?.(name) ?? {} }]),
  );
  const opening = ruleset.setup(gameLines, { dice, chance, library: catalogue.library, computers, players, realDice });
  if (dice.fault) return dice.fault;
  if (!opening.ok) return opening;

  const seats = ruleset.seats(ruleset.start(opening.value)).map((seat) => seat.id);
  const refusal = dice.surplus ?? checkSeats(lines, [COMMAND, ...seats]);
  if (refusal) return refusal;

  const record = [`game ${ruleset.id}`, ...ruleset.formatSetup(opening.value)];
  if (dice.rolled.length > 0) record.push(`dice ${dice.rolled.join(' ')}`);
  const opened: Opened = {
    kind: 'opened',
    game: ruleset.id,
    draws: chance.draws,
    opening: opening.value,
    record,
    ...kept,
  };
  if (catalogue.lastDealt && options.seed === seed) opened.dealsFresh = true;
  return accept(opened);
}
