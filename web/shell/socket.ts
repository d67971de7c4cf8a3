import { PAGE_HEARTBEAT_MS } from '../../server/api/public/messages.ts';
import { outOfTouch } from './toasts.svelte.ts';

export interface SocketOptions<Message> {
  /** What follows `/api/`. It is asked for at each attempt, so it can carry a cursor. */
  path: () => string;
  key: string;
  onmessage: (message: Message) => void;
  onopen?: () => void;
  /** The line has dropped, or an attempt has failed. Another follows unless `close` is called. */
  ondrop?: () => void;
}

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 2000;
const CONNECT_MS = 5000;
/** The first message may be the whole log of a long game. */
const FIRST_MESSAGE_MS = 25_000;
const SILENCE_MS = PAGE_HEARTBEAT_MS * 2 + 500;

// A subprotocol's name allows few characters, and a host key may have any.
const hex = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** A socket to the bridge that rejoins by itself. */
export class RejoiningSocket<Message> {
  readonly #options: SocketOptions<Message>;
  readonly #lifetime = new AbortController();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(options: SocketOptions<Message>) {
    this.#options = options;
    const { signal } = this.#lifetime;
    // A phone that slept often has a dead socket that still looks open.
    document.addEventListener('visibilitychange', () => !document.hidden && this.rejoin(), { signal });
    addEventListener('online', () => this.rejoin(), { signal });
    this.rejoin();
  }

  /** Dropped when the line is down. */
  send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  rejoin(): void {
    this.#abandon();
    if (this.#lifetime.signal.aborted) return;
    const { path, key, onopen, onmessage } = this.#options;
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/${path()}`, [
      'pegbridge',
      `key.${hex(key)}`,
    ]);
    this.#socket = socket;
    this.#dropAfter(CONNECT_MS);
    socket.onopen = () => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#dropAfter(FIRST_MESSAGE_MS);
      onopen?.();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#dropAfter(SILENCE_MS);
      outOfTouch.delete(this);
      if (data !== '{}') onmessage(JSON.parse(data) as Message);
    };
    socket.onclose = () => this.#drop();
  }

  close(): void {
    this.#lifetime.abort();
    outOfTouch.delete(this);
    this.#abandon();
  }

  #dropAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#drop(), ms);
  }

  #drop(): void {
    outOfTouch.add(this);
    this.#abandon();
    this.#timer = setTimeout(() => this.rejoin(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
    this.#options.ondrop?.();
  }

  #abandon(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
