import { z } from 'zod';
import { nameSchema, okOrRefuse, routeOptions, WHEN_LONG, type Api } from './http.ts';
import type { Services } from './routes.ts';

const renaming = z.object({
  name: z.string(),
  to: nameSchema.refine((name) => name !== '', 'A player needs a name.'),
  merge: z.boolean().default(false).describe('Allows `to` to be another player, and makes one profile of the two'),
});

export function playerRoutes(api: Api, { journals: { profiles } }: Services): void {
  const route = routeOptions('Players');

  api.get(
    '/api/players',
    { ...route('host', "Named players' tallies, summed over all tables"), compress: WHEN_LONG },
    () => profiles.list(),
  );

  api.post(
    '/api/players/rename',
    route('host', "Renames a player's profile, or merges it into another", { body: renaming }),
    async ({ body: { name, to, merge } }) => okOrRefuse(await profiles.rename(name, to, merge)),
  );
}
