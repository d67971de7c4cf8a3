import type { Tallies } from '../../../engine/ruleset.ts';
import { evolveBattle, type BattleEvent } from '../battle/events.ts';
import { playersIn } from '../battle/fight.ts';
import { countBattle, type Terms } from '../battle/terms.ts';
import type { Ended, Run } from '../duel.ts';
import { nextStep } from '../public/battle.ts';
import type { AutoSetting, CampaignView, FleetShip, Order, Place, Work, Yard } from '../public/campaign.ts';
import { applyOrders, atRest } from '../public/orders.ts';
import { initial, type Side } from '../public/ships.ts';
import type { Variant } from './variant.ts';

export interface Campaign<Front = unknown> extends Omit<CampaignView<Front>, 'awaiting' | 'advice' | 'careers'> {
  terms: Terms;
  /** The last number given out after each prefix (`K`, `KY`), so that no name is used twice. */
  serials: Record<string, number>;
  /** The places still to be checked for contact in this turn. Absent until the orders are given. */
  pending?: Place[];
  tallies: Record<Side, Tallies>;
}

export type Feat = 'conquest' | 'yard' | 'convoy' | 'shutdown' | 'artifact' | 'artifact-seized' | 'artifact-adrift';

/** What some step of a turn came to. Ships and yards replace those of the same name, or are added. */
export interface Change<Front = unknown> {
  news: string[];
  /** The first of the news deserves a moment. */
  feat?: Feat;
  ships?: FleetShip[];
  yards?: Yard[];
  gone?: string[];
  works?: Work[];
  front?: Front;
}

export type CampaignEvent<Front = unknown> =
  | BattleEvent
  | Ended
  | { type: 'auto-set'; side: Side; setting: AutoSetting }
  | { type: 'ordered'; orders: Order[]; pending: Place[] }
  | { type: 'scene-opened'; at: Place }
  | { type: 'convoy-sighted'; escorts: number }
  | { type: 'scene-closed' }
  | ({ type: 'changed' } & Change<Front>)
  | { type: 'turn-began'; turn: number; side: Side };

export interface CampaignRun<Front = unknown> extends Run<Campaign<Front>, CampaignEvent<Front>> {
  readonly variant: Variant<Front>;
}

export function awaiting(state: Campaign): Side[] {
  if (state.result) return [];
  return [(state.battle && nextStep(state.battle)?.side) ?? state.side];
}

export const prefixOf = (side: Side, kind: 'ship' | 'yard'): string => initial(side) + (kind === 'yard' ? 'Y' : '');

/** Names the next new ship or yard. */
export function nextId({ serials }: Pick<Campaign, 'serials'>, side: Side, kind: 'ship' | 'yard'): string {
  const prefix = prefixOf(side, kind);
  return `${prefix}${(serials[prefix] ?? 0) + 1}`;
}

export function noteSerials(before: Campaign['serials'], units: readonly { id: string }[]): Campaign['serials'] {
  const serials = { ...before };
  for (const { id } of units) {
    const prefix = id.replace(/\d+$/, '');
    serials[prefix] = Math.max(serials[prefix] ?? 0, Number(id.slice(prefix.length)));
  }
  return serials;
}

function merged<Unit extends { id: string }>(units: Unit[], changed: Unit[] = [], gone: string[] = []): Unit[] {
  if (changed.length + gone.length === 0) return units;
  const byId = new Map([...units, ...changed].map((unit) => [unit.id, unit]));
  for (const id of gone) byId.delete(id);
  return [...byId.values()];
}

const changed = <Front>(state: Campaign<Front>, change: Change<Front>): Campaign<Front> => ({
  ...state,
  ships: merged(state.ships, change.ships, change.gone),
  yards: merged(state.yards, change.yards, change.gone),
  works: change.works ?? state.works,
  front: change.front ?? state.front,
  serials: noteSerials(state.serials, [...(change.ships ?? []), ...(change.yards ?? [])]),
});

function settled(ship: FleetShip): FleetShip {
  if (ship.task === 'search') return atRest(ship);
  return ship.from ? { ...atRest(ship), task: ship.task } : ship;
}

export function evolve<Front>(state: Campaign<Front>, event: CampaignEvent<Front>): Campaign<Front> {
  switch (event.type) {
    case 'ended':
      return { ...state, result: event.result };
    case 'auto-set':
      return { ...state, auto: { ...state.auto, [event.side]: event.setting } };
    case 'ordered':
      return { ...applyOrders(state, event.orders), pending: event.pending };
    case 'scene-opened':
      return { ...state, scene: event.at, pending: state.pending?.filter((at) => at !== event.at) };
    case 'convoy-sighted':
      return { ...state, escorts: event.escorts };
    case 'scene-closed':
      return { ...state, scene: undefined, escorts: undefined, battle: undefined };
    case 'changed':
      return changed(state, event);
    case 'turn-began':
      return { ...state, turn: event.turn, side: event.side, pending: undefined, ships: state.ships.map(settled) };
    default: {
      const battle = evolveBattle(state.battle, event);
      const tallies = battle.over ? countBattle(state.tallies, playersIn(battle), state.terms) : state.tallies;
      return { ...state, battle, tallies, escorts: undefined };
    }
  }
}

export function report<Front>(run: CampaignRun<Front>, change: Change<Front>): void {
  run.emit({ type: 'changed', ...change });
}
