import type { Outcome } from '../../../common/public/outcome.ts';
import { drawBorgSpeed } from '../cards/draw.ts';
import type { ClassifiedReply, DockChoice } from '../commands.ts';
import type { Answered } from '../events.ts';
import type { Cell } from '../public/board.ts';
import type { Query } from '../public/classified.ts';
import { enginesDown, plot, type Course } from '../public/course.ts';
import { nameOf, type Icon, type System, type Systems } from '../public/ship.ts';
import { nextAfter, type Asking, type Phase } from '../state.ts';
import { ask } from './asking.ts';
import { resolveFlight } from './flight.ts';
import type { Play } from './play.ts';
import { earnTip } from './tips.ts';

/** What each icon acts on, in the order that a wrong answer brings them down. A right one works from the other end. */
const ICON_SYSTEMS: Record<Icon, System[]> = {
  shields: ['shields'],
  engines: ['primary', 'secondary'],
  torpedoes: ['torpedoes'],
  q: [],
};

const systemChanged = (systems: Systems, icon: Icon, right: boolean): System | undefined =>
  right
    ? ICON_SYSTEMS[icon].findLast((system) => !systems[system])
    : ICON_SYSTEMS[icon].find((system) => systems[system]);

export const plotCourse = ({ board, ship, state }: Play, course: Course): Outcome<Cell[]> =>
  plot(board, board.cell(ship.at), course, enginesDown(state.consoles[state.turn]!));

export function passTurn(play: Play): void {
  const to = nextAfter(play.state, play.state.turn);
  play.emit({ type: 'turn-passed', to, repaired: play.state.ships[to]!.repairing });
}

export function endTurn(play: Play): void {
  const { state, rules, context } = play;
  if (!rules.borg) return passTurn(play);
  const fromCard = rules.cards === 'deck' && !rules.freeBorg;
  const speed = fromCard ? (state.soFar.borgSpeed ?? drawBorgSpeed(state.opening.board, context.chance)) : undefined;
  play.step({ step: 'borg', speed });
}

const isOutOfMoves = ({ state, rules }: Play): boolean => state.soFar.moves >= (rules.movesPerTurn ?? Infinity);

function goOn(play: Play): void {
  if (play.state.soFar.dockDue) play.step({ step: 'dock' });
  else if (isOutOfMoves(play)) endTurn(play);
  else play.step({ step: 'course' });
}

export function fly(play: Play, course: Course, path: Cell[]): void {
  const flown = resolveFlight(play.state, play.board, course, path);
  play.emit(flown);
  if (flown.calls.includes('borg-attack') || flown.calls.includes('flux')) endTurn(play);
  else arrive(play);
}

/** What comes of the cell that a ship has stopped on. After a correction, a question of the right number stands. */
export function arrive(play: Play, corrected?: Phase): void {
  const { mustDock, orbit, warp } = play.ship;
  if (mustDock) return play.step({ step: 'dock', arrived: true });
  const { questionFirst, skipIdleQuestions } = play.rules;
  if (!orbit && (questionFirst || (skipIdleQuestions && isOutOfMoves(play)))) return goOn(play);
  const { number, planet } = orbit ?? { number: warp, planet: undefined };
  if (corrected && 'asking' in corrected && corrected.asking.number === number)
    play.step({ ...corrected, asking: { ...corrected.asking, planet } });
  else ask(play, { number, planet }, corrected ? 'correction' : 'flight');
}

function flyOrGoOn(play: Play, ordered: Course | undefined): void {
  // A correction made while the question stood may have left the order illegal; the Captain then gives another.
  const path = ordered && !play.state.soFar.dockDue && plotCourse(play, ordered);
  if (path && path.ok) fly(play, ordered, path.value);
  else goOn(play);
}

export function settleAnswer(
  play: Play,
  { card, planet, course, rivals = [], picks }: Asking,
  { right, icon = card?.icon, given, byComputer }: Pick<Answered, 'right' | 'icon' | 'given' | 'byComputer'>,
): void {
  const { turn: captain, consoles, q } = play.state;
  // Tips come first, because what follows from the answer may end the game.
  for (const rival of rivals) if (card!.choices![picks![rival] ?? -1] === card!.answer) earnTip(play, rival);
  play.emit({
    type: 'answered',
    captain,
    right,
    icon,
    changed: icon && systemChanged(consoles[captain]!, icon, right),
    given,
    answer: card?.answer,
    planet: right ? planet : undefined,
    cancelled: right ? undefined : course,
    byComputer,
  });
  const isSearchOver = play.rules.skipIdleQuestions && play.ship.found.length === play.rules.planetCount;
  if (right && play.ship.run >= play.rules.classifiedRun && !isSearchOver) play.step({ step: 'classified', course });
  else if (right) flyOrGoOn(play, course);
  else if (icon === 'q' && q) {
    // The throw shows the Captain the Q coordinate, so it waits for as long as the answer may be overruled.
    if (!byComputer) play.emit({ type: 'thrown', captain, to: q });
    play.step({ step: 'q', opensGame: false, throwsFirst: byComputer });
  } else endTurn(play);
}

export function settleClassified(play: Play, ordered: Course | undefined, reply: ClassifiedReply, query?: Query): void {
  play.emit({ type: 'classified', captain: play.state.turn, reply, query });
  flyOrGoOn(play, ordered);
}

export function dock(play: Play, choice: DockChoice, unasked?: true): void {
  const { turn: captain, spaces } = play.state;
  const planets = play.ship.found.length;
  const complete = choice !== 'repair' && planets === spaces[captain]!.planets.length;
  play.emit({ type: 'docked', captain, choice, planets, complete, unasked });
  if (complete) {
    const result = { winners: [captain], text: `Mission complete. ${nameOf(captain)} wins.` };
    play.emit({ type: 'ended', cause: 'mission', result });
  } else if (choice === 'report') goOn(play);
  else endTurn(play);
}

/** With no dock menu a ship always reports. Repairs end the turn, so it makes them only for an engine, or for free. */
export function dockUnasked(play: Play): void {
  while (play.rules.quickDock && play.state.phase.step === 'dock') {
    const systems = play.state.consoles[play.state.turn]!;
    const repairs = enginesDown(systems) > 0 || (!systems.shields && isOutOfMoves(play));
    dock(play, repairs ? 'both' : 'report', true);
  }
}

/** Carries out a throw that was held back, now that an order has let the wrong answer stand. */
export function finishThrow(play: Play): void {
  const { phase, turn, q } = play.state;
  if (phase.step !== 'q' || !phase.throwsFirst) return;
  play.emit({ type: 'thrown', captain: turn, to: q! });
  play.step({ step: 'q', opensGame: false });
}
