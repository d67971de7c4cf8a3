import type { Dice } from '../../engine/dice.ts';
import { EventFold } from '../../engine/event-fold.ts';
import type { SeatId } from '../../engine/public/seat.ts';
import { unseal } from '../../engine/sealed-orders.ts';
import { evolve, type Event } from './events.ts';
import { idsOf, shipOf, type Order, type OrderOf, type Phase, type Ship, type State } from './state.ts';

/** One command being worked out. A single order can set off a whole turn's events. */
export class Run extends EventFold<State, Event> {
  constructor(
    state: State,
    readonly dice: Dice,
  ) {
    super(state, evolve);
  }

  enter(phase: Phase, asks: SeatId[] = [], turn = this.state.turn): void {
    this.emit({ type: 'phase', phase, turn, asks });
  }

  /** Takes ships out of the game: the Federation's have escaped, and the Klingons' are gone. */
  dismiss(ships: readonly Ship[], group?: number): void {
    if (ships.length > 0) this.emit({ type: 'departed', ships: idsOf(ships), group });
  }

  destroyIfWrecked(id: string, by?: string): void {
    const { structureDamage, superstructure } = shipOf(this.state, id);
    if (structureDamage >= superstructure) this.emit({ type: 'destroyed', ship: id, by });
  }

  orders<Type extends Order['type']>(type: Type): (OrderOf<Type> & { seat: SeatId })[] {
    return unseal(this.state.orders).flatMap(([seat, order]) =>
      order.type === type ? [{ ...(order as OrderOf<Type>), seat }] : [],
    );
  }
}
