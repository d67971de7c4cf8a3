import { accept, type Outcome } from '../common/public/outcome.ts';

/** Where choices, addresses or strips outlast the process. The bridge gives a `DocumentCache` for each. */
export interface Store<Value> {
  readonly all: ReadonlyMap<string, Value>;
  get(key: string): Value | undefined;
  set(key: string, value: Value): unknown;
  delete(key: string): unknown;
  /** Resolves once the changes so far are on the disk, or have failed to get there. */
  saved(): Promise<Outcome<undefined>>;
}

export function memoryStore<Value>(): Store<Value> {
  const all = new Map<string, Value>();
  return Object.assign(all, { all, saved: () => Promise.resolve(accept(undefined)) });
}
