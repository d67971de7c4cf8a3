import type { Entry } from '../../../server/games/exploration/public/entry.ts';

const OPENERS = new Set(['course', 'answer', 'borg', 'report']);
/** The prompt and the question panel already say these. */
const SAID_ELSEWHERE = new Set(['turn', 'question', 'debrief']);

export const isNews = (entry: Entry): boolean => !SAID_ELSEWHERE.has(entry.type) && entry.legs?.[0]?.by !== 'start';

/** What the latest `moves` orders, answers or Borg moves led to. */
export function latestNews(entries: readonly Entry[], moves = 1): Entry[] {
  const opener = entries.filter(({ type, secret }) => OPENERS.has(type) && !secret).at(-moves);
  return entries.slice(opener ? entries.lastIndexOf(opener) : 0).filter(isNews);
}
