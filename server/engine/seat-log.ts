import isEqual from 'fast-deep-equal';
import { addStanding, type LogEntry } from './public/log.ts';

/** All that one seat has been told. An entry's place in `entries` is its number, so gaps cannot betray others' news. */
export class SeatLog {
  readonly entries: LogEntry[] = [];
  /** Without what was undone. */
  readonly standing: LogEntry[] = [];

  add(entry: LogEntry): void {
    this.entries.push(entry);
    addStanding(this.standing, entry);
  }
}

function areAlike(one: LogEntry, other: LogEntry): boolean {
  let key: keyof LogEntry;
  for (key in one) if (key !== 'moment' && one[key] !== other[key]) return false;
  for (key in other) if (key !== 'moment' && one[key] !== other[key]) return false;
  return isEqual(one.moment, other.moment);
}

/** Most of what a seat hears, the table hears too. Keeping one copy halves the memory that a long game takes. */
export const reuseEntries = (open: readonly LogEntry[], own: readonly LogEntry[]): LogEntry[] =>
  own.map((entry, index) => (open[index] && areAlike(entry, open[index]) ? open[index] : entry));
