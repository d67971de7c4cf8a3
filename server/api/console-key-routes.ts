import { z } from 'zod';
import { HELM_KEYS, HELM_QUEUE_LENGTH } from '../../firmware-protocol/index.ts';
import type { KeyedInput } from '../console/public/views.ts';
import { pegMove } from '../workshop/schemas.ts';
import { consoleParams } from './console-routes.ts';
import { nameSchema, OK, okOrRefuse, orNotFound, orRefuse, routeOptions, type Api } from './http.ts';
import { CLOSE_REVOKED } from './public/messages.ts';
import type { Services } from './routes.ts';
import { limitMessages, onMessage, startHeartbeat } from './sockets.ts';

const newConsoleKey = z.object({
  name: nameSchema,
  facesCaptain: z.boolean().default(false).describe("Only one Captain can read it, so it is told that seat's secrets"),
  pegs: z.boolean().default(false).describe('It has pegs to move, and not only lamps'),
});

const keyedInput = z.strictObject({
  keys: z.array(z.enum(HELM_KEYS)).max(HELM_QUEUE_LENGTH).optional().describe('Pressed one after another'),
  peg: pegMove.optional(),
}) satisfies z.ZodType<KeyedInput>;

const HOW_TO_SEND = 'Send JSON such as {"keys": ["next"]} or {"peg": {"hole": 0, "present": true}}.';

/** The host gives out lasting keys, and whatever holds one is a console. */
export function consoleKeyRoutes(api: Api, { keyed }: Services): void {
  const route = routeOptions('Consoles');
  const params = consoleParams;
  const preHandler = (request: { params: { id: string } }): Promise<void> => keyed.use(request.params.id);

  api.get('/api/console-keys', route('host', 'Every lasting key for a console'), () => keyed.list());

  api.post(
    '/api/console-keys',
    route('host', 'Make a lasting key for a console', { body: newConsoleKey }),
    async ({ body }, reply) => reply.code(201).send(orRefuse(await keyed.create(body))),
  );

  api.delete(
    '/api/console-keys/:id',
    route('host', "Revoke a console's key, and free its seat", { params }),
    async ({ params: { id } }) => okOrRefuse(await keyed.revoke(id)),
  );

  api.get(
    '/api/consoles/:id/panel',
    { ...route('console', 'What a console with a key shows: lamps, text and sound', { params }), preHandler },
    ({ params: { id } }) => orNotFound(keyed.view(id), 'console'),
  );

  api.post(
    '/api/consoles/:id/input',
    { ...route('console', "Press a console's keys, or move a peg", { params, body: keyedInput }), preHandler },
    ({ params: { id }, body }) => {
      keyed.work(id, body);
      return OK;
    },
  );

  api.get(
    '/api/consoles/:id/live',
    {
      ...route('console', 'A WebSocket that sends the panel and takes input', { params }),
      preHandler,
      websocket: true,
    },
    (socket, request) => {
      const { id } = request.params;
      limitMessages(socket, request.allowance);
      const send = startHeartbeat(socket);
      let sending: NodeJS.Immediate | undefined;
      // Rows arrive one at a time, and only where they come to rest is worth sending.
      const sendSoon = (): void => {
        clearImmediate(sending);
        sending = setImmediate(() => send(JSON.stringify(keyed.view(id) ?? {})));
      };
      const closeIfRevoked = (): void => {
        if (!keyed.keyOf(id)) socket.close(CLOSE_REVOKED, 'This key no longer works.');
      };
      const stop = keyed.watch(id, sendSoon);
      keyed.on('revoked', closeIfRevoked);
      socket.on('close', () => {
        stop();
        keyed.off('revoked', closeIfRevoked);
      });
      onMessage(socket, keyedInput, (input) => {
        if (input) keyed.work(id, input);
        else send(JSON.stringify({ error: HOW_TO_SEND }));
      });
      closeIfRevoked();
      sendSoon();
    },
  );
}
