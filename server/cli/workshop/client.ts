import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { WorkshopOrder, WorkshopQuery, WorkshopView } from '../../workshop/public/workshop.ts';
import { findByPath } from '../../ports/device.ts';
import { runningBridge } from '../../store/data-folder.ts';
import { UserError } from '../user-error.ts';

/** A workshop, in a running bridge or in this process. A refusal is thrown as a `UserError`. */
export interface WorkshopClient {
  /** Whether it belongs to a running bridge, and so has tables. */
  running: boolean;
  view(query?: WorkshopQuery): Promise<WorkshopView>;
  perform(order: WorkshopOrder): Promise<void>;
  close(): Promise<void>;
}

export interface WorkshopPlace {
  data: string;
  /** With no bridge running, open these ports and no others. */
  serial?: string[];
  /** The command has something to remember, so a missing data folder is made. */
  remembers?: boolean;
}

/** The workshop of the bridge that is using this data folder, if one is. */
function bridgeWorkshop(data: string): WorkshopClient | undefined {
  const bridge = runningBridge(data);
  if (!bridge) return undefined;
  const key = process.env.PEGBRIDGE_HOST_KEY || bridge.hostKey;

  async function call(query: WorkshopQuery, order?: WorkshopOrder): Promise<unknown> {
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, `${value}`);
    // Loading `fetch` would double the time that a command takes.
    const asking = request(`${bridge!.url}/api/workshop?${search.toString()}`, {
      method: order ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    }).end(JSON.stringify(order));
    const [response] = (await once(asking, 'response').catch(() => {
      throw new UserError(`The bridge at ${bridge!.url} does not answer.`);
    })) as [IncomingMessage];
    const body = (await json(response)) as { error?: string };
    if (response.statusCode === 401) throw new UserError("Set PEGBRIDGE_HOST_KEY to the running bridge's host key.");
    if (response.statusCode !== 200) throw new UserError(body.error);
    return body;
  }

  return {
    running: true,
    view: async (query = {}) => (await call(query)) as WorkshopView,
    perform: async (order) => void (await call({}, order)),
    close: () => Promise.resolve(),
  };
}

/** The path by which a workshop knows a port, which may have been typed as a link to it or by another of its names. */
export const knownPath = async ({ ports }: WorkshopView, typed: string): Promise<string | undefined> =>
  (await findByPath(ports, typed, ({ path }) => path))?.path;

/** A running bridge that knows a port must do any work on it, since it would otherwise hold or reopen it. */
export async function bridgeWithPort(
  data: string,
  typed: string,
): Promise<{ bridge: WorkshopClient; path: string } | undefined> {
  const bridge = bridgeWorkshop(data);
  const path = bridge && (await knownPath(await bridge.view(), typed));
  return bridge && path ? { bridge, path } : undefined;
}

export async function withWorkshop<Result>(
  place: WorkshopPlace,
  work: (client: WorkshopClient) => Promise<Result>,
): Promise<Result> {
  const client = bridgeWorkshop(place.data) ?? (await (await import('./own-workshop.ts')).ownWorkshop(place));
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}

const POLL_MS = 100;

/** Looks again and again until `pick` finds something. */
export async function watchFor<Found>(
  workshop: WorkshopClient,
  pick: (view: WorkshopView) => Found | false | undefined,
): Promise<Found> {
  for (;;) {
    const found = pick(await workshop.view());
    if (found) return found;
    await setTimeout(POLL_MS);
  }
}

export const portsSettled = ({ ports }: WorkshopView): boolean => ports.every(({ verdict }) => verdict !== 'listening');
