import type { Board, Cell } from '../../../../server/games/exploration/public/board.ts';
import type { Entry } from '../../../../server/games/exploration/public/entry.ts';
import { Knowledge } from '../../../../server/games/exploration/public/knowledge.ts';
import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
import type { Scene, Token } from '../chart/scene.ts';

// Until the Borg has been sensed it could be nearly anywhere, which is not worth drawing.
const MOST_BORG_CELLS = 36;
const MOST_BORG_SHARE = 0.1;

const atMost = (most: number, cells: Cell[]): Cell[] => (cells.length <= most ? cells : []);

/** What a Captain's sensors imply, as shades and tokens for their chart. */
export const deducedScene = (board: Board, known: Knowledge): Scene => ({
  shades: {
    swept: board.cells.filter((cell) => known.isSwept(cell)),
    planet: [...new Set(known.leads('planet').flat())],
    flux: [...new Set([...known.leads('flux').flat(), ...known.fluxes.flatMap(({ entrances }) => entrances)])],
    borg: atMost(Math.min(MOST_BORG_CELLS, board.cells.length * MOST_BORG_SHARE), known.borgCells()),
  },
  tokens: known.fluxes.flatMap(({ entrances, exit }, index): Token[] => [
    ...atMost(1, entrances).map((cell): Token => ({ kind: 'flux', cell, label: String(index + 1) })),
    { kind: 'exit', cell: exit, label: String(index + 1) },
  ]),
});

/** Keeps what a Captain can work out in step with their log, hearing each entry once unless there is an undo. */
export class Deductions {
  #knowledge: Knowledge;
  #heard: Entry[] = [];

  constructor(
    readonly board: Board,
    readonly captain: Captain,
  ) {
    this.#knowledge = new Knowledge(board, captain);
  }

  /** It answers with the same object until an undo, so a page must wrap it to notice a change. */
  after(entries: readonly Entry[]): Knowledge {
    if (entries[this.#heard.length - 1] !== this.#heard.at(-1)) {
      this.#knowledge = new Knowledge(this.board, this.captain);
      this.#heard = [];
    }
    for (const entry of entries.slice(this.#heard.length)) {
      this.#knowledge.hear(entry);
      this.#heard.push(entry);
    }
    return this.#knowledge;
  }
}
