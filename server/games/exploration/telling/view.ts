import { COMMAND, TABLE, type SeatId } from '../../../engine/public/seat.ts';
import type { Company } from '../../../engine/ruleset.ts';
import { borgMoves, suggestQ } from '../computer/referee.ts';
import { memoize } from '../../../common/memoize.ts';
import { isCaptain, type Captain } from '../public/ship.ts';
import type { Appeal, ChartedShip, Desk, Rights, OwnShip, QuestionView, SecretMap, View } from '../public/view.ts';
import { mayGiveUp, overrulers, unlessMayDiscard } from '../rules/rights.ts';
import {
  areAnswersClosing,
  byCaptain,
  isLesson,
  referees,
  stillHiding,
  yetToPick,
  type Ship,
  type State,
} from '../state.ts';
import { lessonOf, promptOf } from './prompts.ts';

const ALL_PEOPLE: Company = { computerLevel: () => undefined };
const UNPLACED: OwnShip = { planets: [], run: 0, inOrbit: false, mustConfirm: false };

const ownShip = memoize(({ at, found, run, orbit, mustConfirm }: Ship, planets: string[]): OwnShip => ({
  at,
  planets: found.map((number) => planets[number - 1]!).sort(),
  run,
  inOrbit: orbit !== undefined,
  mustConfirm,
}));

function chartedShip({ at, found, reported, run, orbit, mustConfirm }: Ship): ChartedShip {
  return { at, found, reported, run, inOrbit: orbit !== undefined, mustConfirm };
}

const sharedMap = memoize(({ title, space }: State['opening']): SecretMap => ({ title, space }));

function questionFor(state: State, seat: SeatId): QuestionView | undefined {
  const { phase, turn } = state;
  if (!('asking' in phase)) return undefined;
  const { number, planet, judges, course, card, rivals, picks } = phase.asking;
  const answering = rivals && state.opening.captains.filter((captain) => captain === turn || rivals.includes(captain));
  const reply = phase.step === 'verdict' ? phase.reply : undefined;
  const revealed = phase.step === 'verdict' && reply === undefined;
  return {
    number,
    forPlanet: planet !== undefined,
    judges,
    course,
    text: card?.text,
    choices: card?.choices,
    icon: card?.icon,
    reply,
    answer: revealed || referees(state, seat, turn) ? card?.answer : undefined,
    answering,
    answered: answering?.filter((captain) => picks![captain] !== undefined),
    picked: picks?.[seat as Captain],
  };
}

function deskFor(state: State, seat: SeatId): Desk | undefined {
  const { phase } = state;
  if (!referees(state, seat, state.turn)) return undefined;
  if (phase.step === 'q') return { suggestedQ: suggestQ(state) };
  if (phase.step === 'borg') return { borgMoves: borgMoves(state, phase.speed) };
  return phase.step === 'classified' && phase.asked !== undefined ? { asked: phase.asked } : undefined;
}

function showChart(view: View, state: State, charted: Captain[]): void {
  const { opening, spaces, ships } = state;
  const placed = charted.filter((captain) => ships[captain]);
  view.map = opening.space
    ? sharedMap(opening)
    : { title: opening.title, spaces: byCaptain(placed, (captain) => spaces[captain]!) };
  view.ships = byCaptain(placed, (captain) => chartedShip(ships[captain]!));
  view.borg = state.borg;
  view.q = state.q;
}

function rightsOf(state: State, seat: SeatId, company: Company): Rights {
  const { phase, turn } = state;
  const hasCard = 'asking' in phase && phase.asking.card !== undefined;
  const order = phase.step !== 'over' && (seat === turn || (seat === COMMAND && !company.computerLevel(turn)));
  const hasChoices = phase.step === 'question' && phase.asking.card?.choices !== undefined;
  return {
    order,
    choose: hasChoices && (order ? !areAnswersClosing(state) : yetToPick(state).includes(seat as Captain)),
    referee: referees(state, seat, turn),
    discard: hasCard && seat !== TABLE && !unlessMayDiscard(state, seat, company),
    giveUp: phase.step !== 'over' && mayGiveUp(state, seat, company),
  };
}

function appealOf(state: State, company: Company): Appeal | undefined {
  if (!state.missed) return undefined;
  const { captain, given, answer } = state.missed.answered;
  const judges = overrulers(state, company);
  return judges.length > 0 ? { captain, given: given!, answer: answer!, judges } : undefined;
}

export function view(state: State, seat: SeatId, company = ALL_PEOPLE): View {
  const { opening, phase, soFar } = state;
  const { board, rules, captains } = opening;
  const seen: View = {
    board,
    rules,
    captains,
    turn: state.turn,
    step: phase.step,
    prompt: promptOf(state),
    lesson: isLesson(state) ? lessonOf(state) : undefined,
    consoles: state.consoles,
    calls: soFar.calls,
    ranks: state.ranks,
    movesLeft: rules.movesPerTurn && rules.movesPerTurn - soFar.moves,
    question: questionFor(state, seat),
    appeal: appealOf(state, company),
    may: rightsOf(state, seat, company),
    borgSpeed: phase.step === 'borg' ? phase.speed : undefined,
    hiding: phase.step === 'hide' ? stillHiding(state) : undefined,
    result: phase.step === 'over' ? phase.result : undefined,
    desk: deskFor(state, seat),
  };
  if (isCaptain(seat)) {
    const ship = state.ships[seat];
    seen.own = ship ? ownShip(ship, state.spaces[seat]!.planets) : UNPLACED;
  }
  const charted = phase.step === 'over' ? captains : captains.filter((captain) => referees(state, seat, captain));
  if (charted.length > 0) showChart(seen, state, charted);
  return seen;
}
