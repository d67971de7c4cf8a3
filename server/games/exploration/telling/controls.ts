/** What can be pressed: a page's buttons, a console's menu, holes and helm, and the audience's poll. */
import { upTo } from '../../../common/public/numbers.ts';
import type { HelmOrder, MenuItem, Panel, Readout } from '../../../engine/public/panel.ts';
import type { Poll } from '../../../engine/public/poll.ts';
import { COMMAND, type Action, type SeatId } from '../../../engine/public/seat.ts';
import { DOCK_CHOICES } from '../commands.ts';
import { borgMoves, suggestQ } from '../computer/referee.ts';
import { boardOf, HEADINGS, headingText, type Heading } from '../public/board.ts';
import { classifiedMenu, queryLine, queryText } from '../public/classified.ts';
import { courseLine, enginesDown, TOP_WARP, topWarp } from '../public/course.ts';
import type { Entry } from '../public/entry.ts';
import type { Captain } from '../public/ship.ts';
import type { QuestionView, View } from '../public/view.ts';
import { ALL_PEOPLE, overrulers } from '../rules/rights.ts';
import { referees, stillHiding, yetToPick, type Asking, type State } from '../state.ts';

const VERDICTS: Action[] = [
  { label: 'Right', line: 'answer right' },
  { label: 'Wrong', line: 'answer wrong' },
];
const COURSE: Action = { label: 'Engage', line: 'course', input: { label: 'Heading and warp', kind: 'words' } };
const ATTEMPT: Action = { label: 'Try for the planet', line: 'attempt' };
const REPLY: Action = { label: 'Answer', line: 'reply', input: { label: 'Your answer', kind: 'text' } };
const OVERRULE: Action = { label: 'Count it as right', line: 'overrule' };
const REVEAL: Action = { label: 'Show the answer', line: 'reveal' };
const HIDE: Action = { label: 'Hide a random map', line: 'hide random' };
const PASS: Action = { label: 'Pass', line: 'classified pass' };
const YES_OR_NO: Action[] = [{ label: 'Yes', line: 'classified yes' }, { label: 'No', line: 'classified no' }, PASS];
const DOCK_LABELS = { report: 'Report', repair: 'Repair', both: 'Report and repair' };
const AT_DOCK = DOCK_CHOICES.map((choice): Action => ({ label: DOCK_LABELS[choice], line: `dock ${choice}` }));

const choiceActions = (choices: string[]): Action[] =>
  choices.map((label, index) => ({ label, line: `choose ${index + 1}` }));

const classifiedActions = ({ board, rules }: Pick<View, 'board' | 'rules'>): Action[] => [
  ...classifiedMenu(board.sectors, rules.borg).map((query) => ({ label: queryText(query), line: queryLine(query) })),
  PASS,
];

function answers({ card }: Asking, spoken: boolean | undefined): Action[] {
  if (!card) return [];
  if (card.choices) return choiceActions(card.choices);
  return spoken ? [REPLY, REVEAL] : [REPLY];
}

function borgActions(state: State, speed: number | undefined): Action[] {
  return borgMoves(state, speed).map(({ heading }) => ({
    label: `Borg ${headingText(heading)}`,
    line: `borg ${headingText(heading)}`,
    input: speed ? undefined : { label: 'Speed', kind: 'words' },
  }));
}

export function actions(state: State, seat: SeatId, company = ALL_PEOPLE): Action[] {
  const mayOverrule = overrulers(state, company).includes(seat as Captain);
  return mayOverrule ? [...stepActions(state, seat), OVERRULE] : stepActions(state, seat);
}

