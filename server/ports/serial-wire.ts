import { promisify } from 'node:util';
import type { SerialPortStream } from '@serialport/stream';
import { BAUD_RATE } from '../../firmware-protocol/index.ts';
import type { Clock } from '../common/clock.ts';
import { Connection } from '../link/connection.ts';
import type { Wire } from '../link/wire.ts';
import type { BindingInterface } from './binding.ts';

/** Kept, since under a module loader even a second import takes real time, which a virtual clock does not wait for. */
let loading: Promise<typeof import('serialport')> | undefined;

function wireOn(port: SerialPortStream): Wire {
  const ended = new Promise<string>((resolve) => {
    const end = (error?: Error | null): void => resolve(error?.message ?? 'The port closed.');
    // A failed write gives close, error and close again, so both listeners stay for the port's whole life.
    port.on('close', end).on('error', end);
  });
  let closedByUs = false;
  return {
    listen(onData, onEnd) {
      port.on('data', onData);
      void ended.then((cause) => closedByUs || onEnd(cause));
    },
    write(bytes) {
      // A write to a closed port would wait for ever, and so would one to a device that has stopped reading.
      if (port.isOpen && !port.writableNeedDrain) port.write(bytes);
    },
    async close() {
      closedByUs = true;
      if (port.isOpen) port.close();
      await ended;
    },
  };
}

/** Opens a fresh port object, and rejects with serialport's own error. The binding is the system's unless given. */
export async function openSerialWire(path: string, binding?: BindingInterface): Promise<Wire> {
  // The native module loads only when a port is opened, which keeps it out of the testing kit's import.
  const { SerialPort } = await (loading ??= import('serialport'));
  const port = new SerialPort({ path, baudRate: BAUD_RATE, autoOpen: false, ...(binding && { binding }) });
  await promisify(port.open.bind(port))();
  const wire = wireOn(port);
  // Windows opens a port with DTR on and RTS off, which holds an ESP32 in its bootloader. A pty refuses, harmlessly.
  await new Promise((done) => port.set({ dtr: true, rts: true }, done));
  return wire;
}

/** Opens a port and listens for a board. Rejects with serialport's own error if the port will not open. */
export async function openConnection(
  path: string,
  options: { binding?: BindingInterface; clock?: Clock } = {},
): Promise<Connection> {
  return new Connection(await openSerialWire(path, options.binding), options.clock);
}
