import type { Clock } from '../common/clock.ts';
import type { SeatId } from '../engine/public/seat.ts';
import type { SentOrder, Table, Watcher } from '../table/table.ts';

const GONE_AFTER_MS = 90_000;
const MISSED_TURNS = 2;

/** Watches a table for seats that their people have walked away from. */
export class Attendance implements Watcher {
  readonly #seats = new Map<SeatId, { seenAt: number; missed: number }>();
  readonly #played: Set<SeatId>;
  #awaited: SeatId[];
  #paused = false;

  /** Of a game that was `begun` before a restart, it takes on trust that everybody has played. */
  constructor(
    private readonly table: Table,
    private readonly clock: Clock,
    begun: boolean,
  ) {
    this.#played = new Set(begun ? table.match.seats : []);
    this.#awaited = table.match.awaiting();
  }

  changed(cause?: SentOrder): void {
    const awaited = this.table.match.awaiting();
    // A seat that is no longer awaited, though nobody gave an order, has run out of time.
    const timedOut = cause ? [] : this.#awaited.filter((seat) => !awaited.includes(seat));
    for (const seat of timedOut) this.#of(seat).missed++;
    for (const seat of cause?.seats ?? []) this.welcome(seat);
    // Phones fall asleep in a pause.
    if (this.#paused && !this.table.match.paused) this.#seats.clear();
    this.#awaited = awaited;
    this.#paused = this.table.match.paused;
  }

  welcome(seat: SeatId): void {
    this.#seats.set(seat, { seenAt: this.clock.now(), missed: 0 });
    if (!this.table.match.paused) this.#played.add(seat);
  }

  /** Whether its person has given an order, or had its page open, since the game began. */
  hasPlayed(seat: SeatId): boolean {
    return this.#played.has(seat);
  }

  /** Whether the seat's page has been gone a while with no order from its helm either, or its turns keep running out. */
  hasLeft(seat: SeatId): boolean {
    const known = this.#of(seat);
    if (this.table.isWatchedBy(seat)) {
      known.seenAt = this.clock.now();
      if (!this.table.match.paused) this.#played.add(seat);
    }
    return known.missed >= MISSED_TURNS || this.clock.now() - known.seenAt >= GONE_AFTER_MS;
  }

  #of(seat: SeatId): { seenAt: number; missed: number } {
    if (!this.#seats.has(seat)) this.#seats.set(seat, { seenAt: this.clock.now(), missed: 0 });
    return this.#seats.get(seat)!;
  }
}
