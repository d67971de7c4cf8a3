import { EventEmitter } from 'node:events';
import { systemClock } from '../common/clock.ts';
import { accept, refuse, type Outcome } from '../common/public/outcome.ts';
import { Connection } from '../link/connection.ts';
import type { Wire } from '../link/wire.ts';
import type { BindingInterface } from './binding.ts';
import { Consent, type Choice } from './consent.ts';
import { commonName, consentKey, distinctDevices, findByPath, resolvedName, type Device } from './device.ts';
import { PortKeeper, type KeeperContext, type Listener } from './keeper.ts';
import { systemListing, type Listing } from './listing.ts';
import { NetworkBoards, wifiPath, type BoardKey, type NetworkOptions } from './network-boards.ts';
import { openOrExplain, openWire } from './open-wire.ts';
import { addressProblem, isAddress, isStrip, readAddress } from './public/address.ts';
import type { PortReport } from './public/report.ts';
import { memoryStore, type Store } from './store.ts';

export interface PortsOptions extends NetworkOptions {
  /** Ports to open without asking. They need not be listed, or even exist yet. */
  paths?: readonly string[];
  /** Whether to list other ports, and open those that have been allowed. */
  scan?: boolean;
  choices?: Store<Choice>;
  /** Whether to leave the added addresses alone, as a command does that was given one port to work on. */
  namedOnly?: boolean;
  /** Lists and opens ports in place of the system. */
  binding?: BindingInterface;
  /** A relay passes each open port's bytes on. Without this, a link is run on them here. */
  listen?: KeeperContext['listen'];
}

/** The ports of another computer, such as a relay, under the paths that they have there. */
export interface RemotePorts {
  readonly reports: PortReport[];
  choose(path: string, choice: Exclude<Choice, 'foreign'> | undefined): Promise<Outcome<undefined>>;
  lend(path: string, work: (open: () => Promise<Wire>) => Promise<boolean>): Promise<Outcome<undefined>>;
}

interface PortsEvents {
  /** A console has greeted. Its `close` event tells when it has gone. */
  board: [board: Connection, path: string, origin: 'local' | 'remote'];
  /** A port's verdict has changed. */
  verdict: [report: PortReport];
}

/** No system tells serialport of a new port, so we look. */
const POLL_MS = 500;
/** A console that has gone is likely to be back soon, so for a while we look more often. */
const EAGER_POLL_MS = 100;
const EAGER_FOR_MS = 60_000;
/** A board that has lost us greets four times a second, so a port that stays silent for this long is reopened. */
const RETURN_WAIT_MS = 400;
/** brltty takes a port within seconds of its appearing. */
const SNATCHED_WITHIN_MS = 10_000;
const VANISHED_SHOWN_MS = 5 * 60_000;

const remotePath = (computer: string, path: string): string => `${computer}: ${path}`;

/** Finds consoles on serial ports and at network addresses, and keeps them connected. It knows nothing of games or of the store. */
export class Ports extends EventEmitter<PortsEvents> {
  /** Why the system's ports cannot be listed, while they cannot. */
  listingFault?: string;
  /** Other computers' ports, by the name of each computer. They are listed, chosen and lent as ours are. */
  remote = (): Map<string, RemotePorts> => new Map();
  readonly network: NetworkBoards;
  readonly binding?: BindingInterface;
  readonly #context: KeeperContext;
  readonly #choices: Store<Choice>;
  readonly #listing?: Listing;
  readonly #named: PortKeeper[];
  readonly #namedOnly: boolean;
  /** By path. An address that is named too is among the named. */
  readonly #added = new Map<string, PortKeeper>();
  #listed: PortKeeper[] = [];
  #vanished: PortKeeper[] = [];
  #scanning?: Promise<void>;
  #cancelPoll?: () => void;
  #eagerUntil = 0;
  #closed = false;

  constructor(options: PortsOptions) {
    super();
    const { paths = [], scan = false, choices = memoryStore(), binding, clock = systemClock, listen } = options;
    this.network = new NetworkBoards(options);
    this.#namedOnly = options.namedOnly ?? false;
    this.#choices = choices;
    this.binding = binding;
    this.#context = {
      clock,
      open: (path, signal) => openWire(path, binding, this.network, signal),
      listen: listen ?? ((wire, path, onGreeting) => this.#runLink(wire, path, onGreeting)),
      onVerdict: (report) => this.emit('verdict', report),
    };
    if (scan) this.#listing = binding ? () => binding.list() : systemListing();
    const distinct = new Map(paths.map((path) => [commonName(path), isAddress(path) ? commonName(path) : path]));
    this.#named = [...distinct.values()].map((path) => new PortKeeper({ path }, undefined, this.#context));
    for (const path of this.network.addresses.all.keys()) this.#keepAddress(path);
  }

