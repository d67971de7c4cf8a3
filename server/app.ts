import type { AddressInfo } from 'node:net';
import { phoneAddresses, readPublicUrl } from './api/addresses.ts';
import type { Api } from './api/http.ts';
import { JoinCodes } from './api/join-codes.ts';
import type { Address } from './api/public/messages.ts';
import { addRoutes } from './api/routes.ts';
import { createApi } from './api/server.ts';
import type { Consoles } from './console/consoles.ts';
import { createHardware } from './console/hardware.ts';
import type { SeatedTable } from './workshop/public/workshop.ts';
import { Workshop } from './workshop/workshop.ts';
import { systemClock, type Clock } from './common/clock.ts';
import type { Outcome } from './common/public/outcome.ts';
import type { Ruleset } from './engine/ruleset.ts';
import { printedIcon } from './games/exploration/cards/draw.ts';
import { games as builtInGames } from './games/list.ts';
import type { BindingInterface } from './ports/binding.ts';
import type { Ports } from './ports/ports.ts';
import { addressProblem } from './ports/public/address.ts';
import type { Dial } from './ports/tcp-wire.ts';
import { Checklist } from './hall/checklist.ts';
import { Hall } from './hall/hall.ts';
import type { Network } from './mqtt/network.ts';
import { readNetworkOptions, type NetworkOptions } from './mqtt/settings.ts';
import { shelvesFor } from './shelves.ts';
import { Database } from './store/database.ts';
import { announceBridge, Documents } from './store/documents.ts';
import { Grants } from './store/grants.ts';
import { Journals } from './store/journals.ts';
import { readChosenKey, renewKey, storedKey } from './store/keys.ts';
import { StoredLibrary } from './store/stored-library.ts';
import { SeatTokens } from './table/seat-tokens.ts';
import { Tables } from './table/tables.ts';

export interface BridgeOptions extends NetworkOptions {
  /** The folder for the database; made if it is missing. */
  data?: string;
  /** The built-in games by default. */
  games?: readonly Ruleset[];
  /** By default one is made on the first run, and kept. */
  hostKey?: string;
  /** The address to put in links and QR codes, such as `http://table.local:1701`. */
  publicUrl?: string;
  /** The IP address or range of a reverse proxy, whose `X-Forwarded` headers are believed. This computer by default. */
  proxy?: string;
  /** Serial ports, `tcp://HOST:PORT` addresses or `wled://HOST` strips, to open as consoles without asking. */
  serial?: readonly string[];
  /** Whether to look for other ports too. */
  scan?: boolean;
  /** Lists and opens serial ports in place of the system, such as the testing kit's mock ports. */
  binding?: BindingInterface;
  /** Connects to boards on the network in place of the system. */
  dial?: Dial;
  /** Scales the pauses before computer players' moves; 0 plays them at once. */
  pace?: number;
  clock?: Clock;
  /** Sets the computer's date and time. With it, the checklist offers to copy them from the host's device. */
  setDate?: (epochMs: number) => Promise<void>;
}

export interface Bridge {
  hostKey: string;
  tables: Tables;
  hall: Hall;
  ports: Ports;
  consoles: Consoles;
  /** The broker and the relays, if the `mqtt` option was given. */
  network?: Network;
  /** The fastify instance, for routes of your own. Those under `/api/` need the host key unless they say otherwise. */
  api: Api;
  /** Resolves to the bridge's address on this machine. Port 0 takes any free one. */
  listen(options?: { port?: number; host?: string }): Promise<string>;
  /** Where phones may reach it, likeliest first. */
  addresses(): Address[];
  close(): Promise<void>;
}

const SWEEP_MS = 60_000;

/** An option that `createBridge` cannot use. The message says what would work. */
export class OptionError extends TypeError {}

function orThrow<Value>(option: Outcome<Value>): Value {
  if (!option.ok) throw new OptionError(option.reason);
  return option.value;
}

export async function createBridge(options: BridgeOptions = {}): Promise<Bridge> {
  const { data = 'pegbridge-data', games = builtInGames, pace, clock = systemClock } = options;
  const networking = orThrow(readNetworkOptions(options));
  const badAddress = addressProblem(options.serial);
  if (badAddress) throw new OptionError(badAddress);
  const chosenKey = orThrow(readChosenKey(options.hostKey));
  const publicUrl = options.publicUrl ? orThrow(readPublicUrl(options.publicUrl)) : undefined;
  const database = new Database(data, { sameThread: clock !== systemClock });
  const documents = new Documents(database);
  const journals = new Journals(database);
  const library = new StoredLibrary(documents, shelvesFor(games));
  const tokens = new SeatTokens(new Grants(database));
  const hostKey = chosenKey ?? storedKey(documents, 'host') ?? (await renewKey(documents, 'host'));

  const api = await createApi(options.proxy);
  const onFault = (error: unknown): void => api.log.error(error);
  const tables = new Tables({ games, library, journals, clock, pace, onFault });
  const hardware = createHardware({ ...options, tables, documents, onFault });
  const { ports, consoles } = hardware;
  const hall = new Hall({ tables, tokens, consoles, documents, clock, onFault });
  await hall.ready;
  const services = { tables, ports, hall, documents, clock, onFault };
  const network = networking && (await (await import('./mqtt/network.ts')).joinNetwork(networking, services));
  const workshop = new Workshop(hardware, { seatedTables, clock });
  const sweeping = setInterval(() => tables.sweep(), SWEEP_MS).unref();

  function seatedTables(): SeatedTable[] {
    const names = new Map(hall.stations.all.map(({ table, record }) => [table.id, record.name]));
    return journals.list(0).flatMap(({ id, game, createdAt, players }) => {
      const ruleset = games.find((known) => known.id === game);
      return ruleset?.panel ? [{ id, title: ruleset.title, station: names.get(id), createdAt, players }] : [];
    });
  }

  const listening = (): AddressInfo => api.server.address() as AddressInfo;
  const addresses = (): Address[] => [
    ...(publicUrl ? [{ url: publicUrl, via: 'chosen' }] : []),
    ...phoneAddresses(listening()),
  ];

  addRoutes(api, {
    ...services,
    journals,
    library,
    tokens,
    checklist: new Checklist({ hall, documents, clock, addresses }),
    codes: new JoinCodes(),
    consoles,
    keyed: hardware.keyed,
    workshop,
    network,
    hostKey,
    publicUrl,
    addresses,
    dealIcon: printedIcon,
    setDate: options.setDate,
  });

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    clearInterval(sweeping);
    await network?.close();
    await hall.close();
    await Promise.all([hardware.close(), workshop.close()]);
    await tables.close();
    await api.close();
    await database.close();
  }

  void ports.start();
  return {
    hostKey,
    tables,
    ports,
    consoles,
    hall,
    network,
    api,
    addresses,
    async listen({ port = 1701, host = '0.0.0.0' } = {}) {
      await api.listen({ port, host });
      const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
      const url = `http://${name.includes(':') ? `[${name}]` : name}:${listening().port}`;
      await announceBridge(documents, url).catch(onFault);
      return url;
    },
    close: () => (closing ??= close()),
  };
}
