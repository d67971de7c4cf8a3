import type { Entry } from '../../../server/games/exploration/public/entry.ts';

const OPENERS = new Set(['course', 'answer', 'borg', 'report']);
/** The prompt and the question panel already say these. */
const SAID_ELSEWHERE = new Set(['turn', 'question', 'debrief']);

export const isNews = (entry: Entry): boolean => !SAID_ELSEWHERE.has(entry.type) && entry.legs?.[0]?.by !== 'start';

/** What the latest `moves` orders, answers or Borg moves led to. */
export function latestNews(entries: readonly Entry[], moves = 1): Entry[] {
  // It reads from the end, since a page asks at every change and a log grows long.
  let start = entries.length;
  for (let found = 0; start > 0 && found < moves;) {
    const entry = entries[--start]!;
    if (OPENERS.has(entry.type) && !entry.secret) found++;
  }
  return entries.slice(start).filter(isNews);
}
