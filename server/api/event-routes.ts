import { hash } from 'node:crypto';
import { z } from 'zod';
import { tidy } from '../common/public/words.ts';
import { MAX_EVENT_NAME_LENGTH, MAX_LOGO_BYTES, type EventLook } from '../hall/public/day.ts';
import { HttpError, OK, orNotFound, routeOptions, withFileBodies, type Api } from './http.ts';
import type { Services } from './routes.ts';

const LOOK = ['hall', 'event'] as const;
const LOGO = ['hall', 'logo'] as const;
const LOGO_PATH = '/api/event/logo';
const PLAIN: EventLook = { name: '', colour: '#ffb454' };
/** By a file's first bytes. SVG is left out, since it can hold a script. */
const SIGNATURES = { 'image/png': '89504e470d0a1a0a', 'image/jpeg': 'ffd8ff' };

const typeOf = (picture: Buffer): string | undefined =>
  Object.entries(SIGNATURES).find(([, start]) => picture.toString('hex', 0, 8).startsWith(start))?.[0];

/** The name, colour and logo of the event that the bridge is at. */
export function eventRoutes(api: Api, { documents }: Services): void {
  const route = routeOptions('Hall');
  const storedLogo = (): string | undefined => documents.get(...LOGO) as string | undefined;
  const pathOf = (logo: string | undefined): string | undefined => logo && `${LOGO_PATH}?v=${hash('sha1', logo)}`;
  let logoPath = pathOf(storedLogo());

  api.get('/api/event', route('open', "The event's name, colour and logo"), (): EventLook => ({
    ...PLAIN,
    ...(documents.get(...LOOK) as EventLook | undefined),
    logo: logoPath,
  }));

  api.put(
    '/api/event',
    route('host', 'Name the event and choose its colour; an empty name takes it off the screens', {
      body: z.object({
        name: z.string().overwrite(tidy).max(MAX_EVENT_NAME_LENGTH),
        colour: z.string().regex(/^#[\da-f]{6}$/i, 'Write the colour as # and six hex digits, such as #ffb454.'),
      }),
    }),
    ({ body }) => documents.put(...LOOK, body).then(() => OK),
  );

  api.get(
    LOGO_PATH,
    route('open', "The event's logo", { querystring: z.object({ v: z.string().optional() }) }),
    ({ query }, reply) => {
      const picture = Buffer.from(orNotFound(storedLogo(), 'logo'), 'base64');
      if (query.v) reply.header('cache-control', 'max-age=31536000, immutable');
      return reply.type(typeOf(picture)!).send(picture);
    },
  );

  api.delete(LOGO_PATH, route('host', 'Remove the logo'), async () => {
    await documents.delete(...LOGO);
    logoPath = undefined;
    return OK;
  });

  withFileBodies(api, (scope) => {
    scope.put(
      LOGO_PATH,
      { ...route('host', 'Set the logo, with a PNG or JPEG file as the body'), bodyLimit: MAX_LOGO_BYTES },
      async ({ body }) => {
        if (!Buffer.isBuffer(body) || !typeOf(body)) throw new HttpError(415, 'A logo must be a PNG or JPEG picture.');
        const logo = body.toString('base64');
        await documents.put(...LOGO, logo);
        logoPath = pathOf(logo);
        return OK;
      },
    );
  });
}
