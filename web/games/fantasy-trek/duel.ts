import { listed } from '../../../server/common/public/words.ts';
import { spokenBy } from '../../../server/engine/public/line.ts';
import { COMMAND } from '../../../server/engine/public/seat.ts';
import { nextStep, type Battle, type Entry } from '../../../server/games/fantasy-trek/public/battle.ts';
import { type Side } from '../../../server/games/fantasy-trek/public/ships.ts';
import type { LiveTable } from '../../shell/live-table.svelte.ts';

export type Duel<View = object> = LiveTable<View & { awaiting: Side[] }, Entry>;

/** The side that this page can give the next order for. Command stands in for any person. */
export const actingSide = ({ view, seat, status }: Duel): Side | undefined =>
  status.result ? undefined : view.awaiting.find((side) => !status.computers[side] && [side, COMMAND].includes(seat));

export const sendFor = (table: Duel, side: Side, line: string): Promise<boolean> => table.send(spokenBy(side, line));

/** Says who is to do `what`. */
export function prompt(table: Duel, what: string): string {
  const { awaiting } = table.view;
  if (awaiting.some((side) => side === table.seat)) return `Your move: ${what}`;
  return `${listed(awaiting.map((side) => table.name(side)))} to ${what}`;
}

export const battlePrompt = (table: Duel, battle: Battle): string =>
  prompt(table, nextStep(battle)?.need === 'roll' ? 'roll the dice' : 'choose guns or shields');
