import { NETWORK_DELAY_MS } from '../../server/ports/tcp-wire.ts';
import { PortFault } from '../../server/ports/verdicts.ts';
import { Workshop } from '../../server/workshop/workshop.ts';
import { room } from '../console/room.ts';

/** What TCP does to one direction: bytes come late and in pieces, but whole and in order. */
function lane(network, deliver) {
  let freeAt = 0;
  const later = (ms, work) => {
    freeAt = Math.max(freeAt, network.clock.now() + ms);
    network.clock.after(freeAt - network.clock.now(), work);
  };
  return {
    send(bytes) {
      const cut = network.splitAt(bytes.length);
      later(network.delayMs, () => deliver(bytes.subarray(0, cut)));
      if (cut < bytes.length) later(network.delayMs + network.splitMs, () => deliver(bytes.subarray(cut)));
    },
    afterTheRest: (work) => later(network.delayMs, work),
  };
}

/** A network in virtual time, with no sockets. A listener is given `{send, close}` and returns `{received, closed}`. */
export function virtualNetwork(clock) {
  const listeners = new Map();
  const connections = new Set<(cause: string) => void>();
  const network = {
    clock,
    /** Each way. */
    delayMs: 0,
    splitMs: 60,
    splitAt: (length) => length,
    names: new Map(),
    dialled: [],
    listen: (ip, port, accept) => void listeners.set(`${ip}:${port}`, accept),
    unlisten: (ip, port) => void listeners.delete(`${ip}:${port}`),
    /** Ends every connection at both ends, losing whatever is on its way. */
    drop: () => connections.forEach((end) => end('reset')),

    async dial(host, port) {
      network.dialled.push(`${host}:${port}`);
      const ip = network.names.get(host) ?? host;
      const accept = listeners.get(`${ip}:${port}`);
      if (!accept) throw new PortFault({ verdict: 'unreachable', detail: 'it did not answer' });
      let [onData, onEnd, nearOpen, farOpen] = [undefined, undefined, true, true];
      const endNear = (cause) => nearOpen && ((nearOpen = false), onEnd(cause));
      const endFar = () => farOpen && ((farOpen = false), far.closed?.());
      const inward = lane(network, (bytes) => nearOpen && onData(bytes));
      const outward = lane(network, (bytes) => farOpen && far.received?.(bytes));
      const far = accept({
        send: (data) => farOpen && inward.send(Buffer.from(data)),
        close: () => ((farOpen = false), inward.afterTheRest(() => endNear('closed'))),
      });
      connections.add((cause) => (endNear(cause), endFar()));
      return {
        ip,
        delayMs: NETWORK_DELAY_MS,
        listen: (data, end) => ([onData, onEnd] = [data, end]),
        write: (bytes) => nearOpen && outward.send(bytes),
        close: async () => ((nearOpen = false), outward.afterTheRest(endFar)),
      };
    },
  };
  return network;
}

/** A bridge with one table and a workshop, on a virtual network. */
export async function roomOnNetwork(options = {}) {
  const network = virtualNetwork(undefined);
  const here = await room({ serial: [], dial: network.dial, ...options });
  network.clock = here.clock;
  here.table = await here.tableFrom('captains red');
  const workshops = new WeakMap();
  function workshop() {
    const made = { seatedTables: () => [], clock: here.clock };
    if (!workshops.has(here.ports)) workshops.set(here.ports, new Workshop(here, made));
    return workshops.get(here.ports);
  }
  return { here, network, workshop, perform: (order) => here.clock.finish(workshop().perform(order)) };
}
