import { z } from 'zod';
import { MAX_UPLOAD_BYTES } from '../common/public/limits.ts';
import type { Grant } from '../store/grants.ts';
import { SHARED } from '../table/seat-tokens.ts';
import type { Table } from '../table/table.ts';
import { textOf } from './file-text.ts';
import { idParams, OK, orNotFound, orRefuse, routeOptions, WHEN_LONG, type Api } from './http.ts';
import type { SeatLink } from './public/messages.ts';
import type { Services } from './routes.ts';

const FILE_TYPES = ['application/octet-stream', 'text/plain'];
const FINISHED_TABLES_LISTED = 30;

const pathOf = ({ tableId, kind, token }: Grant): string =>
  `/play/${tableId}#${kind === 'invitation' ? 'join=' : ''}${token}`;

const linkOf = ({ match }: Table, grant: Grant): SeatLink => ({
  name: grant.name,
  label: grant.name === SHARED ? 'Shared device' : match.label(grant.name),
  path: grant.kind === 'claimed' ? null : pathOf(grant),
  once: grant.kind !== 'issued',
});

/** Starting, finding and looking after tables. None of it shows a view. */
export function hostRoutes(api: Api, { tables, tokens, journals, publicUrl }: Services): void {
  const route = routeOptions('Tables');
  const tableAt = async (id: string): Promise<Table> => orNotFound(await tables.get(id), 'table');

  api.get('/api/games', route('open', 'The games on this bridge'), () =>
    tables.catalogue.games.map(({ id, title, levels = [] }) => ({ id, title, levels })),
  );

  api.get(
    '/api/tables',
    { ...route('host', 'Unfinished tables, and the latest finished ones'), compress: WHEN_LONG },
    () => journals.list(FINISHED_TABLES_LISTED),
  );

  api.register((scope: Api, _, done) => {
    // A record file may be posted as it is, in whatever encoding it was saved.
    scope.removeContentTypeParser(FILE_TYPES);
    scope.addContentTypeParser(FILE_TYPES, { parseAs: 'buffer' }, async (_: unknown, bytes: Buffer) => ({
      record: await textOf(bytes),
    }));
    scope.post(
      '/api/tables',
      {
        ...route('host', 'Start a table that goes on from the lines of a record', {
          body: z.object({
            record: z.string(),
            shared: z.boolean().optional().describe('One token for all the players, who pass a device around'),
          }),
        }),
        // JSON spends two bytes on each line end of the record.
        bodyLimit: MAX_UPLOAD_BYTES * 1.25,
      },
      async (request, reply) => {
        const change = journals.database.change();
        const table = orRefuse(await tables.createIn(change, request.body.record));
        const grants = tokens.openIn(change, table, { shared: request.body.shared });
        orRefuse(await change.commit());
        const origin = publicUrl ?? `${request.protocol}://${request.host}`;
        return reply.code(201).send({
          id: table.id,
          seats: Object.fromEntries(
            grants.filter(({ kind }) => kind === 'issued').map(({ name, token }) => [name, token]),
          ),
          links: Object.fromEntries(grants.map((grant) => [grant.name, origin + pathOf(grant)])),
        });
      },
    );
    done();
  });

  api.get(
    '/api/tables/:id/links',
    route('host', "The links to a table's seats", { params: idParams }),
    async (request) => {
      const table = await tableAt(request.params.id);
      const links = (await tokens.open(table)).map((grant) => linkOf(table, grant));
      return { title: table.match.ruleset.title, links };
    },
  );

  api.delete(
    '/api/tables/:id/links/:name',
    route('host', "Stop a seat's link working, and make a new one", {
      params: idParams.extend({ name: z.string() }),
    }),
    async ({ params: { id, name } }) => {
      const table = await tableAt(id);
      const grant = tokens.of(id).find((known) => known.name === name);
      const old = linkOf(table, orNotFound(grant, 'link'));
      // Everybody hears of it, so that the host cannot quietly take a look at a rival's seat.
      if (!table.match.result)
        orRefuse(await table.manage({ kind: 'notice', text: `The host made a new link for ${old.label}.` }));
      await tokens.renew(table, name);
      return OK;
    },
  );
}
