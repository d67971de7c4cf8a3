import type { Clock } from '../common/clock.ts';

/** One timer for a deadline that keeps moving. It may ring early, which is cheaper than a new timer for every line. */
export class Alarm {
  #at = Infinity;
  #cancel?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly ring: () => void,
  ) {}

  ringBy(at: number): void {
    if (at >= this.#at) return;
    this.#cancel?.();
    this.#at = at;
    // Rounded up, so that floating point cannot make it ring just short of the time over and over.
    this.#cancel = this.clock.after(Math.max(0, Math.ceil(at - this.clock.now())), () => {
      this.#at = Infinity;
      this.ring();
    });
  }

  cancel(): void {
    this.#cancel?.();
    this.#at = Infinity;
  }
}
