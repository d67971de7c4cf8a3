import type { WebSocket } from '@fastify/websocket';
import { z } from 'zod';
import { COMMAND } from '../engine/public/seat.ts';
import type { SentOrder, Table } from '../table/table.ts';
import { Feed, type FeedOptions } from './feed.ts';
import { refusalDetails } from './http.ts';
import type { Update } from './public/messages.ts';
import { onMessage, startHeartbeat } from './sockets.ts';

export const commandSchema = z.object({
  line: z.string().describe('One line of a game record, such as `course 180 3`'),
  // A script with no id to give often sends null or nothing, and its commands are not repeats of each other.
  id: z
    .union([z.string().max(64), z.number()])
    .nullish()
    .transform((id) => id?.toString() || undefined)
    .describe('A repeat with the same id gets the first answer'),
  decision: z
    .number()
    .nullish()
    .transform((decision) => decision ?? undefined)
    .describe('`status.decision` as the order was chosen. The order is refused if that decision has closed'),
});

const MAX_UNANSWERED = 64;

/** Feeds one seat's view to a socket, and takes its commands. */
export function serveLive(socket: WebSocket, table: Table, options: FeedOptions): void {
  const send = startHeartbeat(socket);
  const tell = (update: Update): void => send(JSON.stringify(update));
  const feed = new Feed(table, options);
  const seats = options.held.includes(options.seat) ? [...new Set([options.seat, ...options.held])] : options.held;
  const unanswered: SentOrder[] = [];
  const take = (order: SentOrder): SentOrder | undefined =>
    unanswered.includes(order) ? unanswered.splice(unanswered.indexOf(order), 1)[0] : undefined;

  tell(feed.first());
  const stopWatching = table.watch({
    seats,
    showing: options.seat,
    changed(cause) {
      // The answer rides with the change that it made, which saves the sender's socket a write.
      const answered = cause && take(cause);
      const update = answered ? { ...feed.next(), answer: answered.id ?? '' } : feed.next();
      if (update) tell(update);
    },
    refused(seat, { reason, code }) {
      if (options.seat !== COMMAND || seat === COMMAND || code === 'needs-die') return;
      // A reason may give away what the order was.
      if (table.match.mayWatch(options.held, seat)) tell({ refused: { seat, error: reason } });
    },
  });
  socket.on('close', stopWatching);

  onMessage(socket, commandSchema, (command) => {
    if (!command) return tell({ error: 'Send JSON such as {"line": "...", "id": "1"}.', code: 'unreadable' });
    const { line, id, decision } = command;
    if (unanswered.length >= MAX_UNANSWERED) {
      return tell({
        answer: id ?? '',
        error: `At most ${MAX_UNANSWERED} commands may await answers.`,
        code: 'too-many',
      });
    }
    const order = { seats, line, id, decision };
    unanswered.push(order);
    void table.submit(order).then((answer) => {
      if (!take(order)) return;
      tell({ answer: id ?? '', ...(answer.ok ? {} : { error: answer.reason, ...refusalDetails(answer) }) });
    });
  });
}
