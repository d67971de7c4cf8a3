import { titled } from '../../common/public/words.ts';
import { COMMAND, type JoinChoice, type SeatId } from '../../engine/public/seat.ts';
import type { Deadline, Ruleset } from '../../engine/ruleset.ts';
import { dictionaryShelf } from './answers/dictionary.ts';
import type { Command } from './commands.ts';
import { ComputerCaptain } from './computer/captain.ts';
import { referee } from './computer/referee.ts';
import type { GameEvent } from './events.ts';
import { evolve } from './evolve.ts';
import type { Entry } from './public/entry.ts';
import { RANK_NOTES, RANKS } from './public/guided.ts';
import { nameOf, type Captain } from './public/ship.ts';
import type { Step, View } from './public/view.ts';
import { formatSetup } from './record/format-setup.ts';
import { format } from './record/format.ts';
import { parse } from './record/parse.ts';
import { report } from './record/report.ts';
import { decide } from './rules/decide.ts';
import { boardShelf, scenarioShelf } from './setup/book.ts';
import { SETUP_WORDS } from './setup/draft.ts';
import { CAPTAIN_LEVELS, COMMAND_LEVELS, setup } from './setup/setup.ts';
import { areAnswersClosing, awaiting, isLesson, start, yetToPick, type Opening, type State } from './state.ts';
import { actions, helm, panel, poll, pollVerdict, readout } from './telling/controls.ts';
import { brief, debrief, tell } from './telling/tell.ts';
import { view } from './telling/view.ts';

export interface Exploration {
  opening: Opening;
  state: State;
  command: Command;
  event: GameEvent;
  view: View;
  entry: Entry;
}

const TIMED_STEPS: Step[] = ['course', 'question', 'verdict', 'classified', 'dock'];
/** A computer's question stays up long enough for people to try it themselves. */
const PACE_MS: Partial<Record<Command['type'], number>> = { q: 0, hide: 0, borg: 900, guess: 2500 };
const USUAL_PACE_MS = 1200;
/** A lone player reads the computers' turns afterwards, so need not sit through them. */
const SOLO_PACE_MS = 150;
/** Long enough to read the right answer, object aloud, and have somebody else reach for a phone. */
const TIME_TO_OVERRULE_MS = 10_000;
/** How long the others may still pick once the active Captain has. */
const ANSWERS_CLOSE_MS = 4000;
/** With the time for answers to close, it gives people as long over a computer's question as over a person's. */
const TIME_TO_JOIN_IN_MS = 4000;

function deadlines(state: State): Deadline<Command>[] {
  const { slotMinutes, turnSeconds } = state.opening.rules;
  const due: Deadline<Command>[] = [];
  if (slotMinutes && state.phase.step !== 'over')
    due.push({ key: 'slot', afterMs: slotMinutes * 60_000, command: { type: 'time-up' } });
  if (areAnswersClosing(state))
    due.push({ key: `answers-${state.beat}`, afterMs: ANSWERS_CLOSE_MS, command: { type: 'close-answers' } });
  else if (turnSeconds && TIMED_STEPS.includes(state.phase.step)) {
    const afterMs = turnSeconds * (isLesson(state) ? 2000 : 1000);
    due.push({ key: `turn-${state.beat}`, afterMs, seat: awaiting(state)[0], command: { type: 'timeout' } });
  }
  return due;
}

/** Between turns a Captain is asked nothing, unless there is a question or a verdict to have a say in. */
function decision({ turn, phase, beat, missed }: State, seat: SeatId): string | number {
  const hasASay = 'asking' in phase || phase.step === 'classified' || missed?.answered.byComputer;
  return seat === COMMAND || seat === turn || hasASay ? beat : 'waiting';
}

function paceMs({ type }: Command, state: State): number {
  if (state.opening.rules.solo) return SOLO_PACE_MS;
  if (type === 'guess' && yetToPick(state).length > 1) return TIME_TO_JOIN_IN_MS;
  return state.missed?.answered.byComputer ? TIME_TO_OVERRULE_MS : (PACE_MS[type] ?? USUAL_PACE_MS);
}

function isAside({ type }: Command, seat: SeatId, { turn }: State): boolean {
  return type === 'rank' || type === 'close-answers' || (type === 'choose' && seat !== turn && seat !== COMMAND);
}

function joinChoices({ opening }: State): JoinChoice[] {
  return (opening.rules.ranks ? RANKS : []).map((rank) => ({
    label: titled(rank),
    note: RANK_NOTES[rank],
    line: `rank ${rank}`,
    usual: rank === 'fan',
  }));
}

export const exploration: Ruleset<Exploration> = {
  id: 'exploration',
  title: 'Exploration',
  setupWords: SETUP_WORDS,
  levels: [...CAPTAIN_LEVELS, ...COMMAND_LEVELS],
  shelves: [scenarioShelf, boardShelf, dictionaryShelf],
  panelLabels: {
    greens: 'Planets',
    shields: 'Shields',
    primary: 'Primary',
    secondary: 'Secondary',
    torpedoes: 'Torpedoes',
  },
  setup,
  start,
  seats: ({ opening }) => opening.captains.map((id) => ({ id, label: nameOf(id) })),
  awaiting,
  decision,
  decide,
  isAside,
  joinChoices,
  worksInPause: ({ type }) => type === 'rank',
  evolve,
  result: ({ phase }) => (phase.step === 'over' ? phase.result : undefined),
  endedEarly: (result) => ({ type: 'ended', cause: 'give-up', result }),
  view,
  tell,
  brief,
  hiddenMap: ({ opening: { space }, spaces }) => (space ? { space } : { spaces }),
  story: debrief,
  actions: (state, seat, company) => actions(view(state, seat, company), seat),
  panel,
  readout,
  helm,
  poll,
  pollVerdict,
  parse,
  format,
  formatSetup,
  libraryItems: ({ quizzing }) =>
    Object.values(quizzing).flatMap(({ deck }) => (deck ? { kind: 'deck', id: deck } : [])),
  report,
  bot: (seat, level, { board }) =>
    seat === COMMAND
      ? { act: (seen, chance) => referee(seen, level, chance) }
      : new ComputerCaptain(seat as Captain, level, board),
  paceMs,
  deadlines,
};
