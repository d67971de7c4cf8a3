import { UNDO_BARRED } from './announcements.ts';
import { readTypedDice, type TypedDice } from './dice.ts';
import type { Housekeeping, JournalEntry, UndoEntry } from './journal.ts';
import type { Match } from './match.ts';
import { MAX_UNDO_STEPS } from '../common/public/limits.ts';
import type { Line } from './public/line.ts';
import { accept, refuse, type Outcome } from '../common/public/outcome.ts';
import { COMMAND, TABLE, type SeatId } from './public/seat.ts';

const HOUSEKEEPING = new Map<string, 'paused' | 'resumed' | 'ended'>([
  ['pause', 'paused'],
  ['resume', 'resumed'],
  ['end-table', 'ended'],
]);

const MOVED_ON = refuse('moved-on', 'The game had moved on before that order arrived, so it did not count.');

export function decideHousekeeping(match: Match, entry: Housekeeping): Outcome<Housekeeping> {
  if (match.result) return refuse('over', 'The game is over.');
  if (entry.kind === 'paused' && match.paused) return refuse('paused', 'The table is already paused.');
  if (entry.kind === 'resumed' && !match.paused) return refuse('not-paused', 'The table is not paused.');
  return accept(entry);
}

function decideUndo(match: Match, seat: SeatId, isCommand: boolean, declines: boolean): Outcome<UndoEntry> {
  const halted = match.halted();
  if (halted) return halted;
  if (match.undoBarred) return refuse('no-undo', UNDO_BARRED);
  if (declines) {
    return match.undoAgreed.length > 0 ? accept({ kind: 'undo-declined' }) : refuse('no-undo', 'Nobody has asked.');
  }
  if (!isCommand && !match.computers[COMMAND]) return refuse('forbidden', 'Only Command can take an order back.');
  const { undo, undoAgreed } = match;
  if (!undo) return refuse('no-undo', `Nothing is left to undo. Undo goes back ${MAX_UNDO_STEPS} orders at most.`);

  // Each seat agrees for itself, even where one device holds them all.
  const people = match.players.map(({ id }) => id).filter((id) => !match.computers[id]);
  const seats = people.filter((person) => person === seat || undoAgreed.includes(person));
  if (isCommand || seats.length === people.length) return accept(undo);
  if (seats.every((person) => undoAgreed.includes(person)))
    return refuse('no-undo', 'The other players have yet to agree.');
  return accept({ kind: 'undo-agreed', seats });
}

/** Takes apart a line such as `klingon: roll dice 4 2`. */
function readOrder(line: Line): { seat?: SeatId; line: Line; dice?: TypedDice } {
  const { words, typed } = line;
  const seat = words[0]?.endsWith(':') ? words[0].slice(0, -1) : undefined;
  const from = seat === undefined ? 0 : 1;
  const diceAt = words.lastIndexOf('dice');
  const dice = diceAt > from ? readTypedDice(words.slice(diceAt + 1)) : undefined;
  if (seat === undefined && !dice) return { line };
  const to = dice ? diceAt : words.length;
  return { seat, dice, line: { number: line.number, words: words.slice(from, to), typed: typed.slice(from, to) } };
}

/**
 * What a line would add to the journal. It speaks for the first of the `held` seats unless it names another.
 * `decision` is the one that its sender was looking at, if the sender says.
 */
export function decideLine(
  match: Match,
  held: readonly SeatId[],
  whole: Line,
  decision?: number,
): Outcome<JournalEntry> {
  const { seat = held.find((mine) => mine !== TABLE), line, dice } = readOrder(whole);
  const isCommand = held.includes(COMMAND);
  if (seat === undefined || seat === TABLE) return refuse('forbidden', 'The table display gives no orders.');
  if (!match.seats.includes(seat)) return refuse('unknown-seat', `This game has no seat "${seat}".`);
  if (!isCommand && !held.includes(seat)) return refuse('forbidden', 'You can give orders for your own seat only.');

  const [first, second] = line.words;
  if (first === undefined) return refuse('unreadable', 'The line is empty.');
  const kind = HOUSEKEEPING.get(first);
  if (kind) return isCommand ? decideHousekeeping(match, { kind }) : refuse('forbidden', 'Only Command can do that.');
  if (first === 'show-seat') {
    const text = `${match.label(seat)}'s page was opened out of turn on the shared device.`;
    return decideHousekeeping(match, { kind: 'notice', text });
  }

  if (decision !== undefined && decision !== match.decision(held.includes(seat) ? seat : COMMAND))
    return match.halted() ?? MOVED_ON;
  if (first === 'undo' && (second === undefined || second === 'no'))
    return decideUndo(match, seat, isCommand, second === 'no');
  if (!isCommand && match.computers[seat]) return refuse('forbidden', 'The computer is playing this seat.');
  if (dice && !isCommand && !match.opened.realDice)
    return refuse('forbidden', 'At this table the bridge rolls your dice.');
  const command = match.ruleset.parse(line);
  return command.ok ? match.decide(seat, command.value, 'person', dice) : command;
}
