import { systemClock } from '../common/clock.ts';
import type { Choice } from '../ports/consent.ts';
import type { AddressEntry } from '../ports/network-boards.ts';
import { Ports, type PortsOptions } from '../ports/ports.ts';
import type { StripRecord } from '../ports/wled/strip.ts';
import { Consoles, type ConsolesOptions } from './consoles.ts';
import { KeyedConsoles, type KeyRecord } from './keyed-consoles.ts';
import { DocumentCache } from '../store/document-cache.ts';

export interface HardwareOptions
  extends ConsolesOptions, Pick<PortsOptions, 'scan' | 'namedOnly' | 'binding' | 'dial'> {
  serial?: readonly string[];
}

export interface Hardware {
  ports: Ports;
  consoles: Consoles;
  keyed: KeyedConsoles;
  close(): Promise<void>;
}

/** This computer's serial ports, feeding its consoles. Nothing is listed or opened before `ports.start()`. */
export function createHardware(options: HardwareOptions): Hardware {
  const { documents, serial, scan, namedOnly, binding, dial, clock, onFault = console.error } = options;
  const choices = new DocumentCache<Choice>(documents, 'port', onFault);
  const addresses = new DocumentCache<AddressEntry>(documents, 'address', onFault);
  const strips = new DocumentCache<StripRecord>(documents, 'strip', onFault);
  const consoles = new Consoles(options);
  const keys = new DocumentCache<KeyRecord>(documents, 'console-key', onFault);
  const keyed = new KeyedConsoles(consoles, keys, clock ?? systemClock);
  const ports = new Ports({ paths: serial, scan, namedOnly, choices, addresses, strips, binding, dial, clock });
  ports.on('board', (board, path, origin) => consoles.add(board, path, origin));
  return {
    ports,
    consoles,
    keyed,
    async close() {
      await Promise.all([consoles.close(), ports.close(), keyed.close()]);
      await Promise.all([choices.saved(), addresses.saved(), strips.saved()]);
    },
  };
}
