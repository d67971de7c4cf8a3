import { consentKey, type Device } from './device.ts';
import type { Store } from './store.ts';

/** `foreign` is what an allowed port becomes once it has shown that it is something else. */
export type Choice = 'allowed' | 'ignored' | 'foreign';

/** What the owner has said about one port. With nothing to know it by, that holds only until it is unplugged. */
export class Consent {
  choice?: Choice;
  readonly #key?: string;

  constructor(
    device: Device,
    private readonly store: Store<Choice>,
  ) {
    this.#key = consentKey(device);
    if (this.#key) this.choice = store.get(this.#key);
  }

  get lasting(): boolean {
    return this.#key !== undefined;
  }

  choose(choice: Choice | undefined): void {
    this.choice = choice;
    if (!this.#key) return;
    if (choice) this.store.set(this.#key, choice);
    else this.store.delete(this.#key);
  }
}
