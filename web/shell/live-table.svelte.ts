import type { Introduction, Status, Update } from '../../server/api/public/messages.ts';
import { addStanding, isUndone, type LogEntry, type TableEntry } from '../../server/engine/public/log.ts';
import { COMMAND, type Action, type SeatId } from '../../server/engine/public/seat.ts';
import { api, ApiError, request } from './api.ts';
import { noteSent } from './double-taps.ts';
import { Outbox } from './outbox.svelte.ts';
import { RejoiningSocket } from './socket.ts';
import { show } from './toasts.svelte.ts';

export interface DieRequest {
  prompt: string;
  sides: number;
  /** The symbol on each side, for a die that has no numbers. */
  symbols?: readonly string[];
  /** A face; `auto` leaves the rest to the bridge, and `cancel` drops the order. */
  answer: (face: number | 'auto' | 'cancel') => void;
}

/** One seat of a running table, kept up to date. A game's page is shown once `hello`, `view` and `status` are there. */
export class LiveTable<View extends object = object, Entry extends LogEntry = LogEntry> {
  hello = $state.raw<Introduction>(undefined as never);
  /** A top-level field keeps its identity until it changes. */
  view = $state.raw<View>(undefined as never);
  /** The entries that still stand. It only grows, except when `undos` goes up. */
  log = $state.raw<(Entry | TableEntry)[]>([]);
  undos = $state(0);
  status = $state.raw<Status>(undefined as never);
  /** When each of the game's deadlines falls due, by `performance.now()`. */
  dueAt = $state.raw<Record<string, number>>({});
  /** Empty until `wantActions` is called. */
  actions = $state.raw<Action[]>([]);
  /** The link has stopped working. */
  lockedOut = $state(false);
  /** Why the bridge will not serve a page at this address, as behind a proxy that it was not told of. */
  wrongAddress = $state('');
  /** Whether the page asks for each die in place of letting the bridge roll. */
  rollsRealDice = $state(false);
  dieRequest = $state.raw<DieRequest>();
  /** The names that walk-ups gave. A station knows them and the game does not, so its pages set them. */
  guestNames = $state.raw<Record<SeatId, string | undefined>>({});

  readonly #socket: RejoiningSocket<Update>;
  readonly #outbox: Outbox;
  #listeners: ((entry: LogEntry) => void)[] = [];
  #cursor = 0;
  #run: string | undefined;
  #wantsActions = false;

  constructor(
    readonly id: string,
    readonly token: string,
    seat?: SeatId,
  ) {
    this.#socket = new RejoiningSocket({
      path: () => {
        const query = { from: this.#cursor, run: this.#run, actions: this.#wantsActions, seat };
        const given = Object.entries(query).filter(([, value]) => value !== undefined);
        return `tables/${id}/live?${given.map((field) => field.join('=')).join('&')}`;
      },
      key: token,
      onmessage: (update) => this.#absorb(update),
      onopen: () => this.#outbox.resend(),
      ondrop: () => void this.#checkLink(),
    });
    this.#outbox = new Outbox(this.#socket);
  }

  get seat(): SeatId {
    return this.hello.seat;
  }

  /** An order is on its way. */
  get busy(): boolean {
    return this.#outbox.busy;
  }

  /**
   * Resolves to whether the order was accepted, once the view shows it. A refusal is shown for you.
   * A line for another of this device's seats has no `decision`, since this page does not know that seat's.
   */
  async send(line: string, decision: number | null = this.status.decision): Promise<boolean> {
    const faces: number[] = [];
    for (let asks = this.rollsRealDice; ;) {
      noteSent();
      const dice = asks ? [...faces, '?'] : faces;
      const order = dice.length > 0 ? `${line} dice ${dice.join(' ')}` : line;
      const { error, sides, faces: symbols } = await this.#outbox.send(order, decision);
      if (!error) return true;
      if (!sides) {
        show(error, 'problem');
        return false;
      }
      const face = await new Promise<number | 'auto' | 'cancel'>(
        (answer) => (this.dieRequest = { prompt: error, sides, symbols, answer }),
      );
      this.dieRequest = undefined;
      if (face === 'cancel') return false;
      if (face === 'auto') asks = false;
      else faces.push(face);
    }
  }

  /** Calls back for each entry that arrives from now on, but not for those caught up on. Returns a way to stop. */
  onEntry(listener: (entry: Entry | TableEntry) => void): () => void {
    this.#listeners = [...this.#listeners, listener as (entry: LogEntry) => void];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  wantActions(): void {
    if (this.#wantsActions) return;
    this.#wantsActions = true;
    this.#socket.rejoin();
  }

  /** Command may read it at any time; the others once the game is over. */
  async record(): Promise<string> {
    return (await request(`tables/${this.id}/record`, { key: this.token })).text();
  }

  label(seat: SeatId): string {
    const player = this.hello.players.find(({ id }) => id === seat);
    return player?.label ?? (seat === COMMAND ? 'Command' : 'Table display');
  }

  /** What the room calls a player: their own name, or else their seat's. */
  name(seat: SeatId): string {
    return this.guestNames[seat] ?? this.hello.names[seat] ?? this.label(seat);
  }

  close(): void {
    this.#socket.close();
    this.#outbox.abandon();
  }

  #absorb(update: Update): void {
    const { hello, view, gone = [], status, log, actions, refused } = update;
    if (view || gone.length > 0 || hello) {
      const fields: Record<string, unknown> = { ...(hello ? {} : this.view), ...view };
      for (const key of gone) delete fields[key];
      this.view = fields as View;
    }
    if (status) this.status = { ...this.status, ...status };
    // After a pause the time left is the same, and so is not sent again, but it falls due later.
    if (status?.clocks || status?.paused === false) {
      const left = Object.entries(this.status.clocks);
      this.dueAt = Object.fromEntries(left.map(([key, ms]) => [key, performance.now() + ms]));
    }
    if (actions) this.actions = actions;
    if (update.rewound) this.#forgetLog();
    if (log?.length) this.#append(log as (Entry | TableEntry)[], !hello);
    if (hello && !this.hello) this.rollsRealDice = hello.realDice;
    this.hello ??= hello!;
    this.#run = hello?.run ?? this.#run;
    if (refused) show(`${this.label(refused.seat)} was refused: ${refused.error}`);
    this.#outbox.settle(update);
  }

  #forgetLog(): void {
    this.log = [];
    this.#cursor = 0;
    this.undos++;
  }

  #append(entries: (Entry | TableEntry)[], fresh: boolean): void {
    const standing = [...this.log];
    for (const entry of entries) addStanding(standing, entry);
    this.#cursor += entries.length;
    this.undos += entries.filter(isUndone).length;
    this.log = standing;
    if (fresh) for (const entry of entries) for (const listener of this.#listeners) listener(entry);
  }

  /** A browser never says why a socket failed, so ask over HTTP whether the link is still good. */
  async #checkLink(): Promise<void> {
    try {
      await api(`tables/${this.id}/view?from=${Number.MAX_SAFE_INTEGER}`, { key: this.token });
    } catch (error) {
      if (error instanceof ApiError && error.status === 421) this.wrongAddress = error.message;
      if (!(error instanceof ApiError) || ![401, 403, 404].includes(error.status)) return;
      this.lockedOut = true;
      this.close();
    }
  }
}
