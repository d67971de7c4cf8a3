import { z } from 'zod';
import { Spectators } from '../hall/spectators.ts';
import { orNotFound, routeOptions, WHEN_LONG, type Api } from './http.ts';
import type { Services } from './routes.ts';

/** What a projector or a stream shows. Its key opens nothing else, since it is kept on a public screen. */
export function spectatorRoutes(api: Api, { hall, tables }: Services): void {
  const spectators = new Spectators(hall, tables);
  const route = routeOptions('Hall');

  api.get('/api/spectator', route('spectator', "Live exhibition games, and the hall's latest finished games"), () =>
    spectators.programme(),
  );

  api.get(
    '/api/spectator/:table',
    {
      ...route('spectator', 'One of those games with its whole map, unless another game is being played on that map', {
        params: z.object({ table: z.string() }),
      }),
      compress: WHEN_LONG,
    },
    async ({ params }) => orNotFound(await spectators.watch(params.table), 'game on show'),
  );
}
