import { noFaults, type Faults } from './public/health.ts';

const NOISY_FAULTS = 3;
const NOISY_WITHIN_MS = 10_000;

/** Counts faults, and knows whether they have been frequent of late. */
export class FaultLog {
  readonly counts = noFaults();
  #latest: number[] = [];

  /** Harmless faults are counted, but never make the link noisy. */
  constructor(private readonly harmless: (keyof Faults)[]) {}

  note(fault: keyof Faults, now: number): void {
    this.counts[fault]++;
    if (!this.harmless.includes(fault)) this.#latest = [...this.#latest.slice(1 - NOISY_FAULTS), now];
  }

  isNoisy(now: number): boolean {
    return this.#latest.length === NOISY_FAULTS && now - this.#latest[0]! < NOISY_WITHIN_MS;
  }
}
