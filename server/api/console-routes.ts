import { z } from 'zod';
import { HELM_KEYS } from '../../firmware-protocol/index.ts';
import type { ConsoleInput, ConsolesUpdate } from '../console/public/views.ts';
import type { Table } from '../table/table.ts';
import { pegMove, placing } from '../workshop/schemas.ts';
import { idParams, OK, okOrRefuse, orNotFound, routeOptions, WHEN_LONG, type Api } from './http.ts';
import type { Services } from './routes.ts';
import { guardSeatSocket, onMessage, startHeartbeat } from './sockets.ts';

export const consoleParams = z.object({ id: z.string().describe("The console's identity") });

const consoleInput = z.union([
  pegMove.extend({ seat: z.string() }),
  z.object({ seat: z.string(), key: z.enum(HELM_KEYS) }),
  z.object({ seat: z.string(), byHand: z.boolean() }),
]) satisfies z.ZodType<ConsoleInput>;

/** A table's consoles for its pages, and the care of all consoles for staff. */
export function consoleRoutes(api: Api, { consoles, tables, tokens }: Services): void {
  const route = routeOptions('Consoles');

  api.get(
    '/api/consoles',
    { ...route('staff', 'Every real console: its seat and its health'), compress: WHEN_LONG },
    () => consoles.list(),
  );

  api.put(
    '/api/consoles/:id/place',
    route('staff', "Give a console a seat; the seat's console gets its old one", {
      params: consoleParams,
      body: z.object({ place: placing }),
    }),
    async ({ params, body }) => okOrRefuse(await consoles.move(params.id, body.place)),
  );

  api.post(
    '/api/consoles/:id/blink',
    route('staff', 'Blink a console, to see which it is', { params: consoleParams }),
    ({ params }) => {
      orNotFound(consoles.connected.get(params.id), 'console connected').blink();
      return OK;
    },
  );

  const joining = new WeakMap<object, Table>();
  api.get(
    '/api/tables/:id/consoles',
    {
      ...route(
        'seat',
        "A WebSocket of the table's consoles, which takes {seat, key}, and {seat, hole, present} or {seat, byHand} for a simulated one",
        {
          params: idParams,
          querystring: z.object({
            only: z.string().optional().describe("Just this seat's console"),
            whole: z.stringbool().optional().describe('With the text and sound of simulated consoles'),
          }),
        },
      ),
      websocket: true,
      preHandler: async (request) =>
        void joining.set(request, orNotFound(await tables.get(request.params.id), 'table')),
    },
    (socket, request) => {
      guardSeatSocket(socket, tokens, request);
      const send = startHeartbeat(socket);
      const tell = (update: ConsolesUpdate): void => send(JSON.stringify(update));
      const viewing = consoles.watch(joining.get(request)!, {
        held: request.grant.seats,
        ...request.query,
        send: (changed) => tell({ consoles: changed }),
      });
      socket.on('close', () => viewing.stop());
      onMessage(socket, consoleInput, (input) => {
        if (!input) return tell({ error: 'Send JSON such as {"seat": "red", "hole": 0, "present": true}.' });
        const worked = viewing.work(input);
        if (!worked.ok) tell({ error: worked.reason });
      });
    },
  );
}
