import type { Clock } from '../common/clock.ts';
import type { Connection } from '../link/connection.ts';
import type { TappedLine } from '../link/public/health.ts';
import type { MonitoredLine } from './public/workshop.ts';

const LINES_KEPT = 500;
const UNREAD_FOR_MS = 10_000;

/** Noise holds control characters, which a terminal would obey. */
const printable = (text: string): string =>
  text.replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);

/** Keeps the latest lines to and from boards, for as long as somebody is reading them. */
export class Monitor {
  readonly #taps = new WeakMap<Connection, { lines: MonitoredLine[]; readAt: number }>();
  /** Counts on across boards, so that a reader's place holds when its console is plugged back in. */
  #count = 0;

  constructor(private readonly clock: Clock) {}

  read(board: Connection, after: number): MonitoredLine[] {
    const tap = this.#taps.get(board) ?? this.#tap(board);
    tap.readAt = this.clock.now();
    return tap.lines.filter(({ number }) => number > after);
  }

  #tap(board: Connection): { lines: MonitoredLine[]; readAt: number } {
    const tap = { lines: [] as MonitoredLine[], readAt: 0 };
    const keep = ({ from, text }: TappedLine): void => {
      if (tap.lines.push({ number: ++this.#count, from, text: printable(text) }) > LINES_KEPT) tap.lines.shift();
      if (this.clock.now() - tap.readAt < UNREAD_FOR_MS) return;
      board.off('line', keep);
      this.#taps.delete(board);
    };
    board.on('line', keep);
    this.#taps.set(board, tap);
    return tap;
  }
}
