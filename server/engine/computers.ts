import { Chance } from './chance.ts';
import type { Match } from './match.ts';
import { isUndone, type LogEntry } from './public/log.ts';
import type { SeatId } from './public/seat.ts';
import type { Bot } from './ruleset.ts';

interface Seated {
  level: string;
  bot: Bot<object, LogEntry, unknown>;
  /** How many of its seat's entries the bot has heard. */
  heard: number;
}

export interface ComputerMove {
  seat: SeatId;
  command: unknown;
}

/** A match's computer players. Each knows only its own seat's view and log. */
export class Computers {
  readonly #match: Match;
  readonly #seated = new Map<SeatId, Seated>();

  constructor(match: Match) {
    this.#match = match;
  }

  /** The move of the first computer seat that the game is waiting for. */
  next(): ComputerMove | undefined {
    const match = this.#match;
    const seat = match.awaiting().find((awaited) => match.computers[awaited] !== undefined);
    if (seat === undefined || !match.ruleset.bot) return undefined;
    const level = match.computers[seat]!;
    const view = match.view(seat);
    const { entries, standing } = match.log(seat);

    // A bot cannot forget, so after an undo a new one hears all that still stands.
    const known = this.#seated.get(seat);
    const isCurrent = known?.level === level && !entries.slice(known.heard).some(isUndone);
    const bot = isCurrent ? known.bot : match.ruleset.bot(seat, level, view);
    for (const entry of isCurrent ? entries.slice(known.heard) : standing)
      if (entry.type !== 'notice' && entry.type !== 'undone') bot.hear?.(entry);
    this.#seated.set(seat, { level, bot, heard: entries.length });

    const chance = new Chance(`${match.opened.seed}/${seat}/${match.version}`);
    return { seat, command: bot.act(view, chance) };
  }
}
