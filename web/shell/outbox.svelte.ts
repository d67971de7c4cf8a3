import type { Update } from '../../server/api/public/messages.ts';
import { randomId } from './api.ts';
import { slowOrders } from './toasts.svelte.ts';
import type { RejoiningSocket } from './socket.ts';

interface Unanswered {
  order: { id: string; line: string; decision: number | null };
  answered: Promise<Update>;
  settle: (answer: Update) => void;
}

const SLOW_AFTER_MS = 400;
const REJOIN_AFTER_MS = 3000;

/**
 * Orders that the bridge has yet to answer. They are sent again after a drop, however long. An order's id makes it
 * count once, and its decision keeps it out of a turn that its sender never saw.
 */
export class Outbox {
  readonly #socket: RejoiningSocket<Update>;
  #unanswered = $state.raw<Unanswered[]>([]);

  constructor(socket: RejoiningSocket<Update>) {
    this.#socket = socket;
  }

  get busy(): boolean {
    return this.#unanswered.length > 0;
  }

  send(line: string, decision: number | null): Promise<Update> {
    const repeated = this.#unanswered.find(({ order }) => order.line === line && order.decision === decision);
    if (repeated) return repeated.answered;

    const order = { id: randomId(), line, decision };
    let settle!: Unanswered['settle'];
    const answered = new Promise<Update>((resolve) => (settle = resolve));
    const timers = [
      setTimeout(() => slowOrders.add(order.id), SLOW_AFTER_MS),
      setTimeout(() => this.#socket.rejoin(), REJOIN_AFTER_MS),
    ];
    void answered.then(() => {
      timers.forEach(clearTimeout);
      slowOrders.delete(order.id);
    });
    this.#unanswered = [...this.#unanswered, { order, answered, settle }];
    this.#socket.send(order);
    return answered;
  }

  resend(): void {
    for (const { order } of this.#unanswered) this.#socket.send(order);
  }

  settle(update: Update): void {
    const waiting = this.#unanswered.find(({ order }) => order.id === update.answer);
    if (!waiting) return;
    this.#unanswered = this.#unanswered.filter((other) => other !== waiting);
    waiting.settle(update);
  }

  /** For a page that is leaving its seat, and will hear no answer. */
  abandon(): void {
    const error = 'The bridge had not answered your last order. Check whether it counted.';
    for (const { order } of this.#unanswered) this.settle({ answer: order.id, error });
  }
}
