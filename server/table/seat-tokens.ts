import { EventEmitter } from 'node:events';
import { accept, refuse, type Outcome } from '../common/public/outcome.ts';
import { COMMAND, TABLE, type SeatId } from '../engine/public/seat.ts';
import type { Change } from '../store/change.ts';
import type { Grant, Grants } from '../store/grants.ts';
import { keyFrom, newKey } from '../store/keys.ts';
import { KeyQueue } from '../common/queues.ts';
import type { Table } from './table.ts';

/** The grant for one device that holds every player's seat. */
export const SHARED = 'shared';

/** Who may act for which seat of a table. */
export class SeatTokens extends EventEmitter<{ revoked: [token: string] }> {
  readonly #grants: Grants;
  // A write shows only once it is committed, so two changes at once would both find a seat free.
  readonly #changes = new KeyQueue();

  constructor(grants: Grants) {
    super();
    this.setMaxListeners(0);
    this.#grants = grants;
  }

  find(token: string): Grant | undefined {
    return this.#grants.find(token);
  }

  /** What a key opens where an invitation is wanted. One that was claimed with this secret still counts. */
  invitation(key: string, secret: string | undefined): Grant | undefined {
    const claimed = this.find(keyFrom(secret, key));
    return claimed ? { ...claimed, token: key, kind: 'invitation' } : this.find(key);
  }

  of(tableId: string): Grant[] {
    return this.#grants.ofTable(tableId);
  }

  /** Gives each seat that a person holds a grant, unless it has one, and returns all in seating order. */
  open(table: Table): Promise<Grant[]> {
    return this.#changes.run(table.id, async () => {
      const change = this.#grants.database.change();
      const grants = this.openIn(change, table);
      await change.commit();
      return grants;
    });
  }

  /** The same, as part of the change that creates the table. */
  openIn(change: Change, table: Table, { shared = false } = {}): Grant[] {
    const { seats, computers, players } = table.match;
    const known = this.of(table.id);
    const free = seats.filter((seat) => !computers[seat] && !known.some((grant) => grant.seats.includes(seat)));
    const together = shared ? free.filter((seat) => players.some((player) => player.id === seat)) : [];
    const fresh = free.filter((seat) => !together.includes(seat)).map((seat) => this.#grant(table, seat, [seat]));
    if (together.length > 0) fresh.push(this.#grant(table, SHARED, [...together, TABLE]));
    this.#grants.addIn(change, fresh);
    return [...known, ...fresh].sort((a, b) => seats.indexOf(a.seats[0]!) - seats.indexOf(b.seats[0]!));
  }

  /** Trades an invitation, once, for a token that only the claimant knows. The same secret gets it again. */
  claim(invitation: Grant, secret?: string): Promise<Outcome<Grant>> {
    return this.#changes.run(invitation.tableId, async () => {
      const claimed: Grant = { ...invitation, token: keyFrom(secret, invitation.token), kind: 'claimed' };
      if (this.find(claimed.token)) return accept(claimed);
      if (this.find(invitation.token)?.kind !== 'invitation') return refuse('taken', 'Somebody has taken this seat.');
      await this.#grants.replace([invitation], [claimed]);
      return accept(claimed);
    });
  }

  /** Stops all of a table's links working, or with a seat, only those that hold it. */
  revokeIn(change: Change, tableId: string, seat?: SeatId): Change {
    return this.#grants.removeIn(change, tableId, seat ?? null, (token) => this.emit('revoked', token));
  }

  /** Stops one link working, and makes another for the same seats. */
  renew(table: Table, name: string): Promise<void> {
    return this.#changes.run(table.id, async () => {
      const old = this.of(table.id).filter((grant) => grant.name === name);
      const fresh = old.map(({ seats }) => this.#grant(table, name, seats));
      await this.#grants.replace(old, fresh);
      for (const { token } of old) this.emit('revoked', token);
    });
  }

  /** Hands seats straight to somebody who has earned them, and takes them from whoever held them. Any number may hold the table's view. */
  async hand(tableId: string, name: string, seats: SeatId[]): Promise<Grant> {
    const change = this.#grants.database.change();
    const grant = this.handIn(change, tableId, name, seats);
    await change.commit();
    return grant;
  }

  handIn(change: Change, tableId: string, name: string, seats: SeatId[], token = newKey()): Grant {
    const grant: Grant = { token, tableId, name, seats, kind: 'claimed' };
    for (const seat of seats) if (seat !== TABLE) this.revokeIn(change, tableId, seat);
    this.#grants.addIn(change, [grant]);
    return grant;
  }

  #grant(table: Table, name: string, seats: SeatId[]): Grant {
    // With no human Command the host is just another player, and must not hold the others' keys.
    const invited = table.match.computers[COMMAND] !== undefined && name !== TABLE;
    return { token: newKey(), tableId: table.id, name, seats, kind: invited ? 'invitation' : 'issued' };
  }
}
