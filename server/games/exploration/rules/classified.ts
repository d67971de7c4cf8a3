import { refuse } from '../../../common/public/outcome.ts';
import type { CommandOf } from '../commands.ts';
import { inRegion, type Query } from '../public/classified.ts';
import { planetsNeeded, refereeOf, referees } from '../state.ts';
import { notNow, unlessOwnTurn, type Ruling, type Play } from './play.ts';
import { settleClassified } from './turn.ts';

function isTrue({ state, board, ship }: Play, query: Query): boolean {
  const planet = planetsNeeded(state, state.turn);
  if (query.about === 'all-found') return planet.length === 0;
  const flux = state.spaces[state.turn]!.fluxes.map(({ from }) => from);
  const places = { planet, flux, borg: state.borg ? [state.borg] : [] }[query.about];
  return places.some((at) => inRegion(board, board.cell(ship.at), query.region, board.cell(at)));
}

export function askClassified(play: Play, { question }: CommandOf<'ask'>): Ruling {
  const { phase, turn } = play.state;
  if (phase.step !== 'classified') return notNow(play);
  if (typeof question !== 'string')
    return settleClassified(play, phase.course, isTrue(play, question) ? 'yes' : 'no', question);
  if (play.context.computerLevel(refereeOf(play.state, turn)))
    return refuse('menu-only', 'The computer answers only questions from the menu, such as "ask planet within 6".');
  play.step({ ...phase, asked: question });
}

export function answerClassified(play: Play, { reply }: CommandOf<'classified'>): Ruling {
  const { state, context } = play;
  if (state.phase.step !== 'classified') return notNow(play);
  if (!referees(state, context.seat, state.turn)) {
    const refusal = reply === 'pass' ? unlessOwnTurn(play) : refuse('forbidden', 'Only the referee can answer that.');
    if (refusal) return refusal;
  }
  settleClassified(play, state.phase.course, reply);
}
