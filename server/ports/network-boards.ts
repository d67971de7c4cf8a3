import { decodeReport, MAX_REPORT_BYTES } from '../../firmware-protocol/index.ts';
import { systemClock, type Clock } from '../common/clock.ts';
import type { Wire } from '../link/wire.ts';
import { answerChallenge, readChallenge } from './key-challenge.ts';
import { isStrip, readAddress, type Address } from './public/address.ts';
import { memoryStore, type Store } from './store.ts';
import { dialTcp, type Dial } from './tcp-wire.ts';
import { PortFault } from './verdicts.ts';
import { WireReader } from './wire-reader.ts';
import { Strip, type StripRecord } from './wled/strip.ts';

/** The port on which a board with a key listens. */
export const WIFI_PORT = 1702;

/** What the bridge must keep about a board that was given Wi-Fi. */
export interface BoardKey {
  /** Its host name, without `.local`. */
  name: string;
  /** 32 bytes in hex. */
  key: string;
  /** The identity that it last greeted with. */
  identity: string;
  /** Where it last was, since not every network carries `.local` names. */
  ip: string;
}

export interface AddressEntry {
  board?: BoardKey;
}

export interface NetworkOptions {
  /** The network addresses that the host has added, by path, and the keys of Wi-Fi boards. */
  addresses?: Store<AddressEntry>;
  /** The pixels of WLED strips, and the states that they are owed. */
  strips?: Store<StripRecord>;
  /** Connects to network addresses in place of the system. */
  dial?: Dial;
  clock?: Clock;
}

export const wifiPath = (name: string): string => `tcp://${name}.local:${WIFI_PORT}`;

/**
 * Until a line of our protocol comes, every line is replaced. So an address that is some other service is found to be
 * foreign, but nothing that it says can reach a page, a log or a report.
 */
function hidingStrangers(wire: Wire): Wire {
  let isBoard = false;
  let unfinished = '';
  function screen(bytes: Buffer): Buffer {
    const lines = (unfinished + bytes.toString('latin1')).split('\n');
    const first = lines.slice(0, -1).findIndex((line) => decodeReport(line.replaceAll('\r', '')));
    isBoard = first >= 0;
    if (isBoard) return Buffer.from(lines.slice(first).join('\n'), 'latin1');
    unfinished = lines.at(-1)!.length > MAX_REPORT_BYTES ? '' : lines.pop()!;
    return Buffer.from(lines.some((line) => line.trim()) ? '(something else)\n' : '');
  }
  return { ...wire, listen: (onData, onEnd) => wire.listen((bytes) => onData(isBoard ? bytes : screen(bytes)), onEnd) };
}

/** Opens wires to boards on the network, and holds each that has a key to it. */
export class NetworkBoards {
  readonly addresses: Store<AddressEntry>;
  /** The WLED strips that are open, by identity. */
  readonly strips = new Map<string, Strip>();
  readonly #stripStore: Store<StripRecord>;
  readonly #dial: Dial;
  readonly #clock: Clock;
  /** For each path whose latest wire was proved, the path that the key is kept under. */
  readonly #provedBy = new Map<string, string>();

  constructor(options: NetworkOptions = {}) {
    this.addresses = options.addresses ?? memoryStore();
    this.#stripStore = options.strips ?? memoryStore();
    this.#dial = options.dial ?? dialTcp;
    this.#clock = options.clock ?? systemClock;
  }

  /** Rejects with a `PortFault`. Nothing is written to a host that has not sent a challenge that we can answer. */
  async open(typed: string, signal?: AbortSignal): Promise<Wire> {
    const address = readAddress(typed);
    if (!address.ok) throw new PortFault({ verdict: 'unreachable', detail: 'that is not tcp://HOST:PORT' });
    const { host, port, path } = address.value;
    if (isStrip(path)) return this.#openStrip(address.value, signal);
    this.#provedBy.delete(path);
    const lastIp = this.addresses.get(path)?.board?.ip;
    if (!lastIp) return this.#openAt(path, host, port, signal);
    return this.#openAt(path, lastIp, port, signal).catch((fault: PortFault) => {
      if (fault.finding.verdict === 'busy' || signal?.aborted) throw fault;
      // The router may have given it another address. If its name leads nowhere, the first fault says more.
      return this.#openAt(path, host, port, signal).catch((second: PortFault) => {
        throw second.finding.verdict === 'unreachable' ? fault : second;
      });
    });
  }

  hasKey(path: string): boolean {
    return this.addresses.get(path)?.board !== undefined;
  }

  /** The path of the key that the board at this path has proved, if it has proved one. */
  provedBy(path: string): string | undefined {
    return this.#provedBy.get(path);
  }

  /** Notes a greeting. False if the identity belongs to a board with a key, which this one has not proved. */
  admits(path: string, identity: string | undefined): boolean {
    if (identity === undefined) return true;
    const keyPath = this.#provedBy.get(path);
    if (!keyPath) return ![...this.addresses.all.values()].some(({ board }) => board?.identity === identity);
    this.#update(keyPath, { identity });
    return true;
  }

  async #openStrip(address: Address, signal?: AbortSignal): Promise<Wire> {
    // Few commands meet a strip, so the rest do not load its code.
    const [{ WledClient }, { StripWire }] = await Promise.all([
      import('./wled/wled-client.ts'),
      import('./wled/strip-wire.ts'),
    ]);
    const client = new WledClient(address);
    const strip = new Strip(client, await client.status(signal), this.#stripStore);
    // Under a name and an IP address at once, one wire would give back what the other had taken.
    if (this.strips.has(strip.id)) throw new PortFault({ verdict: 'busy' });
    this.strips.set(strip.id, strip);
    return new StripWire(strip, this.#clock, () => this.strips.delete(strip.id));
  }

  async #openAt(path: string, host: string, port: number, signal?: AbortSignal): Promise<Wire> {
    const wire = await this.#dial(host, port, signal);
    const reader = new WireReader(wire, this.#clock);
    try {
      const challenge = await readChallenge(reader);
      const needsKey = this.hasKey(path);
      if (!challenge && !needsKey) return hidingStrangers(reader.handOver());
      if (!challenge && !reader.unread) throw new PortFault({ verdict: 'unreachable', detail: 'it says nothing' });
      const keyPath = challenge && wifiPath(challenge.name);
      const board = keyPath && this.addresses.get(keyPath)?.board;
      if (!board || (needsKey && keyPath !== path)) throw new PortFault({ verdict: 'wrong-key' });
      await answerChallenge(reader, challenge, board.key);
      // The host may have revoked the key while we waited.
      if (this.addresses.get(keyPath)?.board?.key !== board.key) throw new PortFault({ verdict: 'wrong-key' });
      this.#provedBy.set(path, keyPath);
      if (needsKey && wire.ip) this.#update(keyPath, { ip: wire.ip });
      return reader.handOver();
    } catch (fault) {
      await wire.close();
      throw fault;
    }
  }

  #update(keyPath: string, changes: Partial<BoardKey>): void {
    const board = this.addresses.get(keyPath)?.board;
    if (board) this.addresses.set(keyPath, { board: { ...board, ...changes } });
  }
}
