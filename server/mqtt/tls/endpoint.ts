import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { connect, createServer, type TLSSocket } from 'node:tls';
import type { BrokerContext } from '../broker.ts';
import { BrokerStream, endOf, type Packet, type Timing } from './broker-stream.ts';
import { derive, TaggedTopic } from './tagged-topic.ts';

export interface EndpointOptions {
  key: Buffer;
  self: string;
  peer: string;
  /** One side dials, and goes on dialling. The other says nothing until it is dialled. */
  dials: boolean;
  timing: Timing;
}

interface EndpointEvents {
  /** The other side has proved that it holds the key, now and not in a recording. */
  secure: [socket: TLSSocket, stream: BrokerStream];
  'first-release': [];
}

/** The server has no certificate and the client trusts none, so the shared key is the only way in. */
const TLS = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256', ca: [] as string[] } as const;
const REDIAL_MS = 100;
const MAX_HANDSHAKES = 16;
const MAX_IDS_REMEMBERED = 100_000;

/** Makes TLS connections through the broker with the other holder of a key. */
export class Endpoint extends EventEmitter<EndpointEvents> {
  readonly #context: BrokerContext;
  readonly #timing: Timing;
  readonly #psk: Buffer;
  readonly #outbox: TaggedTopic<Packet>;
  readonly #stopListening: () => void;
  readonly #streams = new Map<string, BrokerStream>();
  /** The streams that have yet to prove anything, oldest first. They never displace one that has. */
  readonly #handshakes = new Set<BrokerStream>();
  /** A recorded call is answered only once, so that a stranger cannot crowd out the real one by repeating it. */
  #answered = new Set<string>();
  #cancelRedial?: () => void;
  #toldOfEndAt = -Infinity;
  #closed = false;

  constructor(context: BrokerContext, { key, self, peer, dials, timing }: EndpointOptions) {
    super();
    this.#context = context;
    this.#timing = timing;
    this.#psk = derive(key, 'tls', ...(dials ? [self, peer] : [peer, self]));
    this.#outbox = new TaggedTopic(context.broker, key, self, peer);
    this.#stopListening = new TaggedTopic<Packet>(context.broker, key, peer, self).listen(
      (packet) => this.#receive(packet, dials),
      () => this.emit('first-release'),
    );
    if (dials) this.#dial();
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#cancelRedial?.();
    this.#stopListening();
    for (const stream of this.#streams.values()) stream.destroy();
  }

  #receive(packet: Packet, dials: boolean): void {
    const { stream: id, offset, received, ended } = packet;
    const isCall = !dials && !ended && offset === 0 && received === 0 && !this.#answered.has(id);
    const stream = isCall ? this.#answer(id) : this.#streams.get(id);
    if (stream) return stream.receive(packet);
    // This side may have restarted, and the other need not wait for a silence to learn of it. It is not told too
    // often, or a flood of recordings would be answered by a flood.
    const now = this.#context.clock.now();
    if (ended || now - this.#toldOfEndAt < REDIAL_MS) return;
    this.#toldOfEndAt = now;
    this.#outbox.send(endOf(id));
  }

  #dial(): void {
    const stream = this.#openStream(randomUUID());
    stream.once('close', () => {
      if (!this.#closed) this.#cancelRedial = this.#context.clock.after(REDIAL_MS, () => this.#dial());
    });
    const socket = connect({
      ...TLS,
      socket: stream,
      pskCallback: () => ({ identity: 'pegbridge', psk: this.#psk }),
      rejectUnauthorized: true,
      checkServerIdentity: () => undefined,
    });
    socket.on('error', () => stream.destroy()).once('secureConnect', () => this.#secure(socket, stream));
  }

  #answer(id: string): BrokerStream {
    if (this.#answered.size >= MAX_IDS_REMEMBERED) this.#answered = new Set(this.#streams.keys());
    this.#answered.add(id);
    const stream = this.#openStream(id);
    const [oldest] = this.#handshakes;
    if (this.#handshakes.size > MAX_HANDSHAKES && this.#handshakes.delete(oldest!)) oldest!.destroy();
    // A server of its own for each stream means that no session can be resumed from another.
    createServer({ ...TLS, pskCallback: () => this.#psk }, (socket) => this.#secure(socket, stream))
      .on('tlsClientError', () => stream.destroy())
      .emit('connection', stream);
    return stream;
  }

  #openStream(id: string): BrokerStream {
    const stream = new BrokerStream(id, (packet) => this.#outbox.send(packet), this.#context.clock, this.#timing);
    this.#streams.set(id, stream);
    this.#handshakes.add(stream);
    return stream.once('close', () => {
      this.#streams.delete(id);
      this.#handshakes.delete(stream);
    });
  }

  #secure(socket: TLSSocket, stream: BrokerStream): void {
    this.#handshakes.delete(stream);
    socket.on('error', () => stream.destroy());
    if (!stream.destroyed) this.emit('secure', socket, stream);
  }
}
