/** What every seat hears of a campaign, and which of it gets the stage. */
import { counted } from '../../../common/public/words.ts';
import type { Moment } from '../../../engine/public/moment.ts';
import { tellBattle, type BattleEvent } from '../battle/events.ts';
import { playersIn } from '../battle/fight.ts';
import { fighterName } from '../battle/moments.ts';
import { tellResult } from '../duel.ts';
import type { Battle, Entry } from '../public/battle.ts';
import { AUTO_LABELS, turnName, type Chart, type Order } from '../public/campaign.ts';
import { describeOrder } from '../public/orders.ts';
import { enemyOf, ofSide, SIDE_NAMES, type Side } from '../public/ships.ts';
import type { Campaign, CampaignEvent, Feat } from './state.ts';
import { automaticSides } from './turn.ts';

export const turnEntry = ({ turn, side }: Campaign): Entry => ({
  type: 'turn',
  text: `${turnName(turn)}: ${SIDE_NAMES[side]}`,
});

function featMoment(feat: Feat, { side: seat, scene }: Campaign, chart: Chart): Moment {
  const name = `{${seat}}`;
  switch (feat) {
    case 'conquest':
      return { kind: 'prize', seat, art: 'home', title: `${name} takes ${chart.name(scene!)}` };
    case 'yard':
      return { kind: 'news', seat, art: 'yard', title: `${name} opens a shipyard` };
    case 'convoy':
      return { kind: 'strike', seat, art: 'convoy', title: `${name} stops a convoy` };
    case 'shutdown':
      return { kind: 'upset', seat: enemyOf(seat), art: 'yard', title: `${name} shuts down an enemy shipyard` };
    case 'artifact':
      return { kind: 'prize', seat, art: 'artifact', title: `${name} has the artifact`, detail: 'Now fly it home!' };
    case 'artifact-seized':
      return { kind: 'upset', art: 'artifact', title: 'The artifact changes hands' };
    case 'artifact-adrift':
      return { kind: 'upset', art: 'artifact', title: 'The artifact drifts free', detail: 'Its ship is gone.' };
  }
}

function jumpMoment(orders: readonly Order[], seat: Side, chart: Chart): Moment | undefined {
  const goals = [...new Set(orders.flatMap(({ to }) => to ?? []))];
  if (goals.length === 0) return undefined;
  const what = goals.length === 1 ? `jumps to ${chart.name(goals[0]!)}` : `moves ${goals.length} fleets`;
  return { kind: 'news', seat, art: 'jump', inScene: true, title: `{${seat}} ${what}` };
}

/** Whether a person gives the orders for this battle. The others pass in one moment, so that nobody waits for them. */
function isFoughtByHand(state: Campaign, battle: Battle): boolean {
  const automatic = [...automaticSides(state, battle), ...battle.delegated];
  return playersIn(battle).some((side) => !automatic.includes(side) && (state.terms.solo ?? side) === side);
}

function joinedMoment(battle: Battle, seat: Side, where: string): Moment {
  const title = `Battle at ${where}`;
  const sizes = [seat, enemyOf(seat)].map((side) => ofSide(battle.ships, side).length);
  if (battle.kind === 'convoy') return { kind: 'contact', seat, art: 'convoy', title: `{${seat}} attacks a convoy` };
  return { kind: 'attack', seat, art: 'fleet', title, detail: `${counted(sizes[0]!, 'ship')} against ${sizes[1]}` };
}

function tellOfBattle(event: BattleEvent, state: Campaign): Entry[] {
  const battle = state.battle!;
  const byHand = isFoughtByHand(state, battle);
  const entries = tellBattle(event, battle, byHand);
  if (event.type === 'battle-joined' && byHand)
    return [{ ...entries[0]!, moment: joinedMoment(battle, state.side, event.where!) }];
  if (event.type !== 'battle-ended' || !event.winner || byHand) return entries;
  const { winner: seat } = event;
  const title = `${fighterName(battle, seat)} wins a battle`;
  return [{ ...entries[0]!, moment: { kind: 'strike', seat, art: 'wreck', title } }];
}

export function tell(event: CampaignEvent, state: Campaign, chart: Chart): Entry[] {
  switch (event.type) {
    case 'ended':
      return tellResult(event);
    case 'turn-began':
      return [turnEntry(state)];
    case 'ordered': {
      const orders = event.orders.map((order) => describeOrder(chart, order)).join('; ');
      const moment = jumpMoment(event.orders, state.side, chart);
      return [{ type: 'orders', text: `Orders: ${orders || 'carry on'}.`, moment }];
    }
    case 'convoy-sighted':
      return [{ type: 'news', text: `The convoy has five freighters and ${counted(event.escorts, 'escort')}.` }];
    case 'changed':
      return event.news.map((text, index) => ({
        type: 'news',
        text,
        ...(event.feat && index === 0 && { moment: featMoment(event.feat, state, chart) }),
      }));
    case 'auto-set': {
      const text = `The computer now resolves ${AUTO_LABELS[event.setting]} for the ${SIDE_NAMES[event.side]} side.`;
      return [{ type: 'news', text }];
    }
    case 'scene-opened':
    case 'scene-closed':
      return [];
    default:
      return tellOfBattle(event, state);
  }
}
