import { MAX_MESSAGE_BYTES } from '../common/public/limits.ts';
import { orderSchema, querySchema } from '../workshop/schemas.ts';
import { okOrRefuse, routeOptions, WHEN_LONG, type Api } from './http.ts';
import type { Services } from './routes.ts';

export function workshopRoutes(api: Api, { workshop }: Services): void {
  const route = routeOptions('Consoles');

  api.get(
    '/api/workshop',
    {
      ...route('host', 'Ports, consoles and flashing, and one console in detail', { querystring: querySchema }),
      compress: WHEN_LONG,
    },
    ({ query }) => workshop.view(query),
  );

  api.post(
    '/api/workshop',
    { ...route('host', 'Do something to a port or a console', { body: orderSchema }), bodyLimit: MAX_MESSAGE_BYTES },
    async ({ body }) => okOrRefuse(await workshop.perform(body)),
  );
}
