import { z } from 'zod';
import type { Library, Shelf } from '../engine/library.ts';
import { MAX_UPLOAD_BYTES } from '../common/public/limits.ts';
import { counted, listed } from '../common/public/words.ts';
import { openRecord } from '../engine/replay.ts';
import { textOf } from './file-text.ts';
import { HttpError, okOrRefuse, orNotFound, orRefuse, routeOptions, withFileBodies, type Api } from './http.ts';
import type { Services } from './routes.ts';

const shelfParams = z.object({ kind: z.string().describe('Such as `deck` or `scenario`') });
// An id is written in records, where letter case and spaces do not count.
const itemParams = shelfParams.extend({
  id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'An id is up to 64 small letters, digits and hyphens.'),
});

/** Only its game can say what a word of a set-up means, so the set-up is tried with a library that takes notes. */
function setUpReads({ library, tables }: Services, record: string, kind: string, id: string): boolean {
  if (!record.toLowerCase().includes(id)) return false;
  let isRead = false;
  const get: Library['get'] = (askedKind, askedId) => {
    isRead ||= askedKind === kind && askedId === id;
    return library.get(askedKind, askedId);
  };
  openRecord(record, { ...tables.catalogue, library: { get } }, 'trial');
  return isRead;
}

function gameReads({ tables, journals }: Services, table: string, kind: string, id: string): boolean {
  const opened = journals.read(table)?.opened;
  const items = tables.catalogue.games.find((game) => game.id === opened?.game)?.libraryItems?.(opened!.opening);
  return items?.some((item) => item.kind === kind && item.id === id) ?? false;
}

/** Why an item cannot be deleted yet, if a station or an unfinished game needs it. */
function whyInUse(services: Services, kind: string, id: string): string | undefined {
  const stations = services.hall.stations.all.map(({ record }) => record);
  const setUps = [...new Set(stations.map(({ record }) => record))].filter((each) =>
    setUpReads(services, each, kind, id),
  );
  const names = stations.filter(({ record }) => setUps.includes(record)).map(({ name }) => name);
  if (names.length > 0) {
    const which =
      names.length > 3
        ? counted(names.length, 'station')
        : `the station${names.length > 1 ? 's' : ''} ${listed(names)}`;
    return `This ${kind} is in use at ${which}. Choose another there first, on the Hall page.`;
  }
  const games = [...services.tables.running].filter((table) => gameReads(services, table, kind, id)).length;
  if (games === 0) return undefined;
  return `This ${kind} is in use by ${counted(games, 'unfinished game')}. Finish or end ${games > 1 ? 'them' : 'it'} first.`;
}

/** Decks, scenarios and whatever else the games keep on shelves. */
export function libraryRoutes(api: Api, services: Services): void {
  const { library } = services;
  const route = routeOptions('Library');
  const shelfOf = ({ kind }: { kind: string }): Shelf => orNotFound(library.shelf(kind), 'kind of item');

  api.get('/api/library/:kind', route('host', 'List a shelf', { params: shelfParams }), ({ params }) =>
    library.list(shelfOf(params)),
  );

  api.get('/api/library/:kind/:id', route('host', 'Read an item', { params: itemParams }), ({ params }) =>
    orNotFound(library.get(params.kind, params.id), shelfOf(params).kind),
  );

  api.put(
    '/api/library/:kind/:id',
    { ...route('host', 'Save an item', { params: itemParams, body: z.unknown() }), bodyLimit: MAX_UPLOAD_BYTES },
    async ({ params, body }) => orRefuse(await library.save(shelfOf(params), params.id, body)),
  );

  api.delete('/api/library/:kind/:id', route('host', 'Delete an item', { params: itemParams }), async ({ params }) => {
    const shelf = shelfOf(params);
    const use = !Object.hasOwn(shelf.builtIn ?? {}, params.id) && whyInUse(services, shelf.kind, params.id);
    if (use) throw new HttpError(409, use, { code: 'in-use' });
    return okOrRefuse(await library.remove(shelf, params.id));
  });

  // Lets a page read a file exactly as the command line does.
  withFileBodies(api, (scope) => {
    scope.post(
      '/api/text',
      { ...route('host', 'Read a file as text'), bodyLimit: MAX_UPLOAD_BYTES },
      async ({ body }) => ({ text: body instanceof Uint8Array ? await textOf(body) : '' }),
    );
  });
}
