import { EventEmitter } from 'node:events';
import type { TLSSocket } from 'node:tls';
import { z } from 'zod';
import { refuse, type Outcome } from '../../common/public/outcome.ts';
import type { BrokerContext } from '../broker.ts';
import type { BrokerStream } from './broker-stream.ts';
import { Endpoint, type EndpointOptions } from './endpoint.ts';

export type Reply = Outcome<unknown>;

export interface ChannelOptions<Message, Request> extends EndpointOptions {
  /** Whatever is of another shape is dropped. */
  hears?: { schema: z.ZodType<Message>; take(message: Message): void };
  serves?: { schema: z.ZodType<Request>; answer(request: Request): Promise<Reply> };
  /** Only a test of two releases changes it. */
  protocol?: string;
}

/** Each side's first line. Change it whenever relays or bridges would misunderstand those of the release before. */
const PROTOCOL = 'pegbridge 2';
const MAX_LINE_LENGTH = 1024 * 1024;
const NOT_SENT = refuse('silent', 'It is not answering, so nothing was done.');
const UNANSWERED = refuse('silent', 'It stopped answering. Look whether that was done before you try again.');

const replySchema = z.union([
  z.object({ ok: z.literal(true), value: z.unknown().default(undefined) }),
  z.object({ ok: z.literal(false), code: z.string(), reason: z.string() }),
]);
const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), message: z.unknown() }),
  z.object({ type: z.literal('request'), number: z.int(), request: z.unknown() }),
  z.object({ type: z.literal('reply'), number: z.int(), reply: replySchema }),
]);
type Line = z.infer<typeof lineSchema>;

/** Node's readline would hoard an endless line, and in later releases splits at U+2028, which JSON leaves as it is. */
function readLines(socket: TLSSocket, onLine: (text: string) => void): void {
  let unfinished = '';
  socket.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop()!;
    if (unfinished.length > MAX_LINE_LENGTH) socket.destroy();
    for (const line of lines) if (line) onLine(line);
  });
}

interface ChannelEvents {
  up: [];
  /** Whatever was on its way is lost, and is never sent on a later connection. */
  down: [];
  'other-release': [];
}

/** Messages and requests between two holders of a key, as lines of JSON over whichever TLS connection is the newest. */
export class Channel<Message = never, Request = never> extends EventEmitter<ChannelEvents> {
  readonly #context: BrokerContext;
  readonly #options: ChannelOptions<Message, Request>;
  readonly #endpoint: Endpoint;
  readonly #asked = new Map<number, (reply: Reply) => void>();
  #connection?: { socket: TLSSocket; stream: BrokerStream };
  #requestCount = 0;
  #otherReleaseUntil = -Infinity;
  #cancelHeartbeat?: () => void;

  constructor(context: BrokerContext, options: ChannelOptions<Message, Request>) {
    super();
    this.#context = context;
    this.#options = options;
    this.#endpoint = new Endpoint(context, options)
      .on('secure', (socket, stream) => this.#greet(socket, stream))
      .on('first-release', () => this.#noteOtherRelease());
  }

  get up(): boolean {
    return this.#connection !== undefined;
  }

  /** Whether the other side is there, but runs a release that this one cannot talk to. */
  get otherRelease(): boolean {
    return !this.up && this.#context.clock.now() < this.#otherReleaseUntil;
  }

  /** How many bytes have been sent and have not yet arrived. */
  get backlog(): number {
    return this.#connection ? this.#connection.socket.writableLength + this.#connection.stream.backlog : 0;
  }

  /** The message is dropped if the channel is down. */
  send(message: unknown): void {
    this.#write({ type: 'message', message });
  }

  ask(request: unknown): Promise<Reply> {
    if (!this.up) return Promise.resolve(NOT_SENT);
    const number = ++this.#requestCount;
    this.#write({ type: 'request', number, request });
    return new Promise((settle) => this.#asked.set(number, settle));
  }

  close(): void {
    this.#endpoint.close();
    this.#drop();
  }

  #greet(socket: TLSSocket, stream: BrokerStream): void {
    const { protocol = PROTOCOL, timing } = this.#options;
    const isCurrent = (): boolean => this.#connection?.stream === stream;
    socket.write(`${protocol}\n`);
    stream.once('close', () => isCurrent() && this.#drop());
    readLines(socket, (text) => {
      if (stream.destroyed) return;
      if (isCurrent()) return void this.#take(text).catch(this.#context.onFault);
      if (text === protocol) return this.#adopt(socket, stream);
      // The pause lets our own first line arrive, so that the other side can say so too.
      this.#context.clock.after(timing.heartbeatMs, () => stream.destroy());
      this.#noteOtherRelease();
    });
  }

  #adopt(socket: TLSSocket, stream: BrokerStream): void {
    this.#drop();
    this.#connection = { socket, stream };
    this.#otherReleaseUntil = -Infinity;
    this.#beat();
    this.emit('up');
  }

  #beat(): void {
    this.#cancelHeartbeat = this.#context.clock.after(this.#options.timing.heartbeatMs, () => this.#beat());
    this.#connection?.socket.write('\n');
  }

  #drop(): void {
    if (!this.#connection) return;
    this.#connection.stream.destroy();
    this.#connection = undefined;
    this.#cancelHeartbeat?.();
    for (const settle of this.#asked.values()) settle(UNANSWERED);
    this.#asked.clear();
    this.emit('down');
  }

  #noteOtherRelease(): void {
    if (this.up) return;
    const isNews = !this.otherRelease;
    this.#otherReleaseUntil = this.#context.clock.now() + this.#options.timing.silenceMs;
    if (isNews) this.emit('other-release');
  }

  #write(line: Line): void {
    this.#connection?.socket.write(`${JSON.stringify(line)}\n`);
  }

  async #take(text: string): Promise<void> {
    const line = lineSchema.parse(JSON.parse(text));
    if (line.type === 'message') {
      const message = this.#options.hears?.schema.safeParse(line.message);
      if (message?.success) this.#options.hears?.take(message.data);
    } else if (line.type === 'reply') {
      this.#asked.get(line.number)?.(line.reply);
      this.#asked.delete(line.number);
    } else {
      const connection = this.#connection;
      const reply = await this.#serve(line.request);
      if (connection === this.#connection) this.#write({ type: 'reply', number: line.number, reply });
    }
  }

  async #serve(request: unknown): Promise<Reply> {
    const { serves } = this.#options;
    const read = serves?.schema.safeParse(request);
    if (!serves || !read?.success) return refuse('unreadable', 'It did not understand. Run the same release on both.');
    try {
      return await serves.answer(read.data);
    } catch (error) {
      this.#context.onFault(error);
      return refuse('fault', 'It could not carry that out. Its log has the cause.');
    }
  }
}
