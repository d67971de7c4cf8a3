import { accept, refuse, type Outcome } from '../common/public/outcome.ts';
import { Queue } from '../common/queues.ts';
import type { Documents } from './documents.ts';

const NOT_SAVED = refuse('not-saved', 'That holds for now, but could not be saved for the next start. Check the disk.');

/**
 * One kind of small document, read once and written through. Changes that are made together are stored together.
 * If saving fails they still hold for this run, and are tried again with the next.
 */
export class DocumentCache<Value> {
  readonly #values: Map<string, Value>;
  readonly #unsaved = new Set<string>();
  readonly #writes = new Queue();
  #isWriteWaiting = false;
  #lastWrite: Outcome<undefined> = accept(undefined);

  constructor(
    private readonly documents: Documents,
    private readonly kind: string,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.#values = new Map(documents.all(kind).map(({ id, value }) => [id, value as Value]));
  }

  get all(): ReadonlyMap<string, Value> {
    return this.#values;
  }

  get(id: string): Value | undefined {
    return this.#values.get(id);
  }

  set(id: string, value: Value): void {
    if (JSON.stringify(value) === JSON.stringify(this.#values.get(id))) return;
    this.#values.set(id, value);
    this.#saveSoon(id);
  }

  delete(id: string): void {
    if (this.#values.delete(id)) this.#saveSoon(id);
  }

  /** Resolves once the changes made so far have been written, or have failed. */
  async saved(): Promise<Outcome<undefined>> {
    await this.#writes.drained();
    return this.#lastWrite;
  }

  /** Changes that are made while the disk is busy wait for it together, and only the last of each is written. */
  #saveSoon(id: string): void {
    this.#unsaved.add(id);
    if (!this.#isWriteWaiting) this.#writes.run(() => this.#write()).catch(this.onFault);
    this.#isWriteWaiting = true;
  }

  async #write(): Promise<void> {
    const ids = [...this.#unsaved];
    this.#unsaved.clear();
    this.#isWriteWaiting = false;
    const change = this.documents.database.change();
    for (const id of ids) {
      if (this.#values.has(id)) this.documents.putIn(change, this.kind, id, this.get(id));
      else this.documents.deleteIn(change, this.kind, id);
    }
    this.#lastWrite = await change.commit().catch((error: unknown) => {
      this.#lastWrite = NOT_SAVED;
      for (const id of ids) this.#unsaved.add(id);
      throw error;
    });
  }
}
