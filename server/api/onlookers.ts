import { setImmediate } from 'node:timers/promises';
import type { WebSocket } from '@fastify/websocket';
import { z } from 'zod';
import { MAX_AUDIENCE } from '../common/public/limits.ts';
import type { Station } from '../hall/station.ts';
import type { Stations } from '../hall/stations.ts';
import type { Table } from '../table/table.ts';
import { onMessage, startHeartbeat } from './sockets.ts';

const voteSchema = z.object({ key: z.string(), choice: z.int() });

/** A page sends one message for each poll, and one on rejoining. */
const MAX_MESSAGES_A_SECOND = 10;
/** Between so many writes the bridge turns back to its players. */
const SOCKETS_AT_A_TIME = 10;
const CHECK_MS = 1000;

interface Onlooker {
  socket: WebSocket;
  send(json: string): void;
  /** The latest screen that it was sent. */
  shown?: string;
  /** Since the last check. */
  messages: number;
}

/** The sockets of a station's audience. They follow it from game to game, and are dropped when it is removed. */
export class Onlookers {
  readonly #present = new Map<string, Onlooker>();
  #table: Table | undefined;
  #stopWatching = (): void => {};
  #checking: NodeJS.Timeout | undefined;
  #isShowDue = false;
  #rounds = 0;

  constructor(
    private readonly station: Station,
    private readonly stations: Stations,
  ) {}

  hasRoomFor(id: string): boolean {
    return this.#present.has(id) || this.#present.size < MAX_AUDIENCE;
  }

  /** One token has one place, so its newest socket replaces any other. */
  admit(id: string, socket: WebSocket): void {
    if (!this.hasRoomFor(id)) return socket.terminate();
    this.#present.get(id)?.socket.terminate();
    const onlooker: Onlooker = { socket, send: startHeartbeat(socket), messages: 0 };
    this.#present.set(id, onlooker);
    const count = (): void => {
      if (++onlooker.messages > MAX_MESSAGES_A_SECOND) socket.terminate();
    };
    socket.on('ping', count).on('pong', count).on('message', count);
    onMessage(socket, voteSchema, (vote) => vote && this.#table?.audience!.vote(id, vote));
    socket.on('close', () => {
      if (this.#present.get(id) === onlooker) this.#present.delete(id);
      this.#recount();
    });
    this.#recount();
    this.#showSoon();
  }

  #currentTable(): Table | undefined {
    return this.stations.all.includes(this.station) ? this.station.table : undefined;
  }

  #recount(): void {
    if (this.#present.size > 0) {
      this.#checking ??= setInterval(() => this.#check(), CHECK_MS).unref();
      this.#follow(this.#currentTable());
    } else {
      clearInterval(this.#checking);
      this.#checking = undefined;
      this.#follow(undefined);
    }
    this.#table?.audience!.resize(this.#present.size);
  }

  #check(): void {
    for (const onlooker of this.#present.values()) onlooker.messages = 0;
    if (this.#currentTable() !== this.#table) this.#recount();
    if (!this.#table) for (const { socket } of this.#present.values()) socket.terminate();
  }

  #follow(table: Table | undefined): void {
    if (table === this.#table) return;
    this.#stopWatching();
    this.#table?.audience!.resize(0);
    this.#table = table;
    table?.openAudience();
    this.#stopWatching = table?.watch({ changed: () => this.#showSoon() }) ?? ((): void => {});
    this.#showSoon();
  }

  #showSoon(): void {
    if (!this.#isShowDue) void this.#show();
  }

  /** Starts only once the players have been written to. A round that a later one overtakes gives way to it. */
  async #show(): Promise<void> {
    this.#isShowDue = true;
    await setImmediate();
    this.#isShowDue = false;
    if (!this.#table) return;
    const round = ++this.#rounds;
    const json = JSON.stringify(this.#table.audience!.screen(this.station.guestNames));
    let written = 0;
    for (const onlooker of this.#present.values()) {
      if (round !== this.#rounds) return;
      if (onlooker.shown === json) continue;
      onlooker.send((onlooker.shown = json));
      if (++written % SOCKETS_AT_A_TIME === 0) await setImmediate();
    }
  }
}
