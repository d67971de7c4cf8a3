import { randomBytes } from 'node:crypto';
import isEqual from 'fast-deep-equal';
import { COMMAND, type Action, type SeatId } from '../engine/public/seat.ts';
import type { Table } from '../table/table.ts';
import type { Introduction, Status, Update } from './public/messages.ts';

/** A backup can be restored only between two runs, so within one a seat's log only grows. */
const RUN = randomBytes(4).toString('hex');

export function introduce({ id, match }: Table, seat: SeatId, held: SeatId[]): Introduction {
  const { ruleset, opened, players } = match;
  const { title, panelLabels } = ruleset;
  return {
    table: id,
    game: ruleset.id,
    title,
    seat,
    held,
    players,
    names: opened.names,
    realDice: opened.realDice,
    undoBarred: match.undoBarred,
    exhibition: opened.exhibition,
    panelLabels,
    run: RUN,
  };
}

export function statusOf({ match, time, audience }: Table, seat: SeatId, held: readonly SeatId[]): Status {
  const left = time.deadlines.map(({ key, dueMs }) => [key, Math.max(0, dueMs - time.elapsedMs)] as const);
  return {
    awaited: match.awaiting().filter((awaited) => held.includes(awaited)),
    decision: match.decision(held.includes(seat) ? seat : COMMAND),
    result: match.result ?? null,
    paused: match.paused,
    computers: match.computers,
    undoAgreed: match.undoAgreed,
    undoing: match.undoAgreed.length > 0 ? match.undoing(seat) : '',
    clocks: Object.fromEntries(left),
    audience: audience?.summary,
  };
}

export interface FeedOptions {
  seat: SeatId;
  held: SeatId[];
  actions: boolean;
  /** How many entries of the log the client has, and the run of the bridge that it got them from. */
  from: number;
  run?: string;
}

type Fields = Record<string, unknown>;

function changedFields(before: object, after: object): Fields | undefined {
  let changed: Fields | undefined;
  for (const key in after) {
    const value = (after as Fields)[key];
    if (value !== undefined && !isEqual(value, (before as Fields)[key])) (changed ??= {})[key] = value;
  }
  return changed;
}

const goneFields = (before: object, after: object): string[] =>
  Object.keys(before).filter((key) => (before as Fields)[key] !== undefined && (after as Fields)[key] === undefined);

/** What one socket is sent of one seat: everything at first, then only what changed. */
export class Feed {
  #cursor = 0;
  #sent: { view: object; status: Partial<Status>; actions?: Action[]; timing?: string } = { view: {}, status: {} };

  constructor(
    private readonly table: Table,
    private readonly options: FeedOptions,
  ) {}

  first(): Update {
    const { seat, held, from, run = RUN } = this.options;
    const rewound = run !== RUN || from > this.table.match.log(seat).entries.length;
    this.#cursor = rewound ? 0 : from;
    return { hello: introduce(this.table, seat, held), ...(rewound && { rewound }), log: [], ...this.next() };
  }

  /** Nothing at all when nothing changed for this seat: even an empty message would betray another's secret order. */
  next(): Update | undefined {
    const { match, time } = this.table;
    const { seat, held } = this.options;
    const sent = this.#sent;
    const view = this.table.view(seat);
    const status = statusOf(this.table, seat, held);
    const actions = this.options.actions ? match.actions(seat) : undefined;
    // Time that has merely passed is no change, or every secret order would send the clocks to everybody.
    const timing = time.deadlines.map(({ key, dueMs }) => `${key} ${dueMs} ${status.paused}`).join();
    if (timing === sent.timing) status.clocks = sent.status.clocks!;
    this.#sent = { view, status, actions, timing };

    const update: Update = {};
    const [viewFields, gone] = [changedFields(sent.view, view), goneFields(sent.view, view)];
    const statusFields = changedFields(sent.status, status);
    const { entries } = match.log(seat);
    if (viewFields) update.view = viewFields;
    if (gone.length > 0) update.gone = gone;
    if (statusFields) update.status = statusFields;
    if (entries.length > this.#cursor) update.log = entries.slice(this.#cursor);
    if (!isEqual(actions, sent.actions)) update.actions = actions;
    this.#cursor = entries.length;
    return Object.keys(update).length > 0 ? update : undefined;
  }
}
