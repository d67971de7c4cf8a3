import { memoize } from '../../../common/memoize.ts';
import { COMMAND, type SeatId } from '../../../engine/public/seat.ts';
import { counted, titled } from '../../../common/public/words.ts';
import type { Correction } from '../commands.ts';
import type { Answered, EventOf, Flown, GameEvent } from '../events.ts';
import { boardOf, distance, type Board, type Cell } from '../public/board.ts';
import { queryText } from '../public/classified.ts';
import type { Coordinate } from '../public/coordinate.ts';
import type { Entry, Leg, Moment, Picks } from '../public/entry.ts';
import { nameOf, type Captain } from '../public/ship.ts';
import { stripName } from '../public/tips.ts';
import { byCaptain, referees, type Asking, type History, type Phase, type State } from '../state.ts';
import { answerMoment, dockMoment, endMoment, flightMoment, thrownMoment, withoutRivalMoments } from './moments.ts';
import * as say from './sentences.ts';

const ARRIVALS = { start: 'starts at', flux: 'comes out of the flux at', q: 'is thrown to', correction: 'is now at' };
const NEAR_MISS_CELLS = 2;

/** A Captain's secrets are for that Captain and the referee. Any other secret is for Command alone. */
const mayKnow = (state: State, seat: SeatId, captain: Captain | undefined): boolean =>
  captain ? seat === captain || referees(state, seat, captain) : seat === COMMAND;

const heardBy = (state: State, seat: SeatId, entries: Entry[]): Entry[] =>
  entries.filter(({ secret, captain }) => !secret || mayKnow(state, seat, captain));

const announce = (text: string, captain?: Captain): Entry => ({ type: 'announcement', text, captain });
const message = (captain: Captain, text: string): Entry => ({ type: 'message', secret: true, captain, text });

const position = (captain: Captain, by: keyof typeof ARRIVALS, at: Coordinate): Entry => ({
  type: 'position',
  secret: true,
  captain,
  at,
  text: `${nameOf(captain)} ${ARRIVALS[by]} ${at}.`,
  legs: [{ ship: captain, by, to: at }],
});

function flightLeg(ship: Leg['ship'], { from, course }: Flown | EventOf<'borg-moved'>, length = course.warp): Leg {
  return { ship, by: 'flight', from, heading: course.heading, length };
}

function tellFlight(flown: Flown, seat: SeatId, state: State): Entry[] {
  const { captain, course, calls, sensed, lost } = flown;
  const cue = calls.includes('borg-attack') ? 'red-alert' : calls.includes('orbit') ? 'orbit' : undefined;
  const heard: Entry = {
    type: 'course',
    captain,
    course,
    calls,
    lost,
    text: say.flightText(flown),
    cue,
    moment: flightMoment(flown, state),
  };
  // The Captain must not learn where a flux cut the flight short.
  const length = seat === captain ? course.warp : flown.entered;
  if (mayKnow(state, seat, captain)) heard.legs = [flightLeg(captain, flown, length)];
  const entries: Entry[] = [heard];
  if (sensed) entries.push(message(captain, `${nameOf(captain)}'s sensors detected ${say.namesOf(sensed)}.`));
  if (calls.includes('flux')) entries.push(position(captain, 'flux', flown.at));
  return entries;
}

// Every seat hears the same objects, so that their logs can share one entry.
const picksOf = memoize(({ captain, given }: Answered, { card, picks }: Asking): Picks => {
  if (!card?.choices) return {};
  const own = given === undefined ? {} : { [captain]: card.choices.indexOf(given) };
  return { question: card.text, choices: card.choices, picks: { ...picks, ...own } };
});

function tellAnswer(answered: Answered, seat: SeatId, state: State): Entry {
  const { captain, right, icon, given, answer } = answered;
  const earned = answered.planet && mayKnow(state, seat, captain);
  const planet = earned ? state.spaces[captain]!.planets[answered.planet! - 1] : undefined;
  const moment = answerMoment(answered, state);
  const text = say.answerText(answered);
  const picks = 'asking' in state.phase ? picksOf(answered, state.phase.asking) : {};
  return { type: 'answer', captain, right, icon, given, answer, planet, text, moment, ...picks };
}

