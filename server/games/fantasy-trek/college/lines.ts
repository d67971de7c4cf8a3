import { isNameTooLong, NAME_TOO_LONG } from '../../../common/public/limits.ts';
import { quote, wholeNumber, type Line } from '../../../engine/public/line.ts';
import { times } from '../../../common/public/numbers.ts';
import { accept, atLine, refuse, type Outcome, type Refusal } from '../../../common/public/outcome.ts';
import type { Seat } from '../../../engine/public/seat.ts';
import { nameKey } from '../../../common/public/words.ts';
import type { SetupContext } from '../../../engine/ruleset.ts';
import { bareCommand, usage } from '../duel.ts';
import { countWords, MAX_CADETS, MAX_CHOICES, type Exercise } from '../public/college.ts';
import { pastOf } from '../public/experience.ts';
import type { Opening } from './state.ts';
import { DILEMMAS, PHRASES } from './syllabus.ts';

export type CollegeCommand =
  | { type: 'post'; exercise: Exercise }
  | { type: 'submit'; text: string }
  | { type: 'pass' }
  | { type: 'close' }
  | { type: 'dismiss' };

const USUAL_CLASS = 2;
const MAX_PHRASE_LENGTH = 200;

const seatOf = (index: number): string => `cadet${index + 1}`;

function readCadets(lines: readonly Line[], { players }: SetupContext): Outcome<Seat[]> {
  const names: string[] = [];
  for (const { number, typed } of lines.filter(({ words }) => words[0] === 'cadet')) {
    const name = typed.slice(1).join(' ').trim();
    if (!name) return atLine(number, usage('cadet "Ana"'));
    if (isNameTooLong(name)) return atLine(number, refuse('too-long', NAME_TOO_LONG));
    if (names.push(name) > MAX_CADETS)
      return atLine(number, refuse('too-many', `A class has at most ${MAX_CADETS} cadets.`));
  }
  const named = times(MAX_CADETS, seatOf).findLastIndex((seat) => seat in players) + 1;
  const cadets = times(names.length || Math.max(named, USUAL_CLASS), (index) => {
    const id = seatOf(index);
    return { id, label: players[id]?.name ?? names[index] ?? `Cadet ${index + 1}` };
  });
  const distinct = new Set(cadets.map(({ label }) => nameKey(label)));
  return distinct.size === cadets.length ? accept(cadets) : refuse('same-name', 'Each cadet needs a different name.');
}

export function setup(lines: readonly Line[], context: SetupContext): Outcome<Opening> {
  let votes: number | undefined;
  for (const { number, words } of lines.filter((line) => line.words[0] === 'votes')) {
    votes = wholeNumber(words.slice(1).join(), 1, DILEMMAS.length);
    if (!votes) return atLine(number, usage(`votes 5 (from 1 to ${DILEMMAS.length})`));
  }
  const cadets = readCadets(lines, context);
  return cadets.ok ? accept({ cadets: cadets.value, votes, past: pastOf(context.players) }) : cadets;
}

/** An exercise from the syllabus, counted from 1. */
export function setExercise(kind: Exercise['kind'], number: number): Exercise | undefined {
  const [phrase, dilemma] = [PHRASES[number - 1], DILEMMAS[number - 1]];
  if (kind === 'log') return phrase === undefined ? undefined : { kind, phrase };
  return dilemma && { kind, story: dilemma.story, choices: dilemma.choices };
}

function readExercise(kind: string | undefined, texts: string[]): Outcome<Exercise> {
  const unfit = (reason: string): Refusal => refuse('bad-line', reason);
  if (kind === 'log' || kind === 'dilemma') {
    const exercise = setExercise(kind, wholeNumber(texts.join(), 1, 99) ?? 0);
    return exercise ? accept(exercise) : unfit(`Choose a ${kind} from 1 to ${DILEMMAS.length}.`);
  }
  const wordless = texts.length === 0 || texts.some((text) => countWords(text) === 0);
  if (kind === 'phrase') {
    const phrase = texts.join(' ');
    if (wordless) return unfit('The phrase needs at least one word.');
    if (phrase.length > MAX_PHRASE_LENGTH)
      return unfit(`A phrase may be at most ${MAX_PHRASE_LENGTH} characters long, and this one has ${phrase.length}.`);
    return accept({ kind: 'log', phrase });
  }
  if (kind !== 'story') return unfit('Say what to post: a log, a dilemma, a phrase or a story.');
  const [story = '', ...choices] = texts;
  if (wordless) return unfit('The story and each of its orders need at least one word.');
  if (choices.length < 2 || choices.length > MAX_CHOICES)
    return unfit(`A dilemma needs from 2 to ${MAX_CHOICES} orders to choose from, and this one has ${choices.length}.`);
  return accept({ kind: 'dilemma', story, choices });
}

export function parse({ words, typed }: Line): Outcome<CollegeCommand> {
  if (words[0] === 'submit') return accept({ type: 'submit', text: typed.slice(1).join(' ').replace(/\s+/g, ' ') });
  if (words[0] !== 'post') return bareCommand(words, ['pass', 'close', 'dismiss'], ['post', 'submit']);
  const exercise = readExercise(words[1], typed.slice(2));
  return exercise.ok ? accept({ type: 'post', exercise: exercise.value }) : exercise;
}

export function lineOf(command: CollegeCommand): string {
  if (command.type === 'submit') return `submit ${/^\d+$/.test(command.text) ? command.text : quote(command.text)}`;
  if (command.type !== 'post') return command.type;
  const { exercise } = command;
  if (exercise.kind === 'log') return `post phrase ${quote(exercise.phrase)}`;
  return `post story ${[exercise.story, ...exercise.choices].map(quote).join(' ')}`;
}
