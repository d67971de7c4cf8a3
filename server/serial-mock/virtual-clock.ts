import { realTurn, turnIsPending, type Clock } from './clock.ts';
import { installGlobalTimers } from './global-timers.ts';
import { demandFields } from './argument-checks.ts';

export type Duration = number | { ms?: number; seconds?: number; minutes?: number; hours?: number };

interface Timer {
  at: number;
  run: () => void;
}

function millisecondsIn(duration: Duration): number {
  const units = typeof duration === 'number' ? { ms: duration } : duration;
  demandFields(units, ['ms', 'seconds', 'minutes', 'hours'], 'unit of time');
  const { ms = 0, seconds = 0, minutes = 0, hours = 0 } = units;
  const total = ms + 1000 * (seconds + 60 * (minutes + 60 * hours));
  if (!(total >= 0 && total < Infinity)) throw new RangeError(`Time cannot advance by ${total} ms.`);
  return total;
}

const DEFAULT_LIMIT = { minutes: 1 };

/** A program that keeps its port busy for so many turns on end may never stop, so each further turn takes 1 ms. */
const MOST_TURNS_AN_INSTANT = 10_000;

const stillWaiting = (limit: Duration, what: string): Error =>
  new Error(`Still waiting after ${millisecondsIn(limit)} ms of virtual time for: ${what}`);

/** Time that passes only when a test says so. It replaces no globals until `install` is called. */
export class VirtualClock implements Clock {
  #now = 0;
  /** The soonest is last. Timers for one instant run in the order they were set. */
  readonly #timers: Timer[] = [];

  now(): number {
    return this.#now;
  }

  after(ms: number, run: () => void): () => void {
    const timer = { at: this.#now + Math.max(0, ms), run };
    this.#timers.splice(this.#timers.findLastIndex((other) => other.at > timer.at) + 1, 0, timer);
    return () => {
      const index = this.#timers.lastIndexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  /**
   * Puts `setTimeout`, `setInterval`, `Date` and `performance.now` on this clock, so that it drives a driver's own
   * timers too. Gives a function that puts the real ones back.
   */
  install(): () => void {
    return installGlobalTimers(this);
  }

  /** Runs every timer that falls due, and lets promises and streams settle after each. */
  async advance(duration: Duration): Promise<void> {
    await this.#runUntil(() => false, duration);
  }

  /** Lets time pass until the condition, which may be async, holds. Gives how long that took. */
  async until(condition: () => unknown, limit: Duration = DEFAULT_LIMIT): Promise<number> {
    const began = this.#now;
    if (await this.#runUntil(condition, limit)) return this.#now - began;
    throw stillWaiting(limit, String(condition));
  }

  /** Awaits a promise that needs time to pass, such as a request to a board. */
  async finish<Value>(work: Promise<Value>, limit: Duration = DEFAULT_LIMIT): Promise<Value> {
    let settled = false;
    void Promise.allSettled([work]).then(() => (settled = true));
    if (await this.#runUntil(() => settled, limit)) return work;
    throw stillWaiting(limit, 'the promise given to finish()');
  }

  async #runUntil(condition: () => unknown, limit: Duration): Promise<boolean> {
    const end = this.#now + millisecondsIn(limit);
    let busyTurns = 0;
    for (;;) {
      await realTurn();
      busyTurns = turnIsPending() ? busyTurns + 1 : 0;
      if (busyTurns > 0 && busyTurns < MOST_TURNS_AN_INSTANT) continue;
      if (await condition()) return true;
      const timer = this.#timers.at(-1);
      if (busyTurns > 0 && this.#now + 1 < Math.min(end, timer?.at ?? Infinity)) {
        this.#now++;
        continue;
      }
      if (!timer || timer.at > end) break;
      this.#timers.pop();
      this.#now = Math.max(this.#now, timer.at);
      timer.run();
    }
    this.#now = Math.max(this.#now, end);
    return false;
  }
}
