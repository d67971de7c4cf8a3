import { COMMAND, type SeatId } from '../../../server/engine/public/seat.ts';
import { boardOf, type Board } from '../../../server/games/exploration/public/board.ts';
import type { Query } from '../../../server/games/exploration/public/classified.ts';
import type { Entry } from '../../../server/games/exploration/public/entry.ts';
import type { View } from '../../../server/games/exploration/public/view.ts';
import type { LiveTable } from '../../shell/live-table.svelte.ts';

export type Answer = Extract<Entry, { type: 'answer' }>;

/** A live table as one seat of an exploration game knows it. */
export class Game {
  readonly id: string;
  readonly seat: SeatId;
  readonly isCommand: boolean;
  readonly board: Board;
  /** The game's own entries, without the table's notices. */
  readonly entries: Entry[];
  /** The classified question that is being chosen, on the chart or from the menu. */
  query = $state.raw<Query>();

  constructor(readonly table: LiveTable<View, Entry>) {
    this.id = table.id;
    this.seat = table.seat;
    this.isCommand = table.seat === COMMAND;
    this.board = boardOf(table.view.board);
    this.entries = $derived(table.log.filter((entry) => entry.type !== 'notice' && entry.type !== 'undone'));
  }

  get view(): View {
    return this.table.view;
  }

  send(line: string): Promise<boolean> {
    return this.table.send(line);
  }
}
