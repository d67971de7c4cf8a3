import type { ApiError } from './api.ts';
import { attempt, outOfTouch } from './toasts.svelte.ts';

const OVERDUE_MS = 4000;

/** An answer from the bridge that is asked for again and again. Make it as a component starts; it ends with it. */
export class Polled<Value> {
  /** The last good answer. */
  value = $state.raw<Value>();
  /** Why the bridge refused the last request. One that it never answered is shown by the page's banner. */
  problem = $state.raw<ApiError>();
  readonly #ask: () => Promise<Value>;
  #asked = 0;
  #answered = 0;
  #ended = false;

  constructor(ask: () => Promise<Value>, everyMs = 2000) {
    this.#ask = ask;
    $effect(() => {
      const timer = setInterval(() => {
        // Asking on with a key that was refused would use up this address's allowance of wrong keys.
        if (this.#answered === this.#asked && this.problem?.status !== 401) void this.refresh();
      }, everyMs);
      queueMicrotask(() => this.refresh());
      return () => {
        clearInterval(timer);
        this.#ended = true;
        outOfTouch.delete(this);
      };
    });
  }

  async refresh(): Promise<void> {
    const turn = ++this.#asked;
    const isLatest = (): boolean => turn > this.#answered && !this.#ended;
    const overdue = setTimeout(() => isLatest() && outOfTouch.add(this), OVERDUE_MS);
    const answer = await this.#ask().then(
      (value) => ({ value, problem: undefined }),
      (problem: ApiError) => ({ value: this.value, problem }),
    );
    clearTimeout(overdue);
    if (!isLatest()) return;
    this.#answered = turn;
    if (answer.problem?.status === 0) return void outOfTouch.add(this);
    outOfTouch.delete(this);
    [this.value, this.problem] = [answer.value, answer.problem];
  }

  /** Shows why a change failed, if it does, and then what came of it. Resolves to whether it was made. */
  async after(change: Promise<unknown>): Promise<boolean> {
    const made = await attempt(change.then(() => true));
    await this.refresh();
    return made ?? false;
  }
}
