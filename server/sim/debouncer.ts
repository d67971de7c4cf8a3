import { UNSETTLED_AFTER_MS, type Pegs } from '../../firmware-protocol/index.ts';

interface Contact {
  raw: boolean;
  settled: boolean;
  unsettled: boolean;
  /** The first and the latest edge since it last settled. */
  moving?: { since: number; latest: number };
}

/** Turns contacts that bounce into levels. */
export class Debouncer {
  readonly #contacts: Contact[];

  constructor(
    levels: readonly boolean[],
    private readonly debounceMs: number,
  ) {
    this.#contacts = levels.map((raw) => ({ raw, settled: raw, unsettled: false }));
  }

  get pegs(): Pegs {
    return {
      present: this.#contacts.map((contact) => contact.settled),
      unsettled: this.#contacts.map((contact) => contact.unsettled),
    };
  }

  get wakeAt(): number {
    return this.#contacts.reduce(
      (at, { moving }) => Math.min(at, (moving?.latest ?? Infinity) + this.debounceMs),
      Infinity,
    );
  }

  /** Takes the raw levels at this instant. True if `pegs` has changed. */
  sample(levels: readonly boolean[], now: number): boolean {
    let changed = false;
    for (const [hole, contact] of this.#contacts.entries()) {
      const { settled, unsettled, moving } = contact;
      if (moving && now >= moving.latest + this.debounceMs) {
        Object.assign(contact, { settled: contact.raw, unsettled: false, moving: undefined });
      }
      if (levels[hole] !== contact.raw) {
        contact.raw = !contact.raw;
        contact.moving = { since: contact.moving?.since ?? now, latest: now };
        contact.unsettled ||= now - contact.moving.since >= UNSETTLED_AFTER_MS;
      }
      changed ||= contact.settled !== settled || contact.unsettled !== unsettled;
    }
    return changed;
  }
}