function stepActions(state: State, seat: SeatId): Action[] {
  const { phase, turn, opening } = state;
  const steers = seat === turn || seat === COMMAND;
  switch (phase.step) {
    case 'hide':
      return stillHiding(state).includes(seat as Captain) ? [HIDE] : [];
    case 'q':
      return seat === COMMAND ? [{ label: 'Write the suggested Q coordinate', line: `q ${suggestQ(state)}` }] : [];
    case 'course':
      return !steers ? [] : state.ships[turn]!.orbit ? [ATTEMPT, COURSE] : [COURSE];
    case 'question':
    case 'verdict':
      if (seat === COMMAND || phase.asking.judges.includes(seat)) return VERDICTS;
      if (phase.asking.rivals) return yetToPick(state).includes(seat as Captain) ? answers(phase.asking, false) : [];
      return seat === turn && phase.step === 'question' ? answers(phase.asking, opening.rules.spoken) : [];
    case 'classified':
      if (seat === turn) return classifiedActions(opening);
      return referees(state, seat, turn) ? YES_OR_NO : [];
    case 'dock':
      return steers ? AT_DOCK : [];
    case 'borg':
      return seat === COMMAND ? borgActions(state, phase.speed) : [];
    case 'over':
      return [];
  }
}

/** Which courses are legal would tell where the ship is, so the table's view offers them all. */
function courseMenu({ board: spec, own, consoles }: View, captain: Captain): MenuItem[] {
  const board = boardOf(spec);
  const down = enginesDown(consoles[captain]!);
  const fastest = (heading: Heading): number =>
    own?.at ? topWarp(board, board.cell(own.at), heading, down) : TOP_WARP;
  const headings = HEADINGS.filter((heading) => fastest(heading) > 0).map((heading) => ({
    label: `Heading ${headingText(heading)}`,
    items: upTo(fastest(heading)).map((warp) => ({ label: `Warp ${warp}`, line: courseLine({ heading, warp }) })),
  }));
  if (!own) return [...headings, ATTEMPT];
  return own.inOrbit ? [ATTEMPT, ...headings] : headings;
}

function answerMenu({ step, turn, rules }: View, question: QuestionView, captain: Captain): MenuItem[] {
  if (question.judges.includes(captain)) return VERDICTS;
  const { choices, answering = [turn], answered = [] } = question;
  if (step !== 'question' || !answering.includes(captain) || answered.includes(captain)) return [];
  if (choices) return choiceActions(choices);
  return rules.spoken && question.text ? [REVEAL] : [];
}

function menuOf(view: View, captain: Captain): MenuItem[] {
  const { step, turn, question, rules } = view;
  if (question) return answerMenu(view, question, captain);
  if (step === 'hide') return view.hiding?.includes(captain) ? [HIDE] : [];
  if (turn !== captain) return step === 'classified' && rules.twoPlayer ? YES_OR_NO : [];
  if (step === 'course') return courseMenu(view, captain);
  if (step === 'dock') return AT_DOCK;
  return step === 'classified' ? classifiedActions(view) : [];
}

export function readout(view: View, seat: SeatId): Readout {
  const { question, appeal, own } = view;
  const menu = menuOf(view, seat as Captain);
  const answer = question?.answer && `Answer: ${question.answer}`;
  return {
    place: own?.at,
    question: question?.text && [question.text, answer].filter(Boolean).join(' '),
    menu: appeal?.judges.includes(seat as Captain) ? [...menu, OVERRULE] : menu,
    sealed: question?.answering !== undefined,
  };
}

function moodOf({ result, turn, calls }: View, seat: SeatId): Panel['mood'] {
  if (result) return result.winners.includes(seat) ? 'victory' : undefined;
  if (turn !== seat) return undefined;
  return calls.includes('borg-attack') ? 'alert' : 'turn';
}

/** A blue peg marks what is down, and a red one armed torpedoes. */
export function panel(table: View, seat: SeatId): Panel {
  const { planets, shields, primary, secondary, torpedoes } = table.consoles[seat as Captain]!;
  return {
    greens: planets,
    shields: !shields,
    primary: !primary,
    secondary: !secondary,
    torpedoes,
    pegged: 'all',
    mood: moodOf(table, seat),
  };
}

export const helm = (order: HelmOrder): string =>
  order.type === 'course' ? courseLine(order) : `choose ${order.choice}`;

export function poll({ step, question, turn }: View): Poll | undefined {
  if (step !== 'question' || !question?.choices) return undefined;
  const caption = `{${turn}}’s question${question.forPlanet ? ', for a planet' : ''}`;
  return { question: question.text!, choices: question.choices, caption };
}

export const pollVerdict = (entry: Entry): { right: number } | undefined =>
  entry.type === 'answer' && entry.choices ? { right: entry.choices.indexOf(entry.answer!) } : undefined;
