import { refuse, type Refusal } from '../../../common/public/outcome.ts';
import { COMMAND, type Action } from '../../../engine/public/seat.ts';
import type { Ruleset } from '../../../engine/ruleset.ts';
import { battleActions, battleQuestion, menuOf, obeyInBattle } from '../battle/commands.ts';
import { termsLines } from '../battle/terms.ts';
import * as duel from '../duel.ts';
import type { Entry } from '../public/battle.ts';
import { brokenRule } from '../public/broken-rule.ts';
import { isWorking, type CampaignView } from '../public/campaign.ts';
import { careersOf } from '../public/experience.ts';
import { ordersFault } from '../public/orders.ts';
import { bySide, ofSide, SIDE_NAMES, type Side } from '../public/ships.ts';
import { formatCampaignCommand, parseCampaignCommand, type CampaignCommand } from './lines.ts';
import { setup, setupLines, type Opening } from './setup.ts';
import { awaiting, evolve, noteSerials, report, type Campaign, type CampaignEvent, type CampaignRun } from './state.ts';
import { tell, turnEntry } from './tell.ts';
import { playOn, engageConvoy, giveOrders } from './turn.ts';
import type { Variant } from './variant.ts';

const TURN_PACE_MS = 700;
const VOLLEY_PACE_MS = 250;

export interface CampaignGame<Front> {
  opening: Opening<Front>;
  state: Campaign<Front>;
  command: CampaignCommand;
  event: CampaignEvent<Front>;
  view: CampaignView<Front>;
  entry: Entry;
}

function outOfTurn({ state, variant }: CampaignRun, side: Side): Refusal | undefined {
  if (state.battle) return brokenRule('volleys', 'the battle must be fought out first.');
  if (state.escorts) return brokenRule('contact', 'the convoy must first be engaged or let pass.');
  return side === state.side
    ? undefined
    : brokenRule(variant.chart.rules.movement, `it is the ${SIDE_NAMES[state.side]} turn.`);
}

function obey(run: CampaignRun, side: Side, command: Exclude<CampaignCommand, { type: 'concede' }>): Refusal | void {
  const { state, variant } = run;
  switch (command.type) {
    case 'auto':
      return run.emit({ type: 'auto-set', side, setting: command.setting });
    case 'orders': {
      const fault = outOfTurn(run, side) ?? ordersFault(variant.chart, state, command.orders);
      return fault ?? giveOrders(run, command.orders);
    }
    case 'carry':
      if (!variant.carry) return refuse('no-artifact', `${variant.title} has nothing to carry.`);
      return outOfTurn(run, side) ?? variant.carry(run, command.ship);
    case 'engage':
    case 'pass':
      if (!state.escorts || side !== state.side) return brokenRule('convoys', 'you have no convoy in sight.');
      if (command.type === 'engage') return engageConvoy(run);
      report(run, { news: ['The convoy is let pass.'] });
      return run.emit({ type: 'scene-closed' });
    default:
      return obeyInBattle(run, side, command);
  }
}

function actions({ battle, escorts }: Pick<Campaign, 'battle' | 'escorts'>): Action[] {
  if (battle) return battleActions(battle);
  if (!escorts) return [{ label: 'End turn', line: 'orders' }];
  return [
    { label: 'Engage the convoy', line: 'engage' },
    { label: 'Let it pass', line: 'pass' },
  ];
}

const isBuilding = ({ works, yards }: CampaignView, side: Side): boolean =>
  ofSide(works, side).length > 0 || ofSide(yards, side).some((yard) => yard.order === 'build-ship' && isWorking(yard));

export const campaignRuleset = <Front>(variant: Variant<Front>): Ruleset<CampaignGame<Front>> => ({
  id: variant.id,
  title: variant.title,
  setupWords: Object.keys(setupLines(variant)),
  panelLabels: { ...variant.lampLabels, shields: 'Ship damaged', primary: 'Building', torpedoes: 'Your move' },
  setup: (lines, context) => setup(variant, lines, context),
  start: ({ terms, position }) => ({
    ...position,
    terms,
    auto: bySide(() => 'off'),
    serials: noteSerials({}, [...position.ships, ...position.yards]),
    tallies: bySide(() => ({})),
  }),
  ...duel.twoSidedRules<CampaignGame<Front>>({
    awaiting,
    question: ({ turn, side, scene, battle }) => `${turn} ${side} ${scene} ${battle && battleQuestion(battle)}`,
    evolve,
    obey(duelRun, side, command) {
      const run = Object.assign(duelRun, { variant });
      return obey(run, side, command) ?? playOn(run);
    },
  }),

  view(state, _seat, company) {
    const { turn, side, ships, yards, works, front, auto, scene, escorts, battle, result } = state;
    const careers = careersOf(state.tallies, state.terms.past);
    const view = {
      turn,
      side,
      ships,
      yards,
      works,
      front,
      auto,
      scene,
      escorts,
      battle,
      result,
      careers,
      awaiting: awaiting(state),
    };
    const wantsAdvice = !battle && !escorts && !result && !company?.computerLevel(side);
    const advice = wantsAdvice ? variant.plan(view, side) : undefined;
    return advice?.type === 'orders' ? { ...view, advice: advice.orders } : view;
  },
  tell: (event, _seat, state) => tell(event, state, variant.chart),
  brief: (state) => [turnEntry(state)],
  actions: (state, seat) => (awaiting(state).some((side) => seat === side || seat === COMMAND) ? actions(state) : []),
  panel: (view, side: Side) => ({
    ...variant.lamps(view, side),
    shields: ofSide(view.ships, side).some((ship) => ship.damage > 0),
    primary: isBuilding(view, side),
    ...duel.turnLamps(view, side),
  }),
  readout(view, side: Side) {
    if (!view.awaiting.includes(side)) return { menu: [] };
    if (view.battle || view.escorts) return { menu: menuOf(actions(view)) };
    // Plotting fleets needs the map, so a console offers the move that the computer would make.
    const advice = { label: 'Move as advised', line: formatCampaignCommand(variant.plan(view, side)) };
    return { menu: [...actions(view), advice] };
  },

  parse: (line) => parseCampaignCommand(variant.chart, line),
  format: (command, seat) => duel.recordLine(seat, formatCampaignCommand(command)),
  formatSetup: ({ terms, layout }) => [...layout, ...termsLines(terms)],
  bot: (side: Side) => ({ act: (view) => variant.plan(view, side) }),
  // The computer takes two orders for each volley that it fights with care, and nobody should have to wait for them all.
  paceMs: ({ type }) => (type === 'roll' || type === 'allocate' ? VOLLEY_PACE_MS : TURN_PACE_MS),
  tallies: (state) => state.tallies,
});
