import { z } from 'zod';
import { HELM_BUTTONS } from '../../firmware-protocol/index.ts';
import { PRACTICE_WIRINGS, PRESETS, type SeatedTable, type WorkshopOrder } from '../workshop/public/workshop.ts';
import { MAX_MESSAGE_BYTES } from '../common/public/limits.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { BOARD_KINDS } from '../flash/public/progress.ts';
import type { Station } from '../hall/station.ts';
import type { TableSummary } from '../store/journals.ts';
import { pegMove, placing } from './console-routes.ts';
import { okOrRefuse, routeOptions, WHEN_LONG, type Api } from './http.ts';
import type { Services } from './routes.ts';

const id = z.string().describe("The console's identity");
const path = z
  .string()
  .describe('A port, as the view lists it. "allow" also takes a new tcp://HOST:PORT or wled://HOST');
const wifi = z
  .union([z.object({ network: z.string(), password: z.string() }), z.literal(false)])
  .describe('For a MicroPython board: a network to join, or false to take its Wi-Fi off');
const boardKey = z
  .object({ name: z.string().regex(/^[a-z\d-]{1,32}$/), key: z.hex().length(64), identity: z.string(), ip: z.ipv4() })
  .describe('From "pegbridge flash", for a board that it gave Wi-Fi on a port that the bridge does not list');

const order = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['allow', 'ignore', 'forget', 'check', 'drop-key']), path }),
  z.object({ do: z.literal('flash'), path, board: z.enum(BOARD_KINDS).optional(), wifi: wifi.optional() }),
  z.object({ do: z.literal('keep-key'), board: boardKey }),
  z.object({ do: z.enum(['blink', 'test-lamps', 'new-identity', 'start-wizard', 'close-wizard']), id }),
  z.object({ do: z.literal('answer'), id, step: z.int(), choice: z.string() }),
  z.object({ do: z.literal('name'), id, name: z.string() }),
  z.object({ do: z.literal('place'), id, place: placing }),
  z.object({ do: z.literal('gather'), table: z.string() }),
  z.object({ do: z.literal('set'), id, changes: z.record(z.string(), z.unknown()) }),
  z.object({ do: z.literal('preset'), id, preset: z.enum(PRESETS) }),
  z.object({
    do: z.literal('pixels'),
    id,
    ranges: z.string().describe('For a WLED strip: one range to share out, such as 0-27, or one for each hole'),
  }),
  z.object({ do: z.literal('import'), id, text: z.string().describe('An exported file') }),
  z.object({ do: z.literal('practise'), wiring: z.enum(PRACTICE_WIRINGS).nullable() }),
  pegMove.omit({ seat: true }).extend({ do: z.literal('practice-peg') }),
  z.object({ do: z.literal('practice-press'), key: z.enum(HELM_BUTTONS) }),
]) satisfies z.ZodType<WorkshopOrder>;

const querystring = z.object({
  focus: id.optional().describe('The console to give in detail'),
  linesAfter: z.coerce.number().int().optional().describe('Monitor its lines, and give those numbered above this'),
});

export function seatedTables(
  running: TableSummary[],
  games: readonly Ruleset[],
  stations: readonly Station[],
): SeatedTable[] {
  const names = new Map(stations.map(({ table, record }) => [table.id, record.name]));
  return running.flatMap(({ id, game, createdAt, players }) => {
    const ruleset = games.find((known) => known.id === game);
    return ruleset?.panel ? [{ id, title: ruleset.title, station: names.get(id), createdAt, players }] : [];
  });
}

export function workshopRoutes(api: Api, { workshop }: Services): void {
  const route = routeOptions('Consoles');

  api.get(
    '/api/workshop',
    {
      ...route('host', 'Ports, consoles and flashing, and one console in detail', { querystring }),
      compress: WHEN_LONG,
    },
    ({ query }) => workshop.view(query),
  );

  api.post(
    '/api/workshop',
    { ...route('host', 'Do something to a port or a console', { body: order }), bodyLimit: MAX_MESSAGE_BYTES },
    async ({ body }) => okOrRefuse(await workshop.perform(body)),
  );
}
