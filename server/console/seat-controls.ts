import { EventEmitter } from 'node:events';
import type { HelmKey } from '../../firmware-protocol/index.ts';
import type { Readout } from '../engine/public/panel.ts';
import { COMMAND, TABLE, type SeatId } from '../engine/public/seat.ts';
import type { Table } from '../table/table.ts';
import type { Console } from './console.ts';
import { describeOrder } from './helm.ts';
import { Menu } from './menu.ts';
import type { Screen } from './screen.ts';

/** A longer menu is not listed, and is only stepped through. */
const MOST_LISTED = 4;
const NEWS_ENTRIES = 3;
const STEPS: Partial<Record<HelmKey, 1 | -1>> = { next: 1, previous: -1, 'warp-up': 1, 'warp-down': -1 };

interface Notice {
  text: string;
  /** Why an order was refused may tell where the ship is, so not everybody is told. */
  reason?: string;
  decision: number;
}

/** A console's keys and display, at one seat: what is picked, the orders that it gives, and how they fared. */
export class SeatControls extends EventEmitter<{ change: [] }> {
  readonly #menu = new Menu();
  #readout: Readout = { menu: [] };
  #decision: number;
  /** It shows until something else is picked, or that decision closes. */
  #notice?: Notice;

  constructor(
    private readonly table: Table,
    private readonly seat: SeatId,
    private readonly console: Console,
  ) {
    super();
    this.#decision = table.match.decision(seat);
    console.helm.clear();
  }

  /** Whether what passes to and from this console is for its Captain alone. */
  get isSecret(): boolean {
    return this.#reader === this.seat || this.#readout.sealed === true;
  }

  get screen(): Screen {
    const { place, question, menu, sealed } = this.#readout;
    const isPrivate = this.#reader === this.seat;
    const listed = menu.length <= MOST_LISTED || sealed ? menu.map(({ label }, at) => `${at + 1} ${label}`) : [];
    const hint = menu.length > listed.length && this.console.board.greeting.layout.softKeys ? ['Next for orders.'] : [];
    const told = question ? [question, ...listed] : [...listed, ...hint, ...this.#news];
    // In plain sight a sealed order is picked blind, by its number in the list, and the display does not stir.
    const isBlind = sealed && !isPrivate;
    const pick = isBlind ? undefined : this.#pick && [this.#menu.position, this.#pick].filter(Boolean).join(' ');
    const notice = this.#noticeText(isPrivate);
    return { headings: this.#headings, place, pick, paragraphs: notice ? [notice, ...told] : told, isPrivate };
  }

  /** What a page that holds these seats may say of the helm. */
  describe(held: readonly SeatId[]): string | undefined {
    const isOwnPage = held.includes(this.seat) && !held.includes(TABLE);
    if (this.isSecret && !isOwnPage) return undefined;
    if (!this.#pick) return this.#noticeText(held.includes(this.seat) || held.includes(COMMAND));
    return `Helm: ${this.#pick}.${this.console.helm.selection || this.#menu.isPointing ? ' Press Engage.' : ''}`;
  }

  /** Catches up with the game, and drops a pick that was made for a decision that has closed. */
  update(): void {
    const { match } = this.table;
    const hadPick = this.#pick !== undefined;
    const decision = match.decision(this.seat);
    const readout = match.ruleset.readout?.(this.table.view(this.#reader), this.seat) ?? { menu: [] };
    this.#readout = this.#isPlayable ? readout : { ...readout, menu: [] };
    this.#menu.offer(this.#readout.menu);
    if (decision !== this.#decision || !this.#takesOrders) this.#dropPick();
    this.#decision = decision;
    if (this.#notice?.decision !== decision) this.#notice = undefined;
    if (hadPick && !this.#pick)
      this.#setNotice('The game changed before Engage was pressed, so the helm gave no order.');
  }

  press(key: HelmKey): void {
    if (!this.#takesOrders) return;
    const picked = this.#pick;
    const line = this.#isForMenu(key) ? this.#pressMenu(key) : this.#pressHelm(key);
    if (this.#pick || key === 'cancel') this.#notice = undefined;
    if (line) void this.#submit(line, this.#readout.sealed ? 'a sealed order' : picked!);
    this.emit('change');
  }

  /** Whose view and log the console may draw on. Nobody is the Captain of a seat that the computer plays. */
  get #reader(): SeatId {
    return this.console.facesCaptain && !this.table.match.computers[this.seat] ? this.seat : TABLE;
  }

  get #isPlayable(): boolean {
    return !this.table.match.halted() && !this.table.match.computers[this.seat];
  }

  get #takesOrders(): boolean {
    return this.#isPlayable && (this.#readout.menu.length > 0 || this.table.match.awaiting().includes(this.seat));
  }

  get #pick(): string | undefined {
    const { selection } = this.console.helm;
    return selection ? describeOrder(selection) : this.#menu.pick;
  }

  get #headings(): string[] {
    const { match } = this.table;
    if (match.result) return [match.result.winners.includes(this.seat) ? 'You win!' : 'Game over'];
    if (match.paused) return ['Paused'];
    const awaited = match.awaiting();
    if (this.#isPlayable && awaited.includes(this.seat)) return ['Your turn'];
    if (this.#takesOrders) return ['Your say'];
    const [next = COMMAND] = awaited;
    return next === COMMAND ? ['Stand by'] : [`${match.label(next)} to play`, match.label(next)];
  }

  /** The newest comes first, since a small display shows the rest only later. */
  get #news(): string[] {
    const latest = this.table.match.log(this.#reader).standing.slice(-NEWS_ENTRIES);
    return latest.map(({ text }) => text).reverse();
  }

  /** With no soft keys, the answer keys point at the first four orders, and the warp keys then step on from there. */
  #isForMenu(key: HelmKey): boolean {
    if (key === 'next' || key === 'previous') return true;
    if (key.startsWith('answer')) return this.#menu.entries.length > 0;
    if (key in STEPS) return this.#menu.pick !== undefined || !this.table.match.ruleset.helm;
    return (key === 'engage' || key === 'choose') && !this.console.helm.selection;
  }

  #pressMenu(key: HelmKey): string | undefined {
    this.console.helm.clear();
    const step = STEPS[key];
    if (step) this.#menu.step(step);
    else if (key.startsWith('answer')) this.#menu.point(Number(key.at(-1)) - 1);
    else return this.#menu.choose();
    return undefined;
  }

  #pressHelm(key: HelmKey): string | undefined {
    const { ruleset } = this.table.match;
    const order = ruleset.helm && this.console.helm.press(key === 'choose' ? 'engage' : key);
    if (this.console.helm.selection || key === 'cancel') this.#menu.close();
    return order && ruleset.helm?.(order);
  }

  #dropPick(): void {
    this.console.helm.clear();
    this.#menu.close();
  }

  async #submit(line: string, picked: string): Promise<void> {
    this.#setNotice(`Helm: ${picked}. Waiting to be saved.`);
    const answer = await this.table.submit({ seats: [this.seat], line, decision: this.#decision });
    if (!answer.ok) this.#setNotice('Helm order refused.', answer.reason);
    this.emit('change');
  }

  #setNotice(text: string, reason?: string): void {
    this.#notice = { text, reason, decision: this.table.match.decision(this.seat) };
  }

  #noticeText(withReason: boolean): string | undefined {
    return this.#notice && [this.#notice.text, withReason && this.#notice.reason].filter(Boolean).join(' ');
  }
}
