import { counted } from '../../../../server/common/public/words.ts';
import type { Call, Entry } from '../../../../server/games/exploration/public/entry.ts';
import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
import { winsPlanet } from '../display/race.ts';

function summary(entries: Entry[]): string {
  const courses = entries.filter((entry) => entry.type === 'course');
  const calls: Call[] = courses.flatMap((entry) => entry.calls);
  const found = calls.includes('orbit') ? 'found a planet' : calls.includes('sensor-planet') && 'sensed a planet';
  const news = [
    entries.some(winsPlanet) ? 'won a planet' : found,
    calls.includes('borg-attack') && 'was hit by the Borg',
    calls.includes('flux') && 'fell into a flux',
    entries.some(({ type }) => type === 'q') && 'was thrown by Q',
    calls.includes('docked') && 'docked',
    entries.some((entry) => entry.type === 'answer' && !entry.right) && 'missed a question',
  ].filter(Boolean);
  if (news.length > 0) return news.slice(0, 2).join(', ');
  return courses.length > 0 ? `made ${counted(courses.length, 'move')}, found nothing` : 'is plotting…';
}

/** A line for what each rival has done since this Captain last flew or answered. */
export function rivalTurns(entries: readonly Entry[], captain: Captain): [Captain, string][] {
  const last = entries.findLastIndex(
    ({ type, captain: who }) => who === captain && ['course', 'answer'].includes(type),
  );
  const since = entries.slice(last + 1).filter((entry) => entry.captain && entry.captain !== captain);
  const rivals = new Set(since.map((entry) => entry.captain!));
  return Array.from(rivals, (rival) => [rival, summary(since.filter((entry) => entry.captain === rival))]);
}
