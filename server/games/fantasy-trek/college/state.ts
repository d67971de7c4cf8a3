import { counted } from '../../../common/public/words.ts';
import type { Moment } from '../../../engine/public/moment.ts';
import type { Result, Seat, SeatId } from '../../../engine/public/seat.ts';
import type { Tallies } from '../../../engine/ruleset.ts';
import { callForOrders, seal, type SealedOrders } from '../../../engine/sealed-orders.ts';
import { tellResult, type Ended } from '../duel.ts';
import { LOG_WORDS, type Answer, type CollegeEntry, type Exercise } from '../public/college.ts';
import { earn, experience, rankAt, type Earnings, type Past } from '../public/experience.ts';

export interface Opening {
  cadets: Seat[];
  /** Makes the class a room vote of this many dilemmas, against the clock and with a winner. */
  votes?: number;
  past?: Past;
}

export interface State extends Opening {
  posted: number;
  exercise?: Exercise;
  answers: SealedOrders<Answer>;
  /** A person has answered the open exercise, and there is no host to close it on those who are away. */
  unhosted?: boolean;
  tallies: Record<SeatId, Tallies>;
  result?: Result;
}

export type Event =
  | { type: 'posted'; exercise: Exercise }
  | { type: 'answered'; seat: SeatId; answer: Answer; unhosted?: true }
  | { type: 'closed'; exercise: Exercise; answers: [SeatId, Answer][]; majority: SeatId[] }
  | Ended;

function credit(before: State['tallies'], seats: readonly SeatId[], earnings: Earnings): State['tallies'] {
  return { ...before, ...Object.fromEntries(seats.map((seat) => [seat, earn(before[seat] ?? {}, earnings)])) };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'posted': {
      const answers = callForOrders<Answer>(state.cadets.map((cadet) => cadet.id));
      return { ...state, posted: state.posted + 1, exercise: event.exercise, answers };
    }
    case 'answered': {
      const { seat, answer } = event;
      const earnings = { collegePoints: 1, ...(typeof answer === 'string' && { collegeLogs: 1 }) };
      const tallies = answer === null ? state.tallies : credit(state.tallies, [seat], earnings);
      return {
        ...state,
        answers: seal(state.answers, seat, answer),
        tallies,
        unhosted: state.unhosted ?? event.unhosted,
      };
    }
    case 'closed': {
      const tallies = credit(state.tallies, event.majority, { collegeMajorities: 1 });
      return { ...state, exercise: undefined, answers: callForOrders([]), tallies, unhosted: undefined };
    }
    case 'ended':
      return { ...state, result: event.result };
  }
}

/** Those who gave the most chosen order, or one of several that tie. It takes two entrants to make a majority. */
export function majorityOf(answers: readonly [SeatId, Answer][]): SeatId[] {
  const entrants = answers.filter(([, answer]) => typeof answer === 'number');
  const votes = entrants.map(([, choice]) => entrants.filter(([, other]) => other === choice).length);
  if (entrants.length < 2) return [];
  return entrants.filter((_, index) => votes[index] === Math.max(...votes)).map(([seat]) => seat);
}

export function resultOf({ cadets, votes, posted, tallies }: State): Result {
  const text = `Class dismissed after ${counted(posted, 'exercise')}.`;
  const scoreOf = ({ id }: Seat): number => tallies[id]?.collegeMajorities ?? 0;
  const best = Math.max(...cadets.map(scoreOf));
  if (!votes || best === 0) return { winners: [], text };
  const winners = cadets.filter((cadet) => scoreOf(cadet) === best).map(({ id }) => id);
  return { winners, text: `The best score was to side with the majority in ${best} of ${counted(posted, 'vote')}.` };
}

/** For those of `seats` whom the one `tally` that they have just earned has promoted. */
function promotions({ past, tallies }: State, seats: readonly SeatId[], tally: keyof Earnings): Moment | undefined {
  return seats.reduceRight((next: Moment | undefined, seat): Moment | undefined => {
    const now = earn(past?.[seat] ?? {}, tallies[seat] ?? {});
    const rank = rankAt(experience(now));
    if (!past?.[seat] || rank === rankAt(experience(earn(now, { [tally]: -1 })))) return next;
    return { kind: 'prize', seat, art: 'rank', title: `{${seat}} is promoted`, detail: rank.name, next };
  }, undefined);
}

function verdictOf({ exercise, answers, majority }: Extract<Event, { type: 'closed' }>): string {
  if (exercise.kind === 'log') return 'The logs are in';
  const favourites = new Set(answers.filter(([seat]) => majority.includes(seat)).map(([, answer]) => answer));
  if (favourites.size !== 1) return favourites.size > 1 ? 'The class is split' : 'The orders are in';
  return majority.length === answers.length
    ? 'The class is of one mind'
    : `${majority.length} of ${answers.length} agree`;
}

export function tell(event: Event, state: State): CollegeEntry[] {
  const { cadets } = state;
  const { type } = event;
  const nameOf = (seat: SeatId): string => cadets.find((cadet) => cadet.id === seat)!.label;
  switch (event.type) {
    case 'posted': {
      const { exercise } = event;
      const asked = exercise.kind === 'log' && `Write a log of ${LOG_WORDS} words that contains "${exercise.phrase}".`;
      const moment: Moment = {
        kind: 'contact',
        inScene: true,
        title: asked ? 'A captain’s log is due' : 'A dilemma comes in',
      };
      return [{ type, text: asked || 'A dilemma is posted. What are your orders?', moment }];
    }
    case 'answered': {
      const text = `${nameOf(event.seat)} ${event.answer === null ? 'sits this one out' : 'has answered'}.`;
      const moment = typeof event.answer === 'string' ? promotions(state, [event.seat], 'collegeLogs') : undefined;
      return [{ type, text, moment }];
    }
    case 'closed': {
      const { exercise, majority } = event;
      const answers = event.answers.map(([seat, answer]) => ({
        seat,
        name: nameOf(seat),
        answer,
        majority: majority.includes(seat),
      }));
      const verdict = majority.length > 0 ? ` On the majority side: ${majority.map(nameOf).join(', ')}.` : '';
      const next = promotions(state, majority, 'collegeMajorities');
      const moment: Moment = { kind: 'discovery', inScene: true, title: verdictOf(event), next };
      return [{ type, text: `The exercise is closed.${verdict}`, review: { exercise, answers }, moment }];
    }
    case 'ended':
      return tellResult(event, { kind: 'victory', title: 'Well done, cadets' });
  }
}
