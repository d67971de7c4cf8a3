import isEqual from 'fast-deep-equal';
import { tidy } from '../common/public/words.ts';
import type { Match } from '../engine/match.ts';
import { TABLE, type SeatId } from '../engine/public/seat.ts';
import type { Table } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';
import type { Hall } from './hall.ts';
import type { Billing, Spectacle } from './public/day.ts';

const GAMES_REPLAYED = 12;

/** What spectators see of a game: what its display has, and its hidden map. No seat's own view goes into it. */
export function spectacleOf(
  match: Match,
  names: Record<SeatId, string | undefined> = {},
): Omit<Spectacle, keyof Billing> {
  const { ruleset, state, opened, result } = match;
  const showsMap = result !== undefined || opened.exhibition;
  return {
    game: ruleset.id,
    title: ruleset.title,
    players: match.players.map(({ id, label }) => ({ id, label: names[id] ?? opened.names[id] ?? label })),
    result,
    view: match.view(TABLE),
    log: match.log(TABLE).standing,
    ...(showsMap && { map: ruleset.hiddenMap?.(state), story: ruleset.story?.(state) }),
  };
}

/** The games that a projector or a stream may show: exhibitions as they are played, and the hall's latest finished games. */
export class Spectators {
  constructor(
    private readonly hall: Hall,
    private readonly tables: Tables,
  ) {}

  /** The live ones first, and then the newest. */
  programme(): Billing[] {
    const { stations, scores } = this.hall;
    const live = [...this.tables.loaded.values()].flatMap(({ id, match }) => {
      const station = stations.at(id);
      if (!match.opened.exhibition || match.result || station?.record.begun === false) return [];
      return { table: id, place: station?.record.name ?? match.ruleset.title, live: true };
    });
    const finished = scores.stored.latestGames(GAMES_REPLAYED);
    return [...live, ...finished.map(({ table, station }) => ({ table, place: tidy(station), live: false }))];
  }

  async watch(id: string): Promise<Spectacle | undefined> {
    const billing = this.programme().find(({ table }) => table === id);
    const table = billing && (await this.tables.get(id));
    if (!table || this.#spoilsAnother(table)) return undefined;
    const names = this.hall.stations.at(id)?.guestNames ?? this.hall.scores.stored.namesAt(id);
    return { ...billing, ...spectacleOf(table.match, names) };
  }

  /** A station that plays one scenario all day would give its map away to the next group. */
  #spoilsAnother({ match }: Table): boolean {
    const map = match.ruleset.hiddenMap?.(match.state);
    const isSpoilt = ({ ruleset, state, opened }: Match): boolean =>
      !opened.exhibition && ruleset === match.ruleset && isEqual(ruleset.hiddenMap?.(state), map);
    if (!map) return false;
    const playing = [...this.tables.loaded.values()].filter((other) => !other.match.result);
    return playing.some((other) => isSpoilt(other.match));
  }
}
