import type { Chance } from '../../../engine/chance.ts';
import { quote, spokenBy, wholeNumber } from '../../../engine/public/line.ts';
import { accept, type Outcome } from '../../../common/public/outcome.ts';
import { COMMAND, type Action, type Seat, type SeatId } from '../../../engine/public/seat.ts';
import type { Poll } from '../../../engine/public/poll.ts';
import type { Deadline, Ruleset, TurnContext } from '../../../engine/ruleset.ts';
import { anySealed, callForOrders, hasSealed, sealedView, unseal, waitingFor } from '../../../engine/sealed-orders.ts';
import { brokenRule } from '../public/broken-rule.ts';
import { logFault, type Answer, type CollegeEntry, type CollegeView, type Exercise } from '../public/college.ts';
import { careersOf } from '../public/experience.ts';
import { lineOf, parse, setExercise, setup, type CollegeCommand } from './lines.ts';
import { evolve, majorityOf, resultOf, tell, type Event, type Opening, type State } from './state.ts';
import { DILEMMAS, PHRASES } from './syllabus.ts';

type Game = {
  /** The first release stored the cadets alone. */
  opening: Opening | Seat[];
  state: State;
  command: CollegeCommand;
  event: Event;
  view: CollegeView;
  entry: CollegeEntry;
};

/** How many exercises the computer sets when it is the host. */
const COMPUTER_LESSON = 4;
/** How long a computer host waits for the next answer before it goes on without it. */
const ANSWER_WAIT_MS = { dilemma: 3 * 60_000, log: 20 * 60_000 };
const VOTE_MS = 45_000;
/** People are still finding their pages during the first. */
const FIRST_VOTE_MS = 120_000;
/** Once every cadet has voted, the audience has this much longer. */
const LAST_CALL_MS = 6000;
/** How long a computer host leaves the answers up. */
const REVIEW_MS = 7000;
const HOST_PACE_MS = 700;
const SYLLABUS = { logs: PHRASES, dilemmas: DILEMMAS.map((dilemma) => dilemma.title) };

function readAnswer(exercise: Exercise, text: string): Outcome<Answer> {
  if (exercise.kind === 'log') return logFault(text, exercise.phrase) ?? accept(text);
  const choice = wholeNumber(text, 1, exercise.choices.length);
  return choice ? accept(choice) : brokenRule('exercises', `choose an order from 1 to ${exercise.choices.length}.`);
}

function decideAnswer({ exercise, answers }: State, context: TurnContext, text: string | undefined): Outcome<Event[]> {
  const { seat } = context;
  if (seat === COMMAND) return brokenRule('exercises', 'only cadets answer. Name one, as in "cadet1: submit 2".');
  if (!exercise) return brokenRule('exercises', 'no exercise is open.');
  if (hasSealed(answers, seat)) return brokenRule('exercises', 'each cadet answers once.');
  const answer = text === undefined ? accept(null) : readAnswer(exercise, text);
  const unhosted = context.computerLevel(COMMAND) !== undefined && context.computerLevel(seat) === undefined;
  return answer.ok ? accept([{ type: 'answered', seat, answer: answer.value, ...(unhosted && { unhosted }) }]) : answer;
}

const mayClose = ({ unhosted, answers }: State, seat: SeatId): boolean => !!unhosted && hasSealed(answers, seat);

function decide(state: State, command: CollegeCommand, context: TurnContext): Outcome<Event[]> {
  const { seat } = context;
  if (command.type === 'submit') return decideAnswer(state, context, command.text);
  if (command.type === 'pass') return decideAnswer(state, context, undefined);
  if (seat !== COMMAND && !(command.type === 'close' && mayClose(state, seat)))
    return brokenRule('exercises', `only the host can ${command.type}.`);
  const { exercise } = state;
  if (command.type === 'close') {
    if (!exercise) return brokenRule('exercises', 'no exercise is open.');
    const answers = unseal(state.answers);
    return accept([{ type: 'closed', exercise, answers, majority: majorityOf(answers) }]);
  }
  if (exercise) return brokenRule('exercises', 'close the open exercise first.');
  if (command.type === 'post') return accept([{ type: 'posted', exercise: command.exercise }]);
  return accept([{ type: 'ended', result: resultOf(state) }]);
}

function view(state: State, seat: SeatId): CollegeView {
  const { cadets, posted, exercise, answers, tallies, votes, result } = state;
  const { sealed: answered, own } = sealedView(answers, seat);
  const points = Object.fromEntries(cadets.map(({ id }) => [id, tallies[id]?.collegePoints ?? 0]));
  const careers = careersOf(Object.fromEntries(cadets.map(({ id }) => [id, tallies[id] ?? {}])), state.past);
  const syllabus = seat === COMMAND ? SYLLABUS : undefined;
  const closes = mayClose(state, seat) && waitingFor(answers).length > 0 ? true : undefined;
  return { cadets, posted, exercise, answered, own, points, careers, votes, syllabus, result, mayClose: closes };
}

