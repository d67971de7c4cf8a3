import { z } from 'zod';
import { DONE, refuse, type Outcome } from '../common/public/outcome.ts';
import type { DisplayNews, GuestNews } from '../hall/public/report.ts';
import { joinNewsOf } from '../hall/reports.ts';
import type { Station } from '../hall/station.ts';
import { MOVED_ON } from '../hall/stations.ts';
import { keyFrom } from '../store/keys.ts';
import { repeatSecretOf } from './access.ts';
import { idParams, nameSchema, OK, okOrRefuse, orNotFound, orRefuse, routeOptions, type Api } from './http.ts';
import { codeFields, passOf } from './join-codes.ts';
import type { Services } from './routes.ts';

const settings = z.object({
  name: nameSchema.min(1),
  record: z.string().describe('The set-up lines of every game here, with `computer command` among them'),
});

const RELIST_MS = 10_000;

/** One station: its settings for the host, its display, and the people who walk up to it. */
export function stationRoutes(api: Api, { hall, codes, addresses, checklist }: Services): void {
  const route = routeOptions('Stations');
  const { stations } = hall;

  api.get('/api/stations', route('staff', 'The stations, with their display keys'), () => stations.entries());

  api.post('/api/stations', route('host', 'Add a station', { body: settings }), async (request, reply) => {
    const { name, record: lines } = request.body;
    const secret = repeatSecretOf(request);
    const sameId = secret && Buffer.from(keyFrom(secret, `${name}\n${lines}`), 'base64url').toString('hex', 0, 4);
    const { id, record } = orRefuse(await stations.add(name, lines, sameId));
    return reply.code(201).send({ id, displayKey: record.displayKey });
  });

  api.put(
    '/api/stations/:id',
    route('host', 'Change a station that nobody is playing at', { params: idParams, body: settings }),
    async ({ params: { id }, body }) => okOrRefuse(await stations.edit(id, body)),
  );

  api.delete(
    '/api/stations/:id',
    route('host', 'Remove a station, ending its game', { params: idParams }),
    async (request) => okOrRefuse(await stations.remove(request.params.id)),
  );

  api.get('/api/stations/:id', route('open', 'Its free seats', { params: idParams }), (request) => {
    const station = orRefuse(stations.get(request.params.id));
    checklist.noteVisitor(request.ip, request.host);
    return joinNewsOf(station);
  });

  api.post(
    '/api/join',
    route('open', 'Find the station that shows a code', { body: z.object({ code: codeFields.code }) }),
    (request) => {
      const station = codes.find(request, stations.all, request.body.code, 'No game here has that code.');
      return { station: station.id, pass: passOf(station) };
    },
  );

  api.post(
    '/api/stations/:id/join',
    route('open', "Take a free seat, with the code on the station's display", {
      params: idParams,
      body: z.object({
        ...codeFields,
        seat: z.string(),
        name: nameSchema.optional(),
        choice: z.string().optional().describe("The `line` of one of the station's `choices`"),
        person: z
          .string()
          .min(16)
          .max(64)
          .optional()
          .describe(
            'A random secret that one person always sends. It moves them from the seat they have, and keeps their scores from a namesake’s',
          ),
      }),
    }),
    async (request) => {
      const { id } = orRefuse(stations.get(request.params.id));
      const { seat, name, choice, person } = request.body;
      const guest = { name: name || undefined, person: person && keyFrom(person, 'person') };
      const secret = repeatSecretOf(request);
      return orRefuse(
        await stations.change(id, async (station) => {
          codes.check(request, station, request.body);
          const { choices } = joinNewsOf(station);
          // A seat keeps the choice of whoever had it last, so the usual one is sent too.
          const chosen = choices.find(({ line, usual }) => (choice === undefined ? usual : line === choice));
          if (choice !== undefined && !chosen) return refuse('not-found', 'This table does not offer that choice.');
          const seated = await station.seat([seat], guest, keyFrom(secret, `${station.table.id} ${seat}`));
          if (seated.ok && chosen) await station.table.submit({ seats: [seat], line: chosen.line });
          return seated;
        }),
      );
    },
  );

  // Every display asks once a second, and listing the network's interfaces is slow on some systems.
  let listed: { url?: string; at: number } = { at: -Infinity };
  function likeliestAddress(): string | undefined {
    if (performance.now() - listed.at > RELIST_MS) listed = { url: addresses()[0]?.url, at: performance.now() };
    return listed.url;
  }

  api.get(
    '/api/stations/:id/display',
    route('display', 'What its display shows', {
      params: idParams,
      querystring: z.object({
        sound: z.stringbool().default(false).describe('Whether its sound is on, for the checklist'),
      }),
    }),
    async (request): Promise<DisplayNews> => {
      const station = orRefuse(stations.get(request.params.id));
      // Only the first look at each game waits for the disk.
      const token = station.displayToken ?? orRefuse(await stations.change(station.id, () => station.admitDisplay()));
      const { table, record } = station;
      station.noteDisplay(request.query.sound);
      const joining = { code: record.code, pass: passOf(station), address: likeliestAddress(), wifi: hall.wifi };
      return { ...joinNewsOf(station), ...joining, table: table.id, token, called: hall.calledTo(station) };
    },
  );

  api.post(
    '/api/stations/:id/display',
    route('display', 'A tap on its display; `share` answers with the token for those seats', {
      params: idParams,
      body: z.object({
        action: z.enum(['start', 'next', 'rematch', 'share']),
        players: z.int().min(1).default(1).describe('For `share`: how many play on the display itself'),
        table: z.string().optional().describe('The game that the display showed. At any other, the tap is refused'),
      }),
    }),
    async (request) => {
      const { action, players, table } = request.body;
      const secret = repeatSecretOf(request);
      function tap(station: Station): Outcome<object | undefined> | Promise<Outcome<object | undefined>> {
        if (table !== undefined && table !== station.table.id) return MOVED_ON;
        if (action === 'start') return station.begin();
        if (action === 'rematch') return hall.rematch(station);
        // Strangers can reach the display, so it never ends a game that somebody is still playing.
        if (action === 'next') return station.deserted ? station.next() : DONE;
        const seats = station.table.match.players.slice(0, players).map(({ id }) => id);
        return station.seat(seats, { atDisplay: true }, keyFrom(secret, station.table.id));
      }
      return orRefuse(await stations.change(request.params.id, tap)) ?? OK;
    },
  );

  api.get(
    '/api/tables/:id/guest',
    route('seat', 'At a station: who is seated, and at the end their ranks', { params: idParams }),
    async ({ grant }): Promise<GuestNews> => {
      const station = orNotFound(stations.at(grant.tableId), 'station');
      const news = joinNewsOf(station);
      if (news.phase !== 'finished') return news;
      await stations.changeAt(grant.tableId, () => station.score());
      const ranks = news.seats.map(({ id, guest }) => [id, guest ? hall.scores.rankToday(guest) : undefined] as const);
      return { ...news, ranks: Object.fromEntries(ranks) };
    },
  );

  api.post(
    '/api/tables/:id/guest',
    route(
      'seat',
      'At a station: start the game, leave your seat to the computer, take it back, ask for more time, or call a rematch',
      {
        params: idParams,
        body: z.object({
          action: z.enum(['start', 'leave', 'return', 'more-time', 'rematch']),
          seat: z.string().optional().describe('One of the seats held; all of them by default'),
        }),
      },
    ),
    async ({ grant, body: { action, seat } }) => {
      const seats = grant.seats.filter((held) => held === (seat ?? held));
      return okOrRefuse(
        await stations.changeAt(grant.tableId, (station) => {
          if (action === 'start') return station.begin();
          if (action === 'rematch') return hall.rematch(station);
          // The seat may have gone to somebody else while this request waited its turn.
          const own = seats.filter((held) => station.holderOf(held)?.token === grant.token);
          if (action === 'more-time') return station.giveMoreTime(own);
          return action === 'return' ? station.comeBack(own) : station.leave(own);
        }),
      );
    },
  );
}
