import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, type LookupFunction } from 'node:net';
import type { Wire } from '../link/wire.ts';
import { PortFault } from './verdicts.ts';

export interface DialledWire extends Wire {
  /** The IP address that answered. */
  readonly ip?: string;
}

/** Connects to a host, or rejects with a `PortFault`. Tests put a network of their own in its place. */
export type Dial = (host: string, port: number, signal?: AbortSignal) => Promise<DialledWire>;

/** A round trip on busy Wi-Fi, with a lost packet sent again. */
export const NETWORK_DELAY_MS = 1000;
const CONNECT_WITHIN_MS = 4000;
/** Probes tell us that a board has restarted, even while the link has nothing to write. */
const PROBE_AFTER_MS = 1000;

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing listens on that port',
  ENOTFOUND: 'that name is not known',
  EAI_AGAIN: 'that name is not known',
  ECONNRESET: 'it hung up',
  ABORT_ERR: 'it did not answer',
};

export const unreachable = (code: string): PortFault =>
  new PortFault({ verdict: 'unreachable', detail: CAUSES[code] ?? `there is no way to it (${code})` });

const lookups = new Map<string, Promise<LookupAddress[]>>();

/** Looking up a board that is switched off holds one of Node's few threads for seconds, and cannot be called off. */
export const lookUpOnce: LookupFunction = (host, { all }, answer) => {
  if (!lookups.has(host))
    lookups.set(
      host,
      lookup(host, { all: true }).finally(() => lookups.delete(host)),
    );
  lookups.get(host)!.then(
    (addresses) => (all ? answer(null, addresses) : answer(null, addresses[0]!.address, addresses[0]!.family)),
    (error: Error) => answer(error, []),
  );
};

export const dialTcp: Dial = async (host, port, signal) => {
  const tuning = { noDelay: true, keepAlive: true, keepAliveInitialDelay: PROBE_AFTER_MS };
  const socket = connect({ host, port, signal, lookup: lookUpOnce, autoSelectFamily: true, ...tuning });
  let cause = 'the connection closed';
  socket.on('error', (error) => (cause = error.message));
  await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_WITHIN_MS) }).catch(
    ({ code = '' }: NodeJS.ErrnoException) => {
      socket.destroy();
      throw unreachable(code);
    },
  );
  const closed = new Promise<void>((resolve) => socket.once('close', resolve));
  let closedByUs = false;
  return {
    delayMs: NETWORK_DELAY_MS,
    ip: socket.remoteAddress,
    listen(onData, onEnd) {
      socket.on('data', onData);
      void closed.then(() => closedByUs || onEnd(cause));
    },
    write(bytes) {
      // Lines must not pile up behind a board that has stopped reading.
      if (socket.writable && !socket.writableNeedDrain) socket.write(bytes);
    },
    close() {
      closedByUs = true;
      socket.destroy();
      return closed;
    },
  };
};
