import { DONE, refuse } from '../common/public/outcome.ts';
import { nameKey } from '../common/public/words.ts';
import type { Opened } from '../engine/journal.ts';
import type { Seat } from '../engine/public/seat.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Journals } from '../store/journals.ts';
import type { Answer } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';
import type { Hall } from './hall.ts';
import { STATION } from './station-record.ts';

interface Services {
  hall: Hall;
  tables: Tables;
  journals: Journals;
}

/** A stored game as it is to be, with no guest's name. */
interface Erased {
  id: string;
  number: number;
  opened: Opened;
  players: readonly Seat[];
  /** The labels that its seats lose. */
  oldLabels: string[];
}

const NOT_CLOSED = refuse('moved-on', 'Names can be erased only once the day is closed and its last game is over.');
/** For a station that cannot be loaded, or that is still stored as the first release left it. */
const CLEAR_STATIONS = `
  UPDATE documents SET body = iif(json_valid(body), json_set(json_remove(body, '$.guests'), '$.visits', json('[]')), '')
  WHERE kind = ?`;

function withoutNames(opened: Opened, ruleset: Ruleset | undefined, isErased: (name: string) => boolean): Opened {
  const names = Object.fromEntries(Object.entries(opened.names).filter(([, name]) => !isErased(name)));
  if (!ruleset?.withoutNames) return { ...opened, names };
  const opening = ruleset.withoutNames(opened.opening, isErased);
  const dice = opened.record.filter((line) => line.startsWith('dice '));
  return { ...opened, names, opening, record: [`game ${ruleset.id}`, ...ruleset.formatSetup(opening), ...dice] };
}

function* erasedGames({ tables, journals }: Services, keep: readonly string[]): Generator<Erased> {
  const { games } = tables.catalogue;
  for (const stored of journals.withNames(
    games.filter((game) => game.withoutNames !== undefined).map(({ id }) => id),
  )) {
    const { names, game } = stored.opened;
    // A profile may have been renamed since this game was played.
    const kept = [...keep, ...journals.profiles.seatsOf(stored.number, keep).map((seat) => names[seat] ?? '')].map(
      nameKey,
    );
    const ruleset = games.find(({ id }) => id === game);
    const opened = withoutNames(stored.opened, ruleset, (name) => !kept.includes(nameKey(name)));
    const players = ruleset?.withoutNames ? ruleset.seats(ruleset.start(opened.opening)) : stored.players;
    const oldLabels = stored.players.map(({ label }) => label).filter((old, index) => old !== players[index]?.label);
    const losesName = Object.keys(opened.names).length < Object.keys(names).length;
    if (losesName || oldLabels.length > 0) yield { ...stored, opened, players, oldLabels };
  }
}

/**
 * Erases every person's name but those of the profiles in `keep`: from the scores, the stations, the waiting list, the
 * journals and the profiles in one transaction, and then from the bytes of the bridge's files.
 */
export function eraseNames(services: Services, keep: readonly string[]): Promise<Answer> {
  const { hall, tables, journals } = services;
  const { database, profiles } = journals;
  return hall.day.hold(async () => {
    if (hall.day.stage !== 'closed') return NOT_CLOSED;
    const known = profiles.list().map(({ name }) => nameKey(name));
    const stranger = keep.find((name) => !known.includes(nameKey(name)));
    if (stranger !== undefined)
      return refuse('not-found', `There is no player called ${stranger}, so nothing was erased.`);
    // A station still knows who played its last game, and would write that down again.
    const cleared = await hall.stations.changeAll((station) => (station.record.begun ? station.next() : DONE));
    if (!cleared.ok) return cleared;

    const games = [...erasedGames(services, keep)];
    // Labels are part of a game's state, so that game has to be read from the disk again.
    const relabelled = games.filter(({ oldLabels }) => oldLabels.length > 0);
    const busy = relabelled
      .map(({ id }) => tables.loaded.get(id))
      .find((table) => table?.idle === false && !table.match.result);
    if (busy) {
      const { title } = busy.match.ruleset;
      return refuse(
        'taken',
        `A game of ${title} is being played under guests' names, so nothing was erased. End it first.`,
      );
    }

    const change = database.change().run(CLEAR_STATIONS, STATION);
    hall.scores.eraseNamesIn(change);
    hall.waiting.clearIn(change);
    profiles.keepOnlyIn(change, keep);
    for (const { number, opened, players, oldLabels } of games)
      journals.reopenIn(change, number, opened, players, oldLabels);

    // A game in memory loses its names first, or its next order could write a profile back.
    const inMemory = games.flatMap(({ id, opened }) => {
      const live = tables.loaded.get(id)?.match.opened;
      return live ? { live, before: live.names, after: opened.names } : [];
    });
    for (const { live, after } of inMemory) live.names = after;
    let stored = false;
    change.onCommit(() => {
      stored = true;
      for (const { id, opened, oldLabels } of games) {
        const table = tables.loaded.get(id);
        if (table) table.match.opened.names = opened.names;
        if (oldLabels.length > 0) tables.forget(id);
      }
    });
    await database.erase(change).finally(() => {
      if (!stored) for (const { live, before } of inMemory) live.names = before;
    });
    return DONE;
  });
}