  get scans(): boolean {
    return this.#listing !== undefined;
  }

  get reports(): PortReport[] {
    const own = [...this.#keepers, ...this.#vanished].map(({ report }) =>
      isAddress(report.path)
        ? { ...report, named: !this.#added.has(report.path), network: { keyed: this.network.hasKey(report.path) } }
        : report,
    );
    const others = [...this.remote()].flatMap(([relay, { reports }]) =>
      reports.map((report) => ({ ...report, path: remotePath(relay, report.path), relay })),
    );
    return [...own, ...others];
  }

  /** Announces a console that has greeted on another computer's port. */
  admit(board: Connection, computer: RemotePorts, path: string): void {
    for (const [name, ports] of this.remote()) {
      if (ports === computer) this.emit('board', board, remotePath(name, path), 'remote');
    }
  }

  /** Resolves after the first listing, without waiting for any board. */
  async start(): Promise<void> {
    if (this.#closed || (!this.scans && this.#keepers.length === 0)) return;
    this.#pollLater();
    for (const keeper of [...this.#named, ...this.#added.values()]) keeper.openIfDue();
    await (this.#scanning ??= this.#scan().finally(() => (this.#scanning = undefined)));
  }

  /** Allows a port, ignores it, or with no choice forgets it. Allowing also starts it afresh after a failure. */
  async choose(path: string, choice: Exclude<Choice, 'foreign'> | undefined): Promise<Outcome<undefined>> {
    const remote = this.#findRemote(path);
    if (remote) return remote.ports.choose(remote.path, choice);
    const found = await this.#find(path);
    if (!found.ok) return found;
    const keeper = found.value;
    if (!keeper.consent && choice !== 'allowed') {
      if (this.#added.has(keeper.device.path))
        return refuse('invalid', 'An address cannot be ignored. Forget it instead.');
      return refuse('named', `${path} was named with --serial, so it is always opened.`);
    }
    keeper.consent?.choose(choice);
    if (keeper.report.verdict !== 'console') await keeper.release();
    return accept(undefined);
  }

  /** Dials an address from now on, or starts afresh on one that is known. */
  async addAddress(typed: string): Promise<Outcome<undefined>> {
    const address = readAddress(typed);
    if (!address.ok) return address;
    const { path } = address.value;
    const { addresses } = this.network;
    if (this.#isKept(path)) {
      await this.choose(path, 'allowed');
    } else {
      addresses.set(path, addresses.get(path) ?? {});
      this.#keepAddress(path);
      await this.start();
    }
    return addresses.saved();
  }

  /** Keeps the key of a board that has just been given Wi-Fi, in place of any that it had, and dials it from now on. */
  async addKey(board: BoardKey): Promise<Outcome<undefined>> {
    const path = wifiPath(board.name);
    this.network.addresses.set(path, { board });
    this.#keepAddress(path);
    await this.#hangUp(path);
    await this.start();
    return this.network.addresses.saved();
  }

  /** Hangs up on an added address and forgets it. Its key, if it has one, is revoked wherever the board is reached. */
  async removeAddress(typed: string): Promise<Outcome<undefined>> {
    const path = commonName(typed);
    if (!this.network.addresses.get(path))
      return refuse('not-found', addressProblem([path]) ?? `${path} was never added.`);
    this.network.addresses.delete(path);
    const hangingUp = this.#hangUp(path);
    this.#added.delete(path);
    await hangingUp;
    return this.network.addresses.saved();
  }

  /** For a board that has had its Wi-Fi taken off. It may never have had a key from this bridge, which is no fault. */
  async dropKey(path: string): Promise<Outcome<undefined>> {
    await this.removeAddress(path);
    return this.network.addresses.saved();
  }

  /** Keeps a port closed while `work` flashes or checks it. If that gives true, the port is known to be ours. */
  async lend(
    path: string,
    work: (ownPath: string, open: () => Promise<Wire>) => Promise<boolean>,
  ): Promise<Outcome<undefined>> {
    const remote = this.#findRemote(path);
    if (remote) return remote.ports.lend(remote.path, (open) => work(path, open));
    const found = await this.#find(path);
    if (!found.ok) return found;
    const keeper = found.value;
    const { verdict, summary } = keeper.report;
    if (verdict === 'lent' || verdict === 'ignored') return refuse('taken', `${path}: ${summary}`);
    const ownPath = keeper.device.path;
    const open = async (): Promise<Wire> => {
      const opened = await openOrExplain(ownPath, this.binding, this.network);
      if (!opened.ok) throw new Error(opened.reason);
      return opened.value;
    };
    if (await keeper.lend(() => work(ownPath, open))) keeper.consent?.choose('allowed');
    return accept(undefined);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelPoll?.();
    await this.#scanning;
    await Promise.all(this.#keepers.map((keeper) => keeper.release()));
  }

  get #keepers(): PortKeeper[] {
    return [...this.#named, ...this.#listed, ...this.#added.values()];
  }

  #isKept(path: string): boolean {
    return this.#keepers.some(({ device }) => device.path === path);
  }

  #keepAddress(path: string): void {
    if (this.#namedOnly || this.#isKept(path)) return;
    this.#added.set(path, new PortKeeper({ path }, undefined, this.#context));
  }

  async #hangUp(path: string): Promise<void> {
    const isThere = ({ device }: PortKeeper): boolean =>
      [device.path, this.network.provedBy(device.path)].includes(path);
    await Promise.all(this.#keepers.filter(isThere).map((keeper) => keeper.release()));
  }

  #pollLater(): void {
    const { clock } = this.#context;
    this.#cancelPoll?.();
    this.#cancelPoll = clock.after(clock.now() < this.#eagerUntil ? EAGER_POLL_MS : POLL_MS, () => void this.start());
  }

  #expectReturn(): void {
    this.#eagerUntil = this.#context.clock.now() + EAGER_FOR_MS;
    if (!this.#closed) this.#pollLater();
  }

  #runLink(wire: Wire, path: string, onGreeting: (id: string | undefined) => void): Listener {
    const board = new Connection(wire, this.#context.clock, RETURN_WAIT_MS);
    board.once('ready', () => board.once('close', () => this.#expectReturn()));
    // Anybody could be at an address that has no key, so unless it was named it gets only a seat that it is given.
    // A strip can give no order and is told no secret, so it may take any.
    const origin = this.#added.has(path) && !this.network.provedBy(path) && !isStrip(path) ? 'remote' : 'local';
    let isAnnounced = false;
    let isImpostor = false;
    board.on('ready', () => {
      isImpostor = isAddress(path) && !this.network.admits(path, board.greeting.id);
      if (isImpostor) return void board.close();
      if (!isAnnounced) this.emit('board', board, path, origin);
      isAnnounced = true;
      onGreeting(board.greeting.id);
    });
    const closed = board.closed.then(({ reason }) => (isImpostor ? ('wrong-key' as const) : reason));
    return { closed, close: () => void board.close() };
  }

  #findRemote(wanted: string): { ports: RemotePorts; path: string } | undefined {
    for (const [name, ports] of this.remote()) {
      const report = ports.reports.find(({ path }) => remotePath(name, path) === wanted);
      if (report) return { ports, path: report.path };
    }
    return undefined;
  }

  async #find(path: string): Promise<Outcome<PortKeeper>> {
    const keepers = this.#keepers.filter((keeper) => !keeper.device.portless);
    const keeper = await findByPath(keepers, path, ({ device }) => device.path);
    return keeper
      ? accept(keeper)
      : refuse('not-found', `There is no port ${path}. One that is not listed must be named with --serial.`);
  }

  async #scan(): Promise<void> {
    if (!this.#listing) return;
    const namedPorts = await Promise.all(this.#named.map(({ device }) => resolvedName(device.path)));
    const devices = await this.#listing().catch((error: Error) => void (this.listingFault = error.message));
    if (!devices || this.#closed) return;
    this.listingFault = undefined;
    this.#updateListed(distinctDevices(devices).filter(({ path }) => !namedPorts.includes(commonName(path))));
    // Only straight after a listing is it known that a path still leads to the device that was allowed.
    for (const keeper of this.#listed) keeper.openIfDue();
  }

  #updateListed(devices: Device[]): void {
    const before = this.#listed;
    const keyed = (device: Device): string => `${device.path} ${consentKey(device)}`;
    this.#listed = devices.map(
      (device) => before.find((keeper) => keyed(keeper.device) === keyed(device)) ?? this.#keeperFor(device),
    );
    for (const keeper of this.#listed)
      if (!before.includes(keeper) && keeper.report.usb) this.emit('verdict', keeper.report);
    const now = this.#context.clock.now();
    for (const keeper of before.filter((old) => !this.#listed.includes(old))) {
      void keeper.release();
      const { device, hasBeenConsole, since } = keeper;
      if (hasBeenConsole || device.portless || now - since > SNATCHED_WITHIN_MS) continue;
      this.#vanished.push(this.#keeperFor({ ...device, portless: true }));
    }
    const isBack = (gone: Device): boolean =>
      devices.some((device) => device.path === gone.path || consentKey(device) === (consentKey(gone) ?? ''));
    this.#vanished = this.#vanished.filter(({ device, since }) => !isBack(device) && now - since < VANISHED_SHOWN_MS);
  }

  #keeperFor(device: Device): PortKeeper {
    return new PortKeeper(device, new Consent(device, this.#choices), this.#context);
  }
}