function tellTip({ captain, tip }: EventOf<'tipped'>, { opening }: State): Entry {
  const { strip, borg } = tip;
  const sector = strip && opening.board.sectors > 1 ? ` of sector ${strip.sector}` : '';
  const news = strip ? `no planet to find in ${stripName(strip)}${sector}` : `the Borg ship is at ${borg}`;
  return { type: 'tip', secret: true, captain, tip, text: `A tip for ${nameOf(captain)}: ${news}.` };
}

function tellClassified({ captain, reply, query }: EventOf<'classified'>, state: State): Entry[] {
  const name = nameOf(captain);
  const asked = query ? `${name} asks: ${queryText(query)} The answer is private.` : undefined;
  const heard: Entry = { type: 'classified', captain, text: asked ?? `${name}'s classified question is settled.` };
  if (reply === 'pass') return [heard];
  const text = `Classified, for ${name}: ${query ? `${queryText(query)} ` : ''}${reply === 'yes' ? 'Yes' : 'No'}.`;
  const { at } = state.ships[captain]!;
  const yes = reply === 'yes';
  const moment: Entry['moment'] = {
    kind: 'news',
    seat: captain,
    art: 'classified',
    title: `Classified: ${reply}`,
    detail: query && queryText(query),
  };
  return [heard, { type: 'classified', secret: true, captain, query, at, yes, text, moment }];
}

function tellCorrection(correction: Correction, state: State): Entry[] {
  const text = say.correctionText(correction);
  if (!('captain' in correction)) {
    const { of, at } = correction;
    const heard: Entry = { type: of, text };
    const legs = of === 'borg' ? [{ ship: of, by: 'correction', to: at } as const] : undefined;
    return [heard, { type: 'correction', secret: true, text: `It is now ${at}.`, legs }];
  }
  const { captain } = correction;
  const heard: Entry = { type: 'correction', captain, text };
  if (correction.of === 'system') return [heard];
  if (correction.of === 'ship') return [heard, position(captain, 'correction', correction.at)];
  const { won } = correction;
  const planet = state.spaces[captain]!.planets[correction.planet - 1];
  const news = `${nameOf(captain)} has ${won ? 'won' : 'lost'} the planet at ${planet}.`;
  return [heard, { type: 'correction', secret: true, captain, planet, won, text: news }];
}

function tellStep(phase: Phase, { turn }: State): Entry[] {
  const name = nameOf(turn);
  if (phase.step === 'verdict') {
    const { reply, asking } = phase;
    return [announce(say.sentence(reply ? `${name} answers: ${reply}` : `The answer is ${asking.card!.answer}`), turn)];
  }
  if (phase.step !== 'classified') return [];
  if (phase.asked === undefined) return [announce(`${name} has earned a classified question.`, turn)];
  return [announce(`${name} asks: ${phase.asked}`, turn)];
}

function tellCheck({ captain, at }: EventOf<'confirmed'>, state: State): Entry {
  const truth = state.ships[captain]!.at;
  const verdict = at === truth ? 'That is right.' : `The ship is at ${truth}.`;
  return message(captain, `${nameOf(captain)} gives ${at}. ${verdict}`);
}

