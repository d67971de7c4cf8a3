import type { Clock } from '../common/clock.ts';
import { accept, refuse, type Outcome } from '../common/public/outcome.ts';
import { COMMAND, type SeatId } from '../engine/public/seat.ts';
import type { Table } from '../table/table.ts';
import { filledHoles } from './public/holes.ts';
import type { ConsoleInput, ConsoleView } from './public/views.ts';
import type { DocumentCache } from '../store/document-cache.ts';
import { SeatBinding, type Occupant } from './seat-binding.ts';

/** A page that draws a table's consoles. */
export interface Viewer {
  /** The seats that its token holds. */
  held: readonly SeatId[];
  /** Draws just this seat's console. */
  only?: SeatId;
  /** It also draws the display of a simulated console, and plays its sounds. */
  whole?: boolean;
  /** Given every console at first, and then each that changes. */
  send(consoles: ConsoleView[]): void;
}

export interface Viewing {
  work(input: ConsoleInput): Outcome<undefined>;
  stop(): void;
}

export type Occupants = Map<SeatId, Occupant>;

/** For each seat of a running game whose pegs are moved by hand on screen, the holes that have one. */
export type SavedPegs = Record<SeatId, number[]>;

/** However fast pegs are clicked, a table's are written no more often than this. */
const SAVE_PEGS_MS = 250;

export const consoleSeats = ({ match }: Table): SeatId[] =>
  match.ruleset.panel ? match.players.map((player) => player.id) : [];

const mayWork = ({ held }: Viewer, seat: SeatId): boolean => held.includes(seat) || held.includes(COMMAND);
const draws = ({ only }: Viewer, seat: SeatId): boolean => only === undefined || only === seat;

/** The consoles of one table, and the pages that show them. It exists only while the table has either. */
export class TableConsoles {
  readonly bindings = new Map<SeatId, SeatBinding>();
  /** For each viewer, what it was last sent of each seat. */
  readonly #viewers = new Map<Viewer, Map<SeatId, string>>();
  readonly #stopWatching: () => void;
  #cancelSave?: () => void;
  #publishing = false;

  constructor(
    readonly table: Table,
    private readonly savedPegs: DocumentCache<SavedPegs>,
    private readonly clock: Clock,
  ) {
    const saved = savedPegs.get(table.id);
    for (const seat of consoleSeats(table)) {
      const binding = new SeatBinding(table, seat, saved?.[seat], clock).on('change', () => this.#publishSoon());
      this.bindings.set(seat, binding);
    }
    this.#stopWatching = table.watch({ changed: () => this.bindings.forEach((binding) => binding.tableChanged()) });
  }

  get inUse(): boolean {
    return this.#viewers.size > 0 || [...this.bindings.values()].some((binding) => binding.real);
  }

  seat(occupants: Occupants | undefined): void {
    for (const [seat, binding] of this.bindings) binding.setOccupant(occupants?.get(seat));
  }

  addViewer(viewer: Viewer): void {
    this.#viewers.set(viewer, new Map());
    this.#viewersChanged();
  }

  removeViewer(viewer: Viewer): void {
    this.#viewers.delete(viewer);
    this.#viewersChanged();
  }

  work(viewer: Viewer, input: ConsoleInput): Outcome<undefined> {
    if (!mayWork(viewer, input.seat))
      return refuse('forbidden', "Only Command and its own Captain may move a console's pegs or press its keys.");
    if (!this.bindings.get(input.seat)?.work(input))
      return refuse('not-simulated', "Only a simulated console's pegs can be moved from a page.");
    if (!('key' in input)) this.#cancelSave ??= this.clock.after(SAVE_PEGS_MS, () => this.#savePegs());
    return accept(undefined);
  }

  close(): void {
    this.#stopWatching();
    this.#viewers.clear();
    this.#viewersChanged();
    this.seat(undefined);
    this.#savePegs();
  }

  #savePegs(): void {
    this.#cancelSave?.();
    this.#cancelSave = undefined;
    const pegged = [...this.bindings.values()].filter(({ byHand }) => byHand);
    if (this.table.match.result || pegged.length === 0) return this.savedPegs.delete(this.table.id);
    this.savedPegs.set(this.table.id, Object.fromEntries(pegged.map(({ seat, pegs }) => [seat, filledHoles(pegs)])));
  }

  #viewersChanged(): void {
    const viewers = [...this.#viewers.keys()];
    for (const [seat, binding] of this.bindings) binding.setWatched(viewers.some((viewer) => draws(viewer, seat)));
  }

  /** One change of the game ripples through link and board; viewers get only where it comes to rest. */
  #publishSoon(): void {
    if (this.#publishing || this.#viewers.size === 0) return;
    this.#publishing = true;
    setImmediate(() => {
      this.#publishing = false;
      for (const [viewer, sent] of this.#viewers) this.#publish(viewer, sent);
    });
  }

  #publish(viewer: Viewer, sent: Map<SeatId, string>): void {
    const changed: ConsoleView[] = [];
    for (const [seat, binding] of this.bindings) {
      if (!draws(viewer, seat)) continue;
      const view = binding.view(viewer.held, viewer.whole === true);
      const text = JSON.stringify(view);
      if (text !== sent.get(seat)) changed.push(view);
      sent.set(seat, text);
    }
    if (changed.length > 0) viewer.send(changed);
  }
}
