import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { MAX_MESSAGE_BYTES } from '../common/public/limits.ts';
import { TABLE, type SeatId } from '../engine/public/seat.ts';
import type { Table } from '../table/table.ts';
import { repeatSecretOf } from './access.ts';
import { introduce, statusOf } from './feed.ts';
import { HttpError, idParams, okOrRefuse, orNotFound, orRefuse, routeOptions, type Api } from './http.ts';
import { commandSchema, serveLive } from './live.ts';
import type { Services } from './routes.ts';
import { guardSeatSocket } from './sockets.ts';

const viewQuery = z.object({
  seat: z.string().optional().describe('For a token that holds several seats; the first by default'),
  from: z.coerce.number().int().min(0).default(0).describe('Leave out this many entries from the start of the log'),
});

/** Sending this many entries of a log is about as much work as answering a request. */
const ENTRIES_IN_A_REQUEST = 1000;

interface SeatAtTable {
  table: Table;
  seat: SeatId;
}

/** What a seat's token can do. */
export function seatRoutes(api: Api, { tables, tokens }: Services): void {
  const route = routeOptions('Seats');
  const keepUp = ({ allowance, grant }: FastifyRequest, { match }: Table): void =>
    allowance.keepUpWith(match.log(grant.seats[0] ?? TABLE).entries.length);

  async function tableOf(request: FastifyRequest): Promise<Table> {
    const table = orNotFound(await tables.get(request.grant.tableId), 'table');
    keepUp(request, table);
    return table;
  }

  async function seatToView(request: FastifyRequest, query: z.infer<typeof viewQuery>): Promise<SeatAtTable> {
    const { seats } = request.grant;
    const { seat = seats[0]! } = query;
    const table = await tableOf(request);
    if (!table.match.mayWatch(seats, seat)) throw new HttpError(403, 'This token does not hold that seat.');
    request.allowance.spend(Math.max(0, table.match.log(seat).entries.length - query.from) / ENTRIES_IN_A_REQUEST);
    return { table, seat };
  }

  api.post(
    '/api/tables/:id/commands',
    {
      ...route('seat', 'Give an order; answered once it is on the disk', { params: idParams, body: commandSchema }),
      bodyLimit: MAX_MESSAGE_BYTES,
    },
    async (request) => {
      const table = await tableOf(request);
      return okOrRefuse(await table.submit({ seats: request.grant.seats, ...request.body }));
    },
  );

  api.get(
    '/api/tables/:id/view',
    route('seat', "The seat's view, log and actions", { params: idParams, querystring: viewQuery }),
    async (request) => {
      const { table, seat } = await seatToView(request, request.query);
      return {
        ...introduce(table, seat, request.grant.seats),
        status: statusOf(table, seat, request.grant.seats),
        view: table.view(seat),
        actions: table.match.actions(seat),
        log: table.match.log(seat).entries.slice(request.query.from),
      };
    },
  );

  api.get(
    '/api/tables/:id/record',
    route('seat', 'The game record, as text', { params: idParams }),
    async (request, reply) => {
      const { match } = await tableOf(request);
      const record = match.recordFor(request.grant.seats);
      if (record.length === 0)
        throw new HttpError(403, 'The record holds secrets, so this seat gets it when the game is over.');
      return reply.type('text/plain; charset=utf-8').send(`${record.join('\n')}\n`);
    },
  );

  const joining = new WeakMap<object, SeatAtTable>();
  api.get(
    '/api/tables/:id/live',
    {
      ...route('seat', 'A WebSocket of changes to the view, which also takes commands', {
        params: idParams,
        querystring: viewQuery.extend({
          actions: z.stringbool().default(false).describe('Send the legal actions too'),
          run: z.string().optional().describe('`hello.run` of the socket that gave the entries before `from`'),
        }),
      }),
      websocket: true,
      // The table is loaded before the upgrade, so that no message can arrive before there is a listener.
      preHandler: async (request) => void joining.set(request, await seatToView(request, request.query)),
    },
    (socket, request) => {
      const { table, seat } = joining.get(request)!;
      socket.on('message', () => keepUp(request, table));
      guardSeatSocket(socket, tokens, request);
      serveLive(socket, table, { ...request.query, seat, held: request.grant.seats });
    },
  );

  api.post(
    '/api/tables/:id/claim',
    route('invitation', 'Trade an invitation for a token, once', { params: idParams }),
    async (request) => {
      const { name, token } = orRefuse(await tokens.claim(request.grant, repeatSecretOf(request)));
      return { name, token };
    },
  );
}
