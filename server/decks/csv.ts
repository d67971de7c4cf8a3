import type { Deck } from '../engine/public/deck.ts';
import { csvLines, UTF8_MARK } from '../common/csv.ts';
import { times, upTo } from '../common/public/numbers.ts';

export const CSV_FORMAT = 1;
const FORMAT_HEADING = 'pegbridge format';

const padded = (texts: string[], width: number): string[] => times(width, (at) => texts[at] ?? '');
const numbered = (heading: string, count: number): string[] => upTo(count).map((number) => heading + number);

/** The deck as CSV. The first row also carries the deck's name and credit. */
export function csvOf({ name, source = '', licence = '', questions }: Deck): string {
  const wrongs = questions.reduce((most, { wrong }) => Math.max(most, wrong.length), 3);
  const spellings = questions.reduce((most, { accept }) => Math.max(most, accept?.length ?? 0), 0);
  const answers = ['answer', ...numbered('wrong', wrongs), ...numbered('accept', spellings)];
  const header = ['question', ...answers, 'category', 'difficulty', 'deck name', 'source', 'licence', FORMAT_HEADING];
  const about = [name, source, licence, String(CSV_FORMAT)];
  const rows = questions.map(({ text, answer, wrong, accept = [], category = '', level }, at) => [
    ...[text, answer, ...padded(wrong, wrongs), ...padded(accept, spellings), category, String(level ?? '')],
    ...padded(at === 0 ? about : [], about.length),
  ]);
  return UTF8_MARK + csvLines([header, ...rows]);
}
