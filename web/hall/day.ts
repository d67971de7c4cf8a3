import { counted } from '../../server/common/public/words.ts';
import type { DayReport, DaySummary, Stage } from '../../server/hall/public/day.ts';
import { api } from '../shell/api.ts';
import { downloadFrom } from '../shell/files.ts';
import { Polled } from '../shell/polled.svelte.ts';

/** Where the day stands, as staff are told it. */
export const STAGE_NEWS: Record<Stage, string> = {
  rehearsal: 'This is a rehearsal. Scores made in it are cleared when the host opens the doors.',
  open: 'The doors are open, and scores count.',
  'last-games': 'These are the last games. People who are seated play on, and empty tables take nobody.',
  closed: 'The day is closed. No table takes anybody until the host opens the doors.',
};

/** Call it as a component starts. */
export const followDay = (): Polled<DayReport> => new Polled(() => api<DayReport>('hall/day'), 1000);

export const moveTo = (stage: Stage, keepScores = false): Promise<unknown> =>
  api('hall/day', { method: 'PUT', body: { stage, keepScores } });

/** As `2027-01-30`, in this device's time zone. */
export const dateOf = (epochMs: number): string => new Date(epochMs).toLocaleDateString('sv');

export const downloadFigures = (date: string): Promise<void> =>
  downloadFrom(`hall/figures?day=${date}`, `games-${date}.csv`);

export function dayInWords({ games, seats, playedMs, busiest }: DaySummary): string {
  if (games === 0) return 'No game has been scored today.';
  const minutes = Math.max(1, Math.round(playedMs / 60_000));
  const time = minutes < 120 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour');
  return `Guests took ${counted(seats, 'seat')} in ${counted(games, 'game')}, and played for ${time}. The busiest table was ${busiest}.`;
}
