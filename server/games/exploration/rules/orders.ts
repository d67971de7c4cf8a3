import { refuse } from '../../../common/public/outcome.ts';
import type { CommandOf } from '../commands.ts';
import { borgHeadings, TOP_WARP } from '../public/course.ts';
import { headingText } from '../public/board.ts';
import { isCaptain } from '../public/ship.ts';
import { ask } from './asking.ts';
import { notNow, unlessOpen, type Ruling, type Play } from './play.ts';
import { dock, endTurn, fly, passTurn, plotCourse } from './turn.ts';

export function orderCourse(play: Play, { course }: CommandOf<'course'>): Ruling {
  if (play.state.phase.step !== 'course') return notNow(play);
  const path = plotCourse(play, course);
  if (!path.ok) return path;
  if (play.rules.questionFirst) ask(play, { number: course.warp, course }, 'order');
  else fly(play, course, path.value);
}

export function attempt(play: Play): Ruling {
  if (play.state.phase.step !== 'course') return notNow(play);
  if (!play.ship.orbit) return refuse('not-in-orbit', 'The ship is not in orbit of a planet that it still needs.');
  ask(play, play.ship.orbit, 'attempt');
}

export const chooseAtDock = (play: Play, { choice }: CommandOf<'dock'>): Ruling =>
  play.state.phase.step === 'dock' ? dock(play, choice) : notNow(play);

export function writeQ(play: Play, { at }: CommandOf<'q'>): Ruling {
  const { phase } = play.state;
  if (phase.step !== 'q') return notNow(play);
  const refusal = unlessOpen(play, at);
  if (refusal) return refusal;
  play.emit({ type: 'q-written', at });
  if (phase.opensGame) play.step({ step: 'course' });
  else endTurn(play);
}

export function moveBorg(play: Play, { heading, speed: typed }: CommandOf<'borg'>): Ruling {
  const { board, rules, state } = play;
  if (state.phase.step !== 'borg') return notNow(play);
  const speed = typed ?? state.phase.speed;
  if (speed === undefined) return refuse('no-speed', 'Give the speed after the heading, as in "borg 045 6".');
  if (speed !== (state.phase.speed ?? speed))
    return refuse('wrong-speed', `The card's Borg number is ${state.phase.speed}.`);
  if (speed > TOP_WARP && !rules.freeBorg) return refuse('too-fast', `The Borg's speed is 1 to ${TOP_WARP}.`);

  const from = board.cell(state.borg!);
  if (board.reach(from, heading) < speed) {
    const open = borgHeadings(board, from, speed).map(headingText);
    const advice = open.length > 0 ? `At that speed it can take ${open.join(', ')}.` : 'Give it a lower speed.';
    return refuse('blocked', `That takes the Borg off the board or into the base. ${advice}`);
  }
  const to = board.name(board.path(from, heading, speed).at(-1)!);
  play.emit({ type: 'borg-moved', from: state.borg!, course: { heading, warp: speed }, to });
  passTurn(play);
}

export function chooseRank(play: Play, { rank }: CommandOf<'rank'>): Ruling {
  const { seat } = play.context;
  if (!play.rules.ranks) return refuse('no-ranks', 'Ranks need the set-up line "option ranks".');
  if (!isCaptain(seat)) return refuse('forbidden', 'Name the Captain, as in "red: rank cadet".');
  play.emit({ type: 'ranked', captain: seat, rank });
}
