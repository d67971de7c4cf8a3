/** What can be pressed: a page's buttons, a console's menu, holes and helm, and the audience's poll. */
import { upTo } from '../../../common/public/numbers.ts';
import type { HelmOrder, MenuItem, Panel, Readout } from '../../../engine/public/panel.ts';
import type { Poll } from '../../../engine/public/poll.ts';
import { COMMAND, type Action, type SeatId } from '../../../engine/public/seat.ts';
import { DOCK_CHOICES } from '../commands.ts';
import { boardOf, HEADINGS, headingText, type Heading } from '../public/board.ts';
import { classifiedMenu, queryLine, queryText } from '../public/classified.ts';
import { courseLine, enginesDown, TOP_WARP, topWarp } from '../public/course.ts';
import type { Entry } from '../public/entry.ts';
import { isCaptain, type Captain } from '../public/ship.ts';
import type { QuestionView, View } from '../public/view.ts';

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

const classifiedActions = ({ board, rules }: View): Action[] => [
  ...classifiedMenu(board.sectors, rules.borg).map((query) => ({ label: queryText(query), line: queryLine(query) })),
  PASS,
];

function answerActions({ step, turn, rules }: View, question: QuestionView, seat: SeatId): Action[] {
  if (seat === COMMAND || question.judges.includes(seat)) return VERDICTS;
  const { text, choices, answering = [turn], answered = [] } = question;
  const isAsked = step === 'question' && answering.includes(seat as Captain) && !answered.includes(seat as Captain);
  if (!isAsked || text === undefined) return [];
  if (choices) return choices.map((label, index) => ({ label, line: `choose ${index + 1}` }));
  return rules.spoken ? [REPLY, REVEAL] : [REPLY];
}

function borgActions({ desk, borgSpeed }: View): Action[] {
  return (desk?.borgMoves ?? []).map(({ heading }) => ({
    label: `Borg ${headingText(heading)}`,
    line: `borg ${headingText(heading)}`,
    input: borgSpeed ? undefined : { label: 'Speed', kind: 'words' },
  }));
}

function stepActions(view: View, seat: SeatId): Action[] {
  const { turn, rules, desk } = view;
  const steers = seat === turn || seat === COMMAND;
  switch (view.step) {
    case 'hide':
      return view.hiding!.includes(seat as Captain) ? [HIDE] : [];
    case 'q':
      return desk ? [{ label: 'Write the suggested Q coordinate', line: `q ${desk.suggestedQ}` }] : [];
    case 'course':
      if (!steers) return [];
      return (view.own ?? view.ships?.[turn])?.inOrbit ? [ATTEMPT, COURSE] : [COURSE];
    case 'question':
    case 'verdict':
      return answerActions(view, view.question!, seat);
    case 'classified':
      if (seat === turn) return classifiedActions(view);
      return seat === COMMAND || (rules.twoPlayer && isCaptain(seat)) ? YES_OR_NO : [];
    case 'dock':
      return steers ? AT_DOCK : [];
    case 'borg':
      return borgActions(view);
    case 'over':
      return [];
  }
}

const appealActions = ({ appeal }: View, seat: SeatId): Action[] =>
  appeal?.judges.includes(seat as Captain) ? [OVERRULE] : [];

export const actions = (view: View, seat: SeatId): Action[] => [
  ...stepActions(view, seat),
  ...appealActions(view, seat),
];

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

/** Nothing can be typed on a console, so a course is picked from a menu, and a typed answer is left to the page. */
function menuOf(view: View, captain: Captain): MenuItem[] {
  if (view.step === 'course' && view.turn === captain) return courseMenu(view, captain);
  return stepActions(view, captain).filter(({ input }) => !input);
}

export function readout(view: View, seat: SeatId): Readout {
  const { question, own } = view;
  const answer = question?.answer && `Answer: ${question.answer}`;
  return {
    place: own?.at,
    question: question?.text && [question.text, answer].filter(Boolean).join(' '),
    menu: [...menuOf(view, seat as Captain), ...appealActions(view, seat)],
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
