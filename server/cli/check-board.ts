import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkBoard } from '../conformance/check-board.ts';
import type { CheckResult } from '../conformance/check.ts';
import { describePass } from '../workshop/public/workshop.ts';
import { NetworkBoards, type AddressEntry } from '../ports/network-boards.ts';
import { openOrExplain } from '../ports/open-wire.ts';
import { isAddress } from '../ports/public/address.ts';
import { DATABASE_FILE, runningBridge } from '../store/data-folder.ts';
import type { DataOptions } from './options.ts';
import { orFail, UserError } from './user-error.ts';
import { bridgeWithPort, watchFor } from './workshop/client.ts';

function print({ name, outcome, detail }: CheckResult): void {
  if (outcome === 'pass') console.log(`ok    ${name}`);
  if (outcome === 'fail') console.log(`FAIL  ${name}\n      ${detail}`);
}

/** With the keys that the data folder has, unless a bridge is using it. */
async function networkOf(data: string): Promise<NetworkBoards> {
  const network = new NetworkBoards();
  if (!existsSync(join(data, DATABASE_FILE)) || runningBridge(data)) return network;
  const [{ Database }, { Documents }] = await Promise.all([
    import('../store/database.ts'),
    import('../store/documents.ts'),
  ]);
  const database = new Database(data);
  for (const { id, value } of new Documents(database).all('address')) network.addresses.set(id, value as AddressEntry);
  await database.close();
  return network;
}

async function checkWherePortIs(typed: string, { data, json }: DataOptions): Promise<CheckResult[]> {
  const onResult = json ? undefined : print;
  const announce = (): void => {
    if (!json) console.log(`Listening for a board on ${typed}...`);
  };
  const holder = await bridgeWithPort(data, typed);
  if (!holder) {
    const wire = orFail(await openOrExplain(typed, undefined, isAddress(typed) ? await networkOf(data) : undefined));
    announce();
    return checkBoard({ wire, onResult });
  }
  const { bridge, path } = holder;
  await bridge.perform({ do: 'check', path });
  announce();
  let told = 0;
  return watchFor(bridge, ({ checking }) => {
    const state = checking.find((job) => job.path === path);
    if (!state || state.error) throw new UserError(state?.error ?? 'The bridge has dropped the check.');
    for (const check of state.checks.slice(told)) onResult?.(check);
    told = state.checks.length;
    return state.result && state.checks;
  });
}

export async function checkBoardCommand(path: string, options: DataOptions): Promise<void> {
  const { json } = options;
  const checks = await checkWherePortIs(path, options);
  const [failure, ...others] = checks.filter(({ outcome }) => outcome === 'fail');
  if (json) console.log(JSON.stringify({ passed: !failure, checks }));
  if (failure) {
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    throw new UserError(`The board failed "${failure.name}"${more}. ${failure.detail}`);
  }
  if (json) return;
  console.log(`\n${describePass(checks)}`);
  console.log("To try its lamps and switches, use the workshop's wiring wizard.");
}
