import type { SeatId } from './public/seat.ts';

/** Orders that several seats give at once, each unseen until all are in. Plain JSON, to be kept in a game's state. */
export interface SealedOrders<Order> {
  seats: SeatId[];
  given: Record<SeatId, Order>;
}

export const callForOrders = <Order>(seats: readonly SeatId[]): SealedOrders<Order> => ({
  seats: [...seats],
  given: {},
});

export const hasSealed = <Order>(round: SealedOrders<Order>, seat: SeatId): boolean => Object.hasOwn(round.given, seat);

export const waitingFor = <Order>(round: SealedOrders<Order>): SeatId[] =>
  round.seats.filter((seat) => !hasSealed(round, seat));

export const seal = <Order>(round: SealedOrders<Order>, seat: SeatId, order: Order): SealedOrders<Order> => ({
  seats: round.seats,
  given: { ...round.given, [seat]: order },
});

/** Every order so far in seating order, so that who answered first changes nothing. */
export const unseal = <Order>(round: SealedOrders<Order>): [SeatId, Order][] =>
  round.seats.filter((seat) => hasSealed(round, seat)).map((seat) => [seat, round.given[seat]!]);

export const allSealed = <Order>(round: SealedOrders<Order>): boolean => waitingFor(round).length === 0;

/** All that one seat may know of a round of orders: who has answered, and its own answer. */
export function sealedView<Order>(round: SealedOrders<Order>, seat: SeatId): { sealed: SeatId[]; own?: Order } {
  return { sealed: round.seats.filter((other) => hasSealed(round, other)), own: round.given[seat] };
}

export const anySealed = <Order>(round: SealedOrders<Order>): boolean => unseal(round).length > 0;
