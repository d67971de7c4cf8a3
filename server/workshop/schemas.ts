import { z } from 'zod';
import { HELM_BUTTONS, HOLE_COUNT } from '../../firmware-protocol/index.ts';
import { BOARD_KINDS } from '../flash/public/progress.ts';
import { PRACTICE_WIRINGS, PRESETS } from './public/workshop.ts';

export const pegMove = z.object({
  hole: z
    .int()
    .min(0)
    .max(HOLE_COUNT - 1),
  present: z.boolean(),
});

export const placing = z.union([z.object({ table: z.string(), seat: z.string() }), z.enum(['automatic', 'spare'])], {
  error: 'A place is "spare", "automatic", or a table and a seat.',
});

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

/** Everything that the workshop can be asked to do, from its page or from the command line. */
export const orderSchema = z.discriminatedUnion('do', [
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
  pegMove.extend({ do: z.literal('practice-peg') }),
  z.object({ do: z.literal('practice-press'), key: z.enum(HELM_BUTTONS) }),
]);

export const querySchema = z.object({
  focus: id.optional().describe('The console to give in detail'),
  linesAfter: z.coerce.number().int().optional().describe('Monitor its lines, and give those numbered above this'),
});
