import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { describeFlash } from '../workshop/public/workshop.ts';
import { FlashError, type BoardKind, type FlashProgress, type FlashResult } from '../flash/public/progress.ts';
import { flashBoard, type FlashOptions } from '../flash/flash.ts';
import { UserError } from './user-error.ts';
import { bridgeWithPort, watchFor, withWorkshop } from './workshop/client.ts';

interface Options {
  board?: BoardKind;
  wifi?: string | false;
  data: string;
  json?: boolean;
}

/** A line for each stage, with a running percentage on a terminal. It goes to stderr, to leave stdout to `--json`. */
function progressPrinter(): (progress: FlashProgress) => void {
  let printed: FlashProgress['stage'] | undefined;
  return ({ stage, share }) => {
    if (process.stderr.isTTY)
      process.stderr.write(`\r${stage} ${Math.floor(share * 100)}%  ${share === 1 ? '\n' : ''}`);
    else if (stage !== printed) console.error(stage);
    printed = stage;
  };
}

/** It is never an argument, since other users of the computer can read those. What is typed is not shown. */
async function readPassword(network: string): Promise<string> {
  if (process.env.PEGBRIDGE_WIFI_PASSWORD !== undefined) return process.env.PEGBRIDGE_WIFI_PASSWORD;
  const terminal = process.stdin.isTTY;
  const output = new Writable({ write: (_bytes, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output, terminal });
  if (terminal) console.error(`Type the password of ${network}, or just Enter if it has none. It will not show.`);
  for await (const line of lines) {
    lines.close();
    return line;
  }
  throw new UserError('No Wi-Fi password was given. Type it, pipe it in, or set PEGBRIDGE_WIFI_PASSWORD.');
}

/** The workshop is opened first, so that a board is never given a key which then cannot be kept. */
function flashWithKeys(path: string, data: string, options: FlashOptions): Promise<FlashResult> {
  return withWorkshop({ data, serial: [], remembers: Boolean(options.wifi) }, (workshop) => {
    const keys: FlashOptions['keys'] = {
      keep: (board) => workshop.perform({ do: 'keep-key', board }),
      drop: (address) => workshop.perform({ do: 'drop-key', path: address }),
    };
    return flashBoard(path, { ...options, keys });
  });
}

async function flashWherePortIs(typed: string, { board, data, wifi: network }: Options): Promise<FlashResult> {
  const onProgress = progressPrinter();
  const wifi = typeof network === 'string' ? { network, password: await readPassword(network) } : network;
  const holder = await bridgeWithPort(data, typed);
  const options = { board, wifi, onProgress };
  if (!holder) return wifi === undefined ? flashBoard(typed, options) : flashWithKeys(typed, data, options);
  const { bridge, path } = holder;
  await bridge.perform({ do: 'flash', path, board, wifi });
  return watchFor(bridge, ({ flashing }) => {
    const state = flashing.find((flash) => flash.path === path)!;
    if (state.error) throw new FlashError(state.error);
    if (state.result || state.share < 1) onProgress(state);
    return state.result;
  });
}

export async function flashCommand(path: string, options: Options): Promise<void> {
  const result = await flashWherePortIs(path, options).catch((error) => {
    if (process.stderr.isTTY) process.stderr.write('\n');
    throw error instanceof FlashError ? new UserError(error.message) : error;
  });
  if (options.json) return console.log(JSON.stringify(result));
  console.log(describeFlash(result));
  console.log(`Next, teach it its wiring: pegbridge console wizard ${path}`);
}
