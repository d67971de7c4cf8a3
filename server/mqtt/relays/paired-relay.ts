import { accept, refuse, type Outcome } from '../../common/public/outcome.ts';
import { Connection } from '../../link/connection.ts';
import type { Wire } from '../../link/wire.ts';
import type { RemotePorts } from '../../ports/ports.ts';
import type { PortReport } from '../../ports/public/report.ts';
import type { BrokerContext } from '../broker.ts';
import { Channel } from '../tls/channel.ts';
import { BRIDGE_END, fromRelaySchema, type FromBridge, type FromRelay, type RelayRequest } from './messages.ts';
import type { Pairing } from './pairing.ts';

/** A round trip through a broker on busy Wi-Fi, with a lost packet sent again. */
const BROKER_DELAY_MS = 1000;

/** The bridge's end of a port that is open on a relay. */
class RelayedWire implements Wire {
  readonly delayMs = BROKER_DELAY_MS;
  onData?: (bytes: Buffer) => void;
  readonly #number: number;
  readonly #channel: Channel<FromRelay>;
  #onEnd?: (cause: string) => void;
  #failure?: string;

  constructor(number: number, channel: Channel<FromRelay>) {
    this.#number = number;
    this.#channel = channel;
  }

  listen(onData: (bytes: Buffer) => void, onEnd: (cause: string) => void): void {
    this.onData = onData;
    this.#onEnd = onEnd;
    if (this.#failure) onEnd(this.#failure);
  }

  write(bytes: Buffer): void {
    this.tell({ type: 'bytes', wire: this.#number, base64: bytes.toString('base64') });
  }

  close(): Promise<void> {
    this.onData = this.#onEnd = undefined;
    return Promise.resolve();
  }

  /** A wire that has failed says no more, since the next connection has a wire of its own for the same port. */
  tell(message: FromBridge): void {
    if (!this.#failure) this.#channel.send(message);
  }

  fail(cause: string): void {
    this.#failure = cause;
    this.#onEnd?.(cause);
  }
}

/** On a bridge: one relay, whose ports are here for as long as it is heard. */
export class PairedRelay implements RemotePorts {
  name: string;
  reports: PortReport[] = [];
  readonly channel: Channel<FromRelay>;
  readonly #context: BrokerContext;
  readonly #onBoard: (board: Connection, path: string) => void;
  readonly #wires = new Map<number, RelayedWire>();

  constructor(context: BrokerContext, { name, key }: Pairing, onBoard: (board: Connection, path: string) => void) {
    this.name = name;
    this.#context = context;
    this.#onBoard = onBoard;
    this.channel = new Channel(context, {
      ...BRIDGE_END,
      key: Buffer.from(key, 'base64'),
      hears: { schema: fromRelaySchema, take: (message) => this.#take(message) },
    });
    this.channel.on('down', () => {
      this.reports = [];
      this.#keepOnly([], `the relay ${this.name} is silent`);
    });
  }

  async choose(path: string, choice: 'allowed' | 'ignored' | undefined): Promise<Outcome<undefined>> {
    const reply = await this.channel.ask({ type: 'choose', path, choice } satisfies RelayRequest);
    return reply.ok ? accept(undefined) : reply;
  }

  async lend(path: string, work: (open: () => Promise<Wire>) => Promise<boolean>): Promise<Outcome<undefined>> {
    const reply = await this.channel.ask({ type: 'lend', path } satisfies RelayRequest);
    if (!reply.ok) return reply;
    const number = Number(reply.value);
    const wire = this.#wires.get(number);
    if (!wire) return refuse('lost', `The relay ${this.name} has lost ${path}.`);
    try {
      if (await work(() => Promise.resolve(wire))) wire.tell({ type: 'greeted', wire: number });
      return accept(undefined);
    } finally {
      wire.tell({ type: 'ended', wire: number, reason: 'closed' });
    }
  }

  #take(message: FromRelay): void {
    if (message.type === 'bytes') return this.#wires.get(message.wire)?.onData?.(Buffer.from(message.base64, 'base64'));
    this.name = message.name;
    this.reports = message.ports;
    const numbers = message.wires.map(({ wire }) => wire);
    this.#keepOnly(numbers, `its port on the relay ${this.name} closed`);
    for (const { wire: number, path, lent } of message.wires) {
      if (this.#wires.has(number)) continue;
      const wire = new RelayedWire(number, this.channel);
      this.#wires.set(number, wire);
      if (!lent) this.#listenForBoard(wire, number, path);
    }
  }

  /** A new link begins by welcoming its board, which empties the board's queue of presses, so none is played late. */
  #listenForBoard(wire: RelayedWire, number: number, path: string): void {
    const board = new Connection(wire, this.#context.clock);
    board.once('ready', () => this.#onBoard(board, path));
    board.on('ready', () => wire.tell({ type: 'greeted', wire: number, id: board.greeting.id }));
    board.once('close', ({ reason }) => wire.tell({ type: 'ended', wire: number, reason }));
  }

  #keepOnly(numbers: number[], cause: string): void {
    for (const [number, wire] of this.#wires) {
      if (numbers.includes(number)) continue;
      this.#wires.delete(number);
      wire.fail(cause);
    }
  }
}
