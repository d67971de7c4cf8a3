import { refuse, type Outcome } from '../common/public/outcome.ts';
import type { SeatId } from '../engine/public/seat.ts';
import { nameKey } from '../common/public/words.ts';
import type { Tallies } from '../engine/ruleset.ts';
import type { Change } from './change.ts';
import type { Database } from './database.ts';

export interface Profile {
  name: string;
  tallies: Tallies;
}

const SUMS = 'SELECT key, sum(value) AS total FROM tallies, json_each(counts) WHERE player_key = ? GROUP BY key';
// Beside min(), SQLite takes the other columns from the same row. A profile is therefore spelt as at its first table.
const NAMES = 'SELECT player AS name, player_key AS key, min(table_number) FROM tallies GROUP BY key ORDER BY key';

/** A profile is the sum of what its player earned at each table, so an undo or a retry can never count twice. */
export class Profiles {
  constructor(private readonly database: Database) {}

  /** A seat that has a row keeps it, so a game that is under way follows its player's profile through a rename. */
  recordIn(change: Change, tableNumber: number, seat: SeatId, player: string, counts: Tallies): Change {
    const record = `
      INSERT INTO tallies VALUES (?, ?, ?, ?, ?)
      ON CONFLICT (table_number, seat) DO UPDATE SET counts = excluded.counts`;
    return change.run(record, nameKey(player), tableNumber, seat, player, JSON.stringify(counts));
  }

  talliesOf(player: string): Tallies {
    return this.#sums(nameKey(player));
  }

  list(): Profile[] {
    const names = this.database.all<{ name: string; key: string }>(NAMES);
    return names.map(({ name, key }) => ({ name, tallies: this.#sums(key) }));
  }

  /** With `merge`, `to` may be another player's name, and the two profiles become one. */
  rename(name: string, to: string, merge: boolean): Promise<Outcome<undefined>> {
    const [oldKey, newKey] = [nameKey(name), nameKey(to)];
    const change = this.database.change();
    const missing = refuse('not-found', `There is no player called ${name}.`);
    change.guard(missing, 'SELECT 1 FROM tallies WHERE player_key = ? LIMIT 1', oldKey);
    if (!merge && newKey !== oldKey) {
      const taken = refuse('taken', `There is already a player called ${to}. Merge the two, or choose another name.`);
      change.guard(taken, 'SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM tallies WHERE player_key = ?)', newKey);
    }
    return change
      .run('UPDATE tallies SET player_key = ?1, player = ?2 WHERE player_key IN (?1, ?3)', newKey, to, oldKey)
      .commit();
  }

  /** The seats at a table whose tallies go to one of these players, whatever they were called then. */
  seatsOf(tableNumber: number, players: readonly string[]): SeatId[] {
    const query = 'SELECT seat FROM tallies WHERE table_number = ? AND player_key IN (SELECT value FROM json_each(?))';
    const keys = JSON.stringify(players.map(nameKey));
    return this.database.all<{ seat: SeatId }>(query, tableNumber, keys).map(({ seat }) => seat);
  }

  /** Deletes every profile but those of these players. */
  keepOnlyIn(change: Change, players: readonly string[]): Change {
    const remove = 'DELETE FROM tallies WHERE player_key NOT IN (SELECT value FROM json_each(?))';
    return change.run(remove, JSON.stringify(players.map(nameKey)));
  }

  #sums(playerKey: string): Tallies {
    const sums = this.database.all<{ key: string; total: number }>(SUMS, playerKey);
    return Object.fromEntries(sums.map(({ key, total }) => [key, total]));
  }
}
