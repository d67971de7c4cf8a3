import { spokenBy } from '../../server/engine/public/line.ts';
import type { SeatId } from '../../server/engine/public/seat.ts';
import { Draft } from '../shell/draft.svelte.ts';
import type { LiveTable } from '../shell/live-table.svelte.ts';

/** An order for `seat` while it is being made. It belongs to the decision that is open now, and to no later one. */
export class OrderDraft<Order> extends Draft<Order> {
  /** Gives the order, and drops the draft once that is accepted. */
  readonly send: (line: string) => Promise<void>;

  constructor(table: LiveTable, seat: SeatId, initial: Order) {
    super(`order.${table.id}.${table.seat}.${seat}.${table.status.decision}`, initial);
    this.send = async (line) => {
      if (await table.send(spokenBy(seat, line))) this.clear();
    };
  }
}
