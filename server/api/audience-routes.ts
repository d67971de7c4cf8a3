import { z } from 'zod';
import { memoize } from '../common/memoize.ts';
import { MAX_AUDIENCE } from '../common/public/limits.ts';
import type { Station } from '../hall/station.ts';
import { keyFrom, newKey } from '../store/keys.ts';
import { keyOf, sameKey } from './access.ts';
import { HttpError, idParams, orRefuse, routeOptions, type Api } from './http.ts';
import { codeFields } from './join-codes.ts';
import { Onlookers } from './onlookers.ts';
import type { Services } from './routes.ts';

const TOKEN_LASTS_MS = 12 * 60 * 60 * 1000;
const FULL = `The audience is full: it holds ${MAX_AUDIENCE} people.`;

// A token proves itself, so that it outlasts a restart and a crowd's arrival writes nothing to the disk.
const signed = ({ record }: Station, claim: string): string =>
  `${claim}.${keyFrom(record.displayKey, `audience ${claim}`)}`;

function isGood(station: Station, token: string | undefined): token is string {
  const [until = '', id] = token?.split('.') ?? [];
  return Number(until) > Date.now() && sameKey(token!, signed(station, `${until}.${id}`));
}

/** The people who watch a station's games, and vote on their phones. */
export function audienceRoutes(api: Api, { hall: { stations }, codes }: Services): void {
  const route = routeOptions('Stations');
  const stationOf = (id: string): Station => orRefuse(stations.get(id));
  const onlookersOf = memoize((station: Station) => new Onlookers(station, stations));

  api.post(
    '/api/stations/:id/audience',
    route('open', "Join the audience, with the code on the station's display", {
      params: idParams,
      body: z.object({
        ...codeFields,
        token: z.string().optional().describe('One that was given before. While it is good, it stands in for the code'),
      }),
    }),
    (request) => {
      const station = stationOf(request.params.id);
      const known = isGood(station, request.body.token) ? request.body.token : undefined;
      if (!known) codes.check(request, station, request.body);
      const token = known ?? signed(station, `${Date.now() + TOKEN_LASTS_MS}.${newKey()}`);
      if (!onlookersOf(station).hasRoomFor(token)) throw new HttpError(409, FULL, { code: 'full' });
      return { token };
    },
  );

  api.get(
    '/api/stations/:id/audience/live',
    {
      ...route('open', "With an onlooker's token: a WebSocket of polls, which takes votes", { params: idParams }),
      websocket: true,
      preHandler(request, _reply, done) {
        const [station, token] = [stationOf(request.params.id), keyOf(request)];
        if (!isGood(station, token)) throw new HttpError(401, "This needs a token for this station's audience.");
        if (!onlookersOf(station).hasRoomFor(token)) throw new HttpError(409, FULL, { code: 'full' });
        done();
      },
    },
    (socket, request) => onlookersOf(stationOf(request.params.id)).admit(keyOf(request)!, socket),
  );
}