/** Its `secret` entries are still to be filtered by `heardBy`. */
function entriesFor(event: GameEvent, seat: SeatId, state: State): Entry[] {
  switch (event.type) {
    case 'flown':
      return tellFlight(event, seat, state);
    case 'asked':
      return [{ type: 'question', captain: event.captain, number: event.asking.number, text: say.questionText(event) }];
    case 'answered':
      return [tellAnswer(event, seat, state)];
    case 'overruled': {
      const { by, captain, returned } = event;
      const heard = announce(`${titled(by)} overrules the verdict on ${nameOf(captain)}'s answer.`, captain);
      return returned ? [heard, position(captain, 'correction', state.ships[captain]!.at)] : [heard];
    }
    case 'tipped':
      return [tellTip(event, state)];
    case 'picked':
    case 'ranked':
    case 'conceded':
      return [];
    case 'stepped':
      return tellStep(event.phase, state);
    case 'borg-moved': {
      const legs = seat === COMMAND ? [flightLeg('borg', event)] : undefined;
      return [{ type: 'borg', course: event.course, text: say.borgText(event.course), legs }];
    }
    case 'turn-passed': {
      const repairs = event.repaired ? ' Your repairs are done.' : '';
      return [{ type: 'turn', captain: event.to, text: `${nameOf(event.to)}, it is your turn.${repairs}` }];
    }
    case 'classified':
      return tellClassified(event, state);
    case 'docked': {
      const { captain, planets, complete } = event;
      const text = say.dockText(event);
      const moment = dockMoment(event);
      if (event.choice === 'repair') return [{ ...announce(text, captain), moment }];
      return [{ type: 'report', captain, planets, complete, text, moment }];
    }
    case 'thrown': {
      const { captain, to } = event;
      const heard: Entry = { type: 'q', captain, text: say.thrownText(captain), moment: thrownMoment(captain, state) };
      return [heard, position(captain, 'q', to)];
    }
    case 'q-written':
      return [{ type: 'q', secret: true, text: `The Q coordinate is ${event.at}.` }];
    case 'hidden': {
      const heard = announce(`${nameOf(event.by)} has hidden a map for ${nameOf(event.seeker)}.`);
      return [heard, position(event.seeker, 'start', event.map.start)];
    }
    case 'told':
      return [message(event.captain, `To ${nameOf(event.captain)}: ${event.text}`)];
    case 'check-asked':
      return [announce(`${nameOf(event.captain)}, confirm your position to Command.`, event.captain)];
    case 'confirmed':
      return [tellCheck(event, state)];
    case 'corrected':
      return tellCorrection(event.correction, state);
    case 'timed-out':
      return [announce(`${nameOf(event.captain)} is out of time.`, event.captain)];
    case 'ended':
      return [
        {
          type: 'over',
          text: event.result.text,
          cue: event.result.winners.length > 0 ? 'victory' : undefined,
          moment: endMoment(event.result),
        },
        { type: 'debrief', text: 'The whole chart is open to everyone.', moments: debrief(state) },
      ];
  }
}

export const tell = (event: GameEvent, seat: SeatId, state: State): Entry[] =>
  withoutRivalMoments(heardBy(state, seat, entriesFor(event, seat, state)), state);

export function brief(state: State, seat: SeatId): Entry[] {
  const { captains, starts, borg, rules } = state.opening;
  const { planetCount } = rules;
  const goal = planetCount ? `Find ${counted(planetCount, 'planet')}` : 'Find every planet';
  const entries = [announce(`${goal}, then dock at Starfleet Command and report.`)];
  for (const captain of captains) {
    const start = starts[captain];
    if (start) entries.push(position(captain, 'start', start));
  }
  if (borg) {
    const legs: Leg[] = [{ ship: 'borg', by: 'start', to: borg }];
    entries.push({ type: 'borg', secret: true, text: `The Borg ship starts at ${borg}.`, legs });
  }
  return heardBy(state, seat, entries);
}

function nearMissesOf(board: Board, { from, course, entered, planet, at }: Flown, needed: Coordinate[]): Coordinate[] {
  const path = board.path(board.cell(from), course.heading, entered);
  const passesNear = (cell: Cell): boolean =>
    path.length > 0 &&
    distance(path[0]!, cell) < path.length + NEAR_MISS_CELLS &&
    path.some((passed) => distance(passed, cell) <= NEAR_MISS_CELLS);
  return needed.filter((place) => !(planet && place === at) && passesNear(board.cell(place)));
}

const legsOf = (entries: Entry[]): Leg[] => entries.flatMap(({ legs = [] }) => legs);

const retell = memoize(({ pages, latest }: History, state: State): Moment[] => {
  const { opening, spaces } = state;
  const board = boardOf(opening.board);
  const needed = byCaptain(opening.captains, (captain) => spaces[captain]?.planets ?? []);
  const first: Moment = { text: 'The ships take their places.', legs: legsOf(brief(state, COMMAND)) };
  const moments = [first];
  for (const event of [...pages.flat(), ...latest]) {
    if (event.type === 'answered') {
      const { captain } = event;
      const planet = spaces[captain]!.planets[event.planet! - 1]!;
      needed[captain] = needed[captain]!.filter((at) => at !== planet);
      moments.push({ text: `${nameOf(captain)} wins planet ${event.planet}.`, legs: [], won: { captain, planet } });
      continue;
    }
    const told = entriesFor(event, COMMAND, state);
    const nearMisses = event.type === 'flown' ? nearMissesOf(board, event, needed[event.captain]!) : [];
    if (event.type === 'hidden') first.legs.push(...legsOf(told));
    else moments.push({ text: told[0]!.text, legs: legsOf(told), ...(nearMisses.length > 0 && { nearMisses }) });
  }
  return moments;
});

/** The whole game as Command heard it, with nothing hidden. Every seat is told the same one. */
export const debrief = (state: State): Moment[] => retell(state.history, state);
