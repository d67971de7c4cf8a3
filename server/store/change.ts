import { DONE, type Outcome, type Refusal } from '../common/public/outcome.ts';
import type { Ending, Step, Value } from './sqlite.js';

/** The driver would cut a text short at a NUL, and so make two different ids the same. */
export const bindable = (values: Value[]): Value[] =>
  values.map((value) => (typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value));

/** Steps that are stored together or not at all. Any store can add to one, and nothing happens until `commit`. */
export class Change {
  readonly #steps: Step[] = [];
  /** One for each step that gives rows, in order. */
  readonly #readers: { refusal?: Refusal; onRows?: (rows: never[]) => void }[] = [];
  readonly #afterwards: (() => void)[] = [];

  constructor(private readonly send: (steps: Step[]) => Promise<Ending>) {}

  run(sql: string, ...values: Value[]): this {
    this.#steps.push([sql, bindable(values)]);
    return this;
  }

  /** A SELECT, or a write with RETURNING, that must give a row. If it gives none, the whole change is refused. */
  guard(refusal: Refusal, sql: string, ...values: Value[]): this {
    this.#steps.push([sql, bindable(values), 'guard']);
    this.#readers.push({ refusal });
    return this;
  }

  /** A step whose rows are handed over once the change is on the disk. */
  query<Row>(onRows: (rows: Row[]) => void, sql: string, ...values: Value[]): this {
    this.#steps.push([sql, bindable(values), 'query']);
    this.#readers.push({ onRows });
    return this;
  }

  /** For what is kept in memory, which must not change unless the disk has. */
  onCommit(run: () => void): this {
    this.#afterwards.push(run);
    return this;
  }

  /** Resolves once the change is on the disk, or to a guard's refusal. A failure to write is a `StoreError`. */
  async commit(): Promise<Outcome<undefined>> {
    const { rows = [], stoppedAt } = this.#steps.length > 0 ? await this.send(this.#steps) : ({} as Ending);
    if (stoppedAt !== undefined) return this.#readers[stoppedAt]!.refusal!;
    this.#readers.forEach(({ onRows }, at) => onRows?.(rows[at] as never[]));
    for (const run of this.#afterwards) run();
    return DONE;
  }
}
