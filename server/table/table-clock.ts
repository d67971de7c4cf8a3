import type { Clock } from '../common/clock.ts';
import type { Match } from '../engine/match.ts';
import { MAX_BACKLOG_MS, MOMENT_MS, momentsOf } from '../engine/public/moment.ts';
import { TABLE, type SeatId } from '../engine/public/seat.ts';
import type { Deadline } from '../engine/ruleset.ts';

export interface Due extends Deadline<unknown> {
  dueMs: number;
  /** Set while its seat waits for a shared device. */
  heldSinceMs?: number;
}

const isDoubled = ({ seat, shared }: Deadline<unknown>, doubledSeats: readonly SeatId[]): boolean =>
  doubledSeats.some((doubled) => shared || doubled === seat);

/** A table's playing time, and the deadlines that run on it. It stands still in a pause and while the bridge is off. */
export class TableClock {
  readonly #clock: Clock;
  readonly #pace: number;
  #deadlines: Due[] = [];
  /** The seats whose own deadlines are twice as long. */
  #doubledSeats: readonly SeatId[] = [];
  #elapsedMs = 0;
  #runningSince: number | undefined;
  /** How many entries of the table's log have been searched for moments. */
  #heard = 0;
  /** The playing time at which the last public moment ends. */
  #stageFreeMs = 0;

  constructor(clock: Clock, pace: number) {
    this.#clock = clock;
    this.#pace = pace;
  }

  /** How much longer public moments have the stage. Computers wait for that, and people do not. */
  get stageBusyMs(): number {
    return Math.max(0, this.#stageFreeMs - this.elapsedMs);
  }

  get elapsedMs(): number {
    return Math.round(this.#exactMs());
  }

  /** Those that are running, soonest first. */
  get deadlines(): readonly Due[] {
    return this.#deadlines.filter(({ heldSinceMs }) => heldSinceMs === undefined).sort((a, b) => a.dueMs - b.dueMs);
  }

  /** Call it after each entry, with the time that the entry was stamped with. */
  follow(match: Match, elapsedMs: number): void {
    this.#elapsedMs = Math.max(elapsedMs, this.#exactMs());
    this.#runningSince = match.halted() ? undefined : this.#clock.now();
    const addedMs = this.#stageMoments(match, elapsedMs);
    const standing = match.result ? [] : (match.ruleset.deadlines?.(match.state) ?? []);
    this.#deadlines = standing.map((deadline) => {
      const known = this.#deadlines.find(({ key }) => key === deadline.key);
      // The journal does not say when a deadline was held. One that an entry outlived must have been.
      const wasHeld = known?.seat && known.heldSinceMs === undefined && known.dueMs < elapsedMs;
      // Only a seat's own clock waits for moments. One that belongs to the whole table, such as the slot's, runs on.
      if (known && !wasHeld) return { ...known, ...deadline, dueMs: known.dueMs + (deadline.seat ? addedMs : 0) };
      const startMs = deadline.seat ? Math.max(elapsedMs, this.#stageFreeMs) : elapsedMs;
      return { ...deadline, dueMs: startMs + deadline.afterMs * (isDoubled(deadline, this.#doubledSeats) ? 2 : 1) };
    });
  }

  /** Doubles the time of just these seats, from the deadlines that are running on. Tells whether that moved any. */
  giveMoreTime(seats: readonly SeatId[]): boolean {
    // Time that has been given is never taken back.
    const gaining = this.#deadlines.filter((due) => isDoubled(due, seats) && !isDoubled(due, this.#doubledSeats));
    for (const deadline of gaining) deadline.dueMs += deadline.afterMs;
    this.#doubledSeats = seats;
    return gaining.length > 0;
  }

  /** No page plays the moments of a game's past, so a table that has just been loaded waits for none. */
  clearStage(): void {
    this.#stageFreeMs = 0;
  }

  /** Stops the deadlines of the seats that must wait, and lets the others run on. Tells whether that changed any. */
  hold(mustWait: (seat: SeatId) => boolean): boolean {
    const changing = this.#deadlines.filter(
      ({ seat, heldSinceMs }) => seat !== undefined && mustWait(seat) === (heldSinceMs === undefined),
    );
    for (const deadline of changing) {
      const { heldSinceMs } = deadline;
      if (heldSinceMs !== undefined) deadline.dueMs += this.elapsedMs - heldSinceMs;
      deadline.heldSinceMs = heldSinceMs === undefined ? this.elapsedMs : undefined;
    }
    return changing.length > 0;
  }

  /** Gives the stage to the table's new moments, and tells how much longer that keeps it busy. */
  #stageMoments(match: Match, elapsedMs: number): number {
    const { entries } = match.log(TABLE);
    const moments = entries.slice(this.#heard).flatMap(momentsOf);
    this.#heard = entries.length;
    const lengthMs = moments.reduce((sum, { kind }) => sum + MOMENT_MS[kind], 0);
    const startMs = Math.max(elapsedMs, this.#stageFreeMs);
    this.#stageFreeMs = Math.min(startMs + lengthMs * this.#pace, elapsedMs + MAX_BACKLOG_MS * this.#pace);
    return this.#stageFreeMs - startMs;
  }

  #exactMs(): number {
    return this.#elapsedMs + (this.#runningSince === undefined ? 0 : this.#clock.now() - this.#runningSince);
  }
}
