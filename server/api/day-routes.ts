import { z } from 'zod';
import { eraseNames } from '../hall/erasure.ts';
import { STAGES } from '../hall/public/day.ts';
import { causeOf } from '../store/store-error.ts';
import { readPublicUrl } from './addresses.ts';
import { HttpError, OK, okOrRefuse, orRefuse, routeOptions, WHEN_LONG, type Api } from './http.ts';
import type { Services } from './routes.ts';

/** The organiser's day: the checklist, the rehearsal, opening and closing, and what is kept afterwards. */
export function dayRoutes(api: Api, services: Services): void {
  const { hall, checklist, documents, setDate } = services;
  const route = routeOptions('Hall');
  const bridgeRoute = routeOptions('Bridge');

  api.get(
    '/api/hall/checklist',
    {
      ...route('staff', 'What must work before the doors open, with a remedy for whatever does not', {
        querystring: z.object({
          now: z.coerce.number().optional().describe("The asker's `Date.now()`, to check the bridge's clock against"),
          offset: z.coerce.number().optional().describe("The asker's `getTimezoneOffset()`"),
        }),
      }),
      compress: WHEN_LONG,
    },
    ({ ip, host, query }) => checklist.report({ ip, host, ...query }, setDate !== undefined),
  );

  api.put(
    '/api/hall/signs',
    route('staff', 'Tell the checklist which address the signs were printed with', {
      body: z.object({ address: z.string().max(300) }),
    }),
    ({ body }) => checklist.notePrintedSigns(orRefuse(readPublicUrl(body.address))).then(() => OK),
  );

  api.put(
    '/api/hall/clock',
    route('host', "Set the clock of the bridge's computer, if it was started with --allow-set-clock", {
      body: z.object({
        now: z.int().min(Date.UTC(2020, 0)).max(Date.UTC(2200, 0)).describe('Milliseconds since 1970'),
      }),
    }),
    async ({ body }) => {
      if (!setDate) throw new HttpError(403, 'The bridge sets the clock only if it is started with --allow-set-clock.');
      await setDate(body.now).catch((error: unknown) => {
        throw new HttpError(403, `The computer would not let the bridge set its clock: ${causeOf(error)}`);
      });
      return OK;
    },
  );

  api.get('/api/hall/day', route('staff', 'The stage of the day, and its games and winners so far'), () =>
    hall.day.report(),
  );

  api.put(
    '/api/hall/day',
    route('host', 'Rehearse, open the doors, call last games, or end them and close', {
      body: z.object({
        stage: z.enum(STAGES),
        keepScores: z.boolean().optional().describe("Count the rehearsal's games after all"),
      }),
    }),
    async ({ body }) => okOrRefuse(await hall.day.moveTo(body.stage, body.keepScores)),
  );

  api.post(
    '/api/hall/erase-names',
    route('host', "Once the day is closed, erase people's names from the scores, journals, profiles and backups", {
      body: z.object({ keep: z.array(z.string()).default([]).describe('The players whose profiles are not erased') }),
    }),
    async ({ body }) => okOrRefuse(await eraseNames(services, body.keep)),
  );

  api.get(
    '/api/backup',
    bridgeRoute('host', 'A backup, as a file for `pegbridge restore`. It holds every key'),
    async (_request, reply) => {
      const { bytes, size } = await documents.database.openBackup();
      return reply.type('application/vnd.sqlite3').header('content-length', size).send(bytes);
    },
  );
}
