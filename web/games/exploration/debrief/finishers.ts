import { counted } from '../../../../server/common/public/words.ts';
import type { Entry, Moment } from '../../../../server/games/exploration/public/entry.ts';
import type { View } from '../../../../server/games/exploration/public/view.ts';
import { giveAwards, placeOf, type Contest, type Finisher } from '../../../stage/awards.ts';
import { lanesOf } from '../display/race.ts';
import { huntsIn } from './story.ts';

const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;

const FAST_WARP = 4;

const rightAnswers = (entries: readonly Entry[], seat: string): number =>
  entries.filter((entry) => entry.type === 'answer' && entry.captain === seat && entry.right).length;

function contestsIn(entries: readonly Entry[], moments: readonly Moment[]): Contest[] {
  const heard = entries.filter((entry) => !entry.secret);
  const count = (seat: string, matches: (entry: Entry) => boolean): number =>
    heard.filter((entry) => entry.captain === seat && matches(entry)).length;
  const warps = (seat: string): number[] =>
    heard.flatMap((entry) => (entry.type === 'course' && entry.captain === seat ? entry.course.warp : []));
  const asked = (seat: string): number => count(seat, ({ type }) => type === 'answer');
  const hunts = huntsIn(moments);
  return [
    {
      title: 'Quiz ace',
      score: (seat) => (2 * rightAnswers(heard, seat) >= asked(seat) ? rightAnswers(heard, seat) : 0),
      why: (right, seat) => `${right} of ${asked(seat)} right`,
    },
    {
      title: 'Borg magnet',
      score: (seat) => count(seat, ({ cue }) => cue === 'red-alert'),
      why: (attacks) => `Attacked ${times(attacks)}`,
    },
    {
      title: 'Q’s favourite',
      score: (seat) => count(seat, ({ type }) => type === 'q'),
      why: (throws) => `Flung across space ${times(throws)}`,
    },
    {
      title: 'So close',
      score: (seat) => Math.max(0, ...hunts.map(({ captain, missedAt }) => (captain === seat ? missedAt.length : 0))),
      why: (misses) => `Passed a planet ${times(misses)}`,
    },
    {
      title: 'Speed demon',
      score: (seat) => Math.max(0, ...warps(seat).filter((warp) => warp >= FAST_WARP)),
      why: (warp) => `Reached warp ${warp}`,
    },
    {
      title: 'Pathfinder',
      score: (seat) => warps(seat).length,
      why: (courses) => `Flew ${counted(courses, 'course')}`,
    },
  ];
}

/** Everybody's place and award. They come from public entries and the debrief, so that every page agrees. */
export function finishersOf(view: View, entries: readonly Entry[], moments: readonly Moment[]): Finisher[] {
  const { captains, consoles, result } = view;
  const contests = contestsIn(entries, moments);
  const awards = giveAwards(captains, contests, { title: 'Good sport', why: 'Stayed to the end' });
  const progress = new Map(lanesOf(view, entries).map((lane) => [lane.seat, lane.progress]));
  // Right answers only part those who are level in the race.
  const score = (seat: string): number => progress.get(seat)! * 1e6 + rightAnswers(entries, seat);
  return captains.map((seat) => ({
    seat,
    place: placeOf(seat, captains, result?.winners ?? [], score),
    summary: counted(consoles[seat]!.planets, 'planet'),
    award: awards[seat],
  }));
}

/** What the replay says at a stop: the latest planet won or missed. */
export function captionAt(moments: readonly Moment[], stop: number, name: (seat: string) => string): string {
  const past = moments.slice(0, stop);
  const latest = past.findLast(({ won, nearMisses }) => won ?? nearMisses);
  if (!latest) return 'Here is what nobody could see';
  const captain = latest.won?.captain ?? latest.legs[0]!.ship;
  const planet = latest.won?.planet ?? latest.nearMisses![0];
  const misses = huntsIn(past).find((hunt) => hunt.captain === captain && hunt.planet === planet)!.missedAt.length;
  if (!latest.won) return `${name(captain)} passed a planet ${times(misses)}`;
  return `${name(captain)} won a planet${misses > 0 ? ` after ${counted(misses, 'near miss', 'near misses')}` : ' at the first try'}`;
}
