/** Who may stand in for a referee. The rules refuse by these, and views are made from them. */
import { refuse, type Refusal } from '../../../common/public/outcome.ts';
import { COMMAND, type SeatId } from '../../../engine/public/seat.ts';
import type { Company } from '../../../engine/ruleset.ts';
import type { Captain } from '../public/ship.ts';
import { referees, type State } from '../state.ts';

/** The Captains that people are playing now. */
export const peopleOf = ({ opening }: State, company: Company): Captain[] =>
  opening.captains.filter((captain) => !company.computerLevel(captain));

const isScored = ({ opening }: State, { scored }: Company): boolean => Boolean(scored || opening.rules.slotMinutes);

/** With automatic Command the players stand in: any but the one who is asked, unless that one is alone and unscored. */
export function unlessMayDiscard(state: State, seat: SeatId, company: Company): Refusal | undefined {
  const { turn, opening, soFar } = state;
  if (referees(state, seat, turn)) return undefined;
  if (!opening.rules.automatic || opening.rules.guided)
    return refuse('forbidden', 'Only the referee can throw a question out.');
  if (seat === turn && peopleOf(state, company).length > 1)
    return refuse('forbidden', 'Ask another Captain to throw your question out.');
  if (seat === turn && isScored(state, company))
    return refuse('forbidden', 'In a demo or a scored game you cannot throw out your own question.');
  return soFar.discarded ? refuse('forbidden', 'A question has already been thrown out this turn.') : undefined;
}

/** Who could overrule the computer for a Captain: the other people, or one who plays alone in an unscored game. */
export function overrulersFor(state: State, captain: Captain, company: Company): Captain[] {
  const people = peopleOf(state, company);
  const others = people.filter((other) => other !== captain);
  return others.length > 0 || isScored(state, company) ? others : people;
}

/** Who may overrule the computer now. */
export function overrulers(state: State, company: Company): Captain[] {
  const answered = state.missed?.answered;
  return answered?.byComputer ? overrulersFor(state, answered.captain, company) : [];
}

export function mayGiveUp(state: State, seat: SeatId, company: Company): boolean {
  const people = peopleOf(state, company);
  return seat === COMMAND || (state.opening.rules.automatic && people.length === 1 && people[0] === seat);
}
