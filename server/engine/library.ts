import { memoize } from '../common/memoize.ts';
import type { Outcome } from '../common/public/outcome.ts';

/** One kind of thing that people keep between games, such as decks or scenarios. */
export interface Shelf<Item extends object = object> {
  kind: string;
  /** Turns what a person sent into an item that is safe to store, or says what is wrong with it. */
  check(value: unknown): Outcome<Item>;
  /** What a list shows of an item. */
  describe(item: Item): { name: string; detail?: string };
  /** Items that ship with Pegbridge, by id. They load on first use and cannot be changed. */
  builtIn?: Record<string, () => Item>;
}

/** Gives the same object until the item is edited or unloaded, so whatever is derived from it can be kept in a WeakMap. */
export interface Library {
  get(kind: string, id: string): object | undefined;
}

export function builtInLibrary(shelves: readonly Shelf[]): Library {
  const loadOnce = memoize((load: () => object) => load());
  return {
    get(kind, id) {
      const items = shelves.find((shelf) => shelf.kind === kind)?.builtIn ?? {};
      return Object.hasOwn(items, id) ? loadOnce(items[id]!) : undefined;
    },
  };
}
