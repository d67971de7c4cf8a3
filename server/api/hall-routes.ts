import { z } from 'zod';
import { refuse } from '../common/public/outcome.ts';
import { staffActionSchema } from '../hall/hall.ts';
import { CLOSED } from '../hall/station.ts';
import { keyFrom, renewKey, storedKey } from '../store/keys.ts';
import { repeatSecretOf } from './access.ts';
import { idParams, nameSchema, OK, okOrRefuse, orRefuse, routeOptions, WHEN_LONG, type Api } from './http.ts';
import type { Services } from './routes.ts';

/** The hall as a whole: what staff see and do, and the public scoreboard. */
export function hallRoutes(api: Api, { hall, documents }: Services): void {
  const route = routeOptions('Hall');

  api.get(
    '/api/hall',
    { ...route('staff', 'Every table and console, and what needs a person'), compress: WHEN_LONG },
    () => hall.report(),
  );

  api.post(
    '/api/hall/actions',
    route('staff', 'Start, pause or end a game, move a console, or remove a name', {
      querystring: z.object({ bridge: z.string().optional().describe('Another bridge in the hall') }),
      body: staffActionSchema,
    }),
    async ({ body, query: { bridge } }) => {
      const { others } = hall;
      if (bridge !== undefined)
        return okOrRefuse((await others?.act(bridge, body)) ?? refuse('not-found', 'There is no such bridge.'));
      orRefuse(await hall.act(body));
      if (others && body.action === 'remove-name') {
        (await Promise.all(others.reports().map(({ name }) => others.act(name, body)))).forEach(orRefuse);
      }
      return OK;
    },
  );

  api.post(
    '/api/hall/waiting',
    route('staff', 'Put a group on the waiting list', { body: z.object({ name: nameSchema.min(1) }) }),
    async (request) => {
      const { name } = request.body;
      if (hall.day.storedStage === 'last-games') orRefuse(CLOSED);
      await hall.waiting.add(name, keyFrom(repeatSecretOf(request), name));
      return OK;
    },
  );

  api.delete(
    '/api/hall/waiting/:id',
    route('staff', 'Take a group off the waiting list', { params: idParams }),
    ({ params }) => hall.waiting.remove(params.id).then(() => OK),
  );

  api.get(
    '/api/hall/figures',
    route('staff', "A day's games, as CSV", { querystring: z.object({ day: z.iso.date().optional() }) }),
    async ({ query }, reply) => reply.type('text/csv; charset=utf-8').send(await hall.scores.figuresCsv(query.day)),
  );

  api.get(
    '/api/hall/names',
    route('staff', 'Up to 50 names in the scores and figures that hold some words', {
      querystring: z.object({ find: z.string().default('') }),
    }),
    ({ query }) => hall.findNames(query.find),
  );

  api.get(
    '/api/hall/wifi',
    route('staff', 'The Wi-Fi network that the displays name'),
    () => hall.wifi ?? { network: '', password: '' },
  );

  api.put(
    '/api/hall/wifi',
    route('staff', 'Name the Wi-Fi network on every display; an empty name takes it off', {
      body: z.object({ network: z.string().max(32), password: z.string().max(64) }),
    }),
    ({ body }) => hall.setWifi(body).then(() => OK),
  );

  for (const name of ['staff', 'spectator']) {
    const path = `/api/hall/${name}-key`;
    api.get(path, route('host', `The ${name} key, if one has been made`), () => ({
      key: storedKey(documents, name) ?? null,
    }));
    api.post(path, route('host', `Make a new ${name} key; the old one stops working`), async () => ({
      key: await renewKey(documents, name),
    }));
  }

  api.get('/api/scoreboard', route('open', 'The public scoreboard and waiting list'), () => hall.publicBoard());
}
