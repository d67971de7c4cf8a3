import { z } from 'zod';
import type { Network } from '../mqtt/network.ts';
import type { RelaysReport } from '../mqtt/public/relays.ts';
import { portChoiceSchema } from '../mqtt/relays/messages.ts';
import { HttpError, idParams, okOrRefuse, orRefuse, routeOptions, type Api } from './http.ts';
import type { Services } from './routes.ts';

/** Pairing relays, and consent for their ports. */
export function relayRoutes(api: Api, { network }: Services): void {
  const route = routeOptions('Relays');

  function relays(): Network['relays'] {
    if (!network) throw new HttpError(409, 'This bridge has no broker. Start it with --mqtt to use relays.');
    return network.relays;
  }

  api.get('/api/relays', route('staff', 'The paired relays and their ports'), (): RelaysReport => ({
    broker: network?.broker.where ?? null,
    relays: network?.relays.reports() ?? [],
  }));

  api.post(
    '/api/relays',
    route('staff', 'Pair the relay that printed this code', { body: z.object({ code: z.string().max(100) }) }),
    async ({ body }, reply) => reply.code(201).send(orRefuse(await relays().pair(body.code))),
  );

  api.delete('/api/relays/:id', route('staff', 'Unpair a relay', { params: idParams }), async (request) =>
    okOrRefuse(await relays().unpair(request.params.id)),
  );

  api.put(
    '/api/relays/:id/ports',
    route('host', "Allow or ignore a relay's port; with no choice, forget it", {
      params: idParams,
      body: portChoiceSchema,
    }),
    async (request) => okOrRefuse(await relays().choosePort(request.params.id, request.body.path, request.body.choice)),
  );
}