function deadlines({ unhosted, exercise, posted, answers, votes }: State): Deadline<CollegeCommand>[] {
  if (votes && exercise?.kind === 'dilemma') {
    const [stage, afterMs] =
      waitingFor(answers).length > 0 ? ['open', posted === 1 ? FIRST_VOTE_MS : VOTE_MS] : ['last call', LAST_CALL_MS];
    return [{ key: `answers ${posted} ${stage}`, afterMs, shared: true, command: { type: 'close' } }];
  }
  if (!unhosted || !exercise) return [];
  // Each answer starts the wait afresh, so that cadets who share one device all get their time.
  const key = `answers ${posted} ${waitingFor(answers).length}`;
  return [{ key, afterMs: ANSWER_WAIT_MS[exercise.kind], command: { type: 'close' } }];
}

function actions({ exercise, answers }: State, seat: SeatId): Action[] {
  if (seat === COMMAND)
    return [exercise ? { label: 'Close and reveal', line: 'close' } : { label: 'Dismiss the class', line: 'dismiss' }];
  return waitingFor(answers).includes(seat) ? [{ label: 'Sit this one out', line: 'pass' }] : [];
}

function hostByComputer({ exercise, posted, votes }: CollegeView, chance: Chance): CollegeCommand {
  if (exercise) return { type: 'close' };
  if (posted >= (votes ?? COMPUTER_LESSON)) return { type: 'dismiss' };
  // A lesson sets a dilemma and a log from each stretch of the syllabus, and a vote one dilemma, so none is set twice.
  const [stretch, stretches] = votes ? [posted, votes] : [Math.floor(posted / 2), COMPUTER_LESSON / 2];
  const startOf = (index: number): number => Math.floor((index * DILEMMAS.length) / stretches);
  const number = 1 + startOf(stretch) + chance.below(startOf(stretch + 1) - startOf(stretch));
  return { type: 'post', exercise: setExercise(votes || posted % 2 === 0 ? 'dilemma' : 'log', number)! };
}

function answerByComputer({ exercise }: CollegeView, chance: Chance): CollegeCommand {
  if (exercise?.kind !== 'dilemma') return { type: 'pass' };
  return { type: 'submit', text: String(1 + chance.below(exercise.choices.length)) };
}

function paceMs({ type }: CollegeCommand, { posted, votes }: State): number {
  if (type === 'close' && votes) return LAST_CALL_MS;
  return (type === 'post' || type === 'dismiss') && posted > 0 ? REVIEW_MS : HOST_PACE_MS;
}

const poll = ({ exercise }: CollegeView): Poll | undefined =>
  exercise?.kind === 'dilemma'
    ? { caption: 'What are your orders?', question: exercise.story, choices: exercise.choices }
    : undefined;

const upgraded = (opening: Game['opening']): Opening => (Array.isArray(opening) ? { cadets: opening } : opening);

export const commandCollege: Ruleset<Game> = {
  id: 'command-college',
  title: 'Command College',
  setupWords: ['cadet', 'votes'],
  setup,
  start: (opening) => ({ ...upgraded(opening), posted: 0, answers: callForOrders([]), tallies: {} }),
  seats: (state) => state.cadets,
  awaiting({ result, answers }) {
    const cadets = waitingFor(answers);
    return result || cadets.length > 0 ? cadets : [COMMAND];
  },
  decision: ({ posted, exercise }) => `${posted} ${exercise ? 'open' : 'closed'}`,
  decide,
  deadlines,
  evolve,
  result: (state) => state.result,
  hidesFromCommand: ({ answers }) => anySealed(answers),
  view,
  tell: (event, _seat, state) => tell(event, state),
  actions,
  poll,
  pollVerdict: ({ review }) => review && {},
  parse,
  // A record does not say who hosted, so a cadet's `close` is written as the host's.
  format: (command, seat) => [
    seat === COMMAND || command.type === 'close' ? lineOf(command) : spokenBy(seat, lineOf(command)),
  ],
  formatSetup(opening) {
    const { cadets, votes } = upgraded(opening);
    return [...cadets.map(({ label }) => `cadet ${quote(label)}`), ...(votes ? [`votes ${votes}`] : [])];
  },
  paceMs,
  bot: (seat) => ({ act: seat === COMMAND ? hostByComputer : answerByComputer }),
  tallies: (state) => state.tallies,
  withoutNames(opening, isErased) {
    const { cadets, ...rest } = upgraded(opening);
    const renamed = cadets.map(({ id, label }, index) => ({
      id,
      label: isErased(label) ? `Cadet ${index + 1}` : label,
    }));
    return { ...rest, cadets: renamed };
  },
};
