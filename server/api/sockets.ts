import type { FastifyRequest } from 'fastify';
import { WebSocket } from 'ws';
import type { z } from 'zod';
import type { SeatTokens } from '../table/seat-tokens.ts';
import { TOO_FAST, type Allowance } from './allowance.ts';
import { CLOSE_REVOKED, HEARTBEAT_MS, PAGE_HEARTBEAT_MS } from './public/messages.ts';

const MAX_BACKLOG_BYTES = 1024 * 1024;
const CLOSE_TOO_FAST = 1008;
const CLOSE_TOO_BIG = 1009;
const CLOSING_MS = 1000;

/** Left alone, the library closes on an oversized message without saying why. */
export class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === CLOSE_TOO_BIG ? 'A message may be at most 16 KB.' : reason);
  }
}

const outgoing: { socket: WebSocket; json: string }[] = [];

/** The messages of one commit leave back to back: the system takes much longer over writes that are spread out. */
function sendOutgoing(): void {
  for (const { socket, json } of outgoing.splice(0)) socket.send(json);
}

/**
 * Looks after a socket until it closes, and returns the way to send on it.
 * A client that stops answering or reading is dropped; a page then rejoins by itself.
 */
export function startHeartbeat(socket: WebSocket): (json: string) => void {
  let answered = true;
  let allowance: number | undefined;
  const pings = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, HEARTBEAT_MS);
  // A page cannot see pings. Only pages ask for a subprotocol.
  const beats = setInterval(() => socket.send('{}'), socket.protocol ? PAGE_HEARTBEAT_MS : HEARTBEAT_MS);
  socket.on('pong', () => (answered = true));
  socket.on('close', () => [pings, beats].forEach(clearInterval));

  return (json) => {
    // The first message may be the whole log of a long game.
    allowance ??= json.length + MAX_BACKLOG_BYTES;
    if (socket.bufferedAmount > allowance) socket.terminate();
    else if (outgoing.push({ socket, json }) === 1) process.nextTick(sendOutgoing);
  };
}

/** Closes a seat's socket when its token is revoked, or sends more than it may. Call it before listening for messages. */
export function guardSeatSocket(socket: WebSocket, tokens: SeatTokens, { grant, allowance }: FastifyRequest): void {
  const onRevoked = (revoked: string): void => {
    if (revoked === grant.token) socket.close(CLOSE_REVOKED, 'This link no longer works.');
  };
  tokens.on('revoked', onRevoked);
  socket.on('close', () => tokens.off('revoked', onRevoked));
  if (!tokens.find(grant.token)) onRevoked(grant.token);
  limitMessages(socket, allowance);
}

/** Closes a socket that sends more than it may. Call it before listening for messages. */
export function limitMessages(socket: WebSocket, allowance: Allowance): void {
  const count = (): void => {
    if (socket.readyState !== socket.OPEN || allowance.spend()) return;
    socket.close(CLOSE_TOO_FAST, TOO_FAST);
    // A flood would otherwise go on being read until its sender agreed to close.
    socket.pause();
    setTimeout(() => socket.terminate(), CLOSING_MS).unref();
  };
  socket.on('message', count).on('ping', count);
}

function readMessage<Message>(schema: z.ZodType<Message>, data: Buffer): Message | undefined {
  try {
    return schema.safeParse(JSON.parse(data.toString())).data;
  } catch {
    return undefined;
  }
}

/** Hands over each message until the socket starts to close. One that is not JSON of that shape is `undefined`. */
export function onMessage<Message>(
  socket: WebSocket,
  schema: z.ZodType<Message>,
  take: (message: Message | undefined) => void,
): void {
  socket.on('message', (data: Buffer) => {
    if (socket.readyState === socket.OPEN) take(readMessage(schema, data));
  });
}
