import { rollEach } from '../../../engine/dice.ts';
import { accept, type Refusal } from '../../../common/public/outcome.ts';
import type { Panel } from '../../../engine/public/panel.ts';
import { COMMAND, type Action, type Result } from '../../../engine/public/seat.ts';
import type { Ruleset, Tallies } from '../../../engine/ruleset.ts';
import { allSealed, anySealed, sealedView } from '../../../engine/sealed-orders.ts';
import { readSetup, type Run } from '../duel.ts';
import * as duel from '../duel.ts';
import type { Entry } from '../public/battle.ts';
import { brokenRule } from '../public/broken-rule.ts';
import { careersOf, earn, pastOf } from '../public/experience.ts';
import { flown, helmFault, onGrid, type Helm } from '../public/flight.ts';
import { LAST_HEAVY_TURN, powerFault, weaponsIn, type HeavyView, type Phase, type Power } from '../public/heavy.ts';
import { boxesOf, controlFault, FACINGS, freshSheet, systemBoxes } from '../public/sheet.ts';
import { bySide, enemyOf, SIDE_NAMES, SIDES, type Side } from '../public/ships.ts';
import { adviceFor, LEVELS, planHeavy } from './computer.ts';
import { exchangeFire, rollSalvo, type Salvo } from './fire.ts';
import {
  lineOf,
  parse,
  ROLLS_LATER,
  SETUP_LINES,
  setupLinesOf,
  usualOpening,
  type HeavyCommand,
  type Opening,
  type PowerCommand,
} from './lines.ts';
import { readout } from './readout.ts';
import { awaiting, evolve, start, tell, turnEntry, type Event, type State } from './state.ts';

type Game = { opening: Opening; state: State; command: HeavyCommand; event: Event; view: HeavyView; entry: Entry };

const WHOLE = freshSheet();
const PLAIN_ORDERS: Record<Phase, Action> = {
  helm: { label: 'Steady as she goes', line: 'helm steady' },
  roll: { label: 'Roll for power', line: 'roll' },
  power: { label: 'Spend no power', line: 'power none' },
  fire: { label: 'Roll for your weapons', line: 'roll' },
};

/** `fate` says what has become of a ship that is out of the fight. */
function resultOf(fate: (side: Side) => string | undefined, bothFate: string): Result | undefined {
  const [loser, alsoLost] = SIDES.filter(fate);
  if (alsoLost) return duel.draw(`both ships ${bothFate}`);
  return loser && duel.victory(enemyOf(loser), `the ${SIDE_NAMES[loser]} ship ${fate(loser)}`);
}

function move(run: Run<State, Event>): void {
  const helms = bySide((side) => run.state.orders.given[side] as Helm);
  const poses = bySide((side) => flown(run.state.ships[side].pose, helms[side]));
  run.emit({ type: 'moved', helms, poses });
  const result = resultOf((side) => (onGrid(poses[side]) ? undefined : 'has left the grid'), 'have left the grid');
  if (result) run.emit({ type: 'ended', result });
}

const powerOrders = ({ orders }: State): Record<Side, Power> => bySide((side) => orders.given[side] as Power);

function fire(run: Run<State, Event>, salvos: Record<Side, Salvo>): void {
  run.emit({ type: 'fired', orders: powerOrders(run.state), salvos });
  const { ships, turn } = run.state;
  const disabled = (side: Side): string | undefined => {
    const lack = controlFault(ships[side].sheet);
    return lack && `is disabled, with no ${lack}`;
  };
  const timeUp = turn === LAST_HEAVY_TURN ? duel.draw(`both ships outlast ${turn} turns`) : undefined;
  const result = resultOf(disabled, 'are disabled') ?? timeUp;
  if (result) return run.emit({ type: 'ended', result });
  run.emit({ type: 'turn-began', turn: turn + 1 });
  for (const side of SIDES) if (boxesOf(ships[side].sheet, 'warp') === 0) run.emit({ type: 'battery-used', side });
}

function rollToFire(run: Run<State, Event>, side: Side): void {
  run.emit({ type: 'salvo-rolled', side, salvo: rollSalvo(run.state, powerOrders(run.state), side, run.dice) });
  const { federation, klingon } = run.state.salvos!;
  if (federation && klingon) fire(run, { federation, klingon });
}

/** The dice that the fire takes would betray the rival's order, so the seal stands whatever dice came with it. */
function sealPower(run: Run<State, Event>, side: Side, { power, rollsLater, inRecord }: PowerCommand): void {
  const { dice } = run;
  run.emit({ type: 'sealed', side, order: power, ...((rollsLater || dice.asks) && { rollsLater: true }) });
  if (!allSealed(run.state.orders)) return;

  const orders = powerOrders(run.state);
  const rollBoth = (): Record<Side, Salvo> | undefined =>
    run.state.rollsLater ? undefined : exchangeFire(run.state, orders, dice);
  const salvos = inRecord ? rollBoth() : dice.tryRolls(rollBoth);
  if (salvos) return fire(run, salvos);
  run.emit({ type: 'orders-opened', orders });
  for (const each of SIDES) if (weaponsIn(orders[each]).length === 0) rollToFire(run, each);
}

function obey(run: Run<State, Event>, side: Side, command: Exclude<HeavyCommand, { type: 'concede' }>): Refusal | void {
  const { state, dice } = run;
  const rule = command.type === 'helm' ? 'helm' : 'power';
  const due = state.phase === 'fire' ? 'roll' : state.phase;
  if (command.type !== due) return brokenRule(rule, `the next thing to give is "${due}".`);
  if (!awaiting(state).includes(side)) return brokenRule(rule, `your "${due}" for this turn is already in.`);
  if (command.type === 'power') return powerFault(state, side, command.power) ?? sealPower(run, side, command);
  if (state.phase === 'fire') return rollToFire(run, side);
  if (command.type === 'roll') {
    const purpose = `${SIDE_NAMES[side]} power`;
    return run.emit({ type: 'rolled', side, faces: rollEach(dice, 6, [purpose, purpose]) });
  }

  const fault = helmFault(state.ships[side], command.helm);
  if (fault) return fault;
  run.emit({ type: 'sealed', side, order: command.helm });
  if (allSealed(run.state.orders)) move(run);
}

function panel(view: HeavyView, side: Side): Panel {
  const { sheet } = view.ships[side];
  return {
    greens: Math.ceil((10 * systemBoxes(sheet)) / systemBoxes(WHOLE)),
    shields: FACINGS.some((facing) => sheet[facing].shields === 0),
    primary: boxesOf(sheet, 'warp') < boxesOf(WHOLE, 'warp'),
    secondary: boxesOf(sheet, 'warp') === 0,
    ...duel.turnLamps(view, side),
  };
}

const tallies = ({ result }: State): Record<Side, Tallies> => bySide(() => earn({}, result ? { heavyBattles: 1 } : {}));

export const heavyCombat: Ruleset<Game> = {
  id: 'heavy-combat',
  title: 'Heavy Combat (a reconstruction)',
  setupWords: Object.keys(SETUP_LINES),
  levels: LEVELS,
  panelLabels: {
    greens: 'Systems',
    shields: 'Shield down',
    primary: 'Warp damaged',
    secondary: 'Warp gone',
    torpedoes: 'Your move',
  },
  setup(lines, { players }) {
    const opening = { ...usualOpening(), past: pastOf(players) };
    return readSetup(lines, SETUP_LINES, opening) ?? accept(opening);
  },
  start,
  ...duel.twoSidedRules<Game>({ awaiting, question: ({ turn, phase }) => `${turn} ${phase}`, evolve, obey }),

  view(state, seat, company) {
    const { turn, options, ships, phase, result } = state;
    const view = {
      turn,
      options,
      ships,
      phase,
      result,
      awaiting: awaiting(state),
      sealed: sealedView(state.orders, seat).own,
      careers: careersOf(tallies(state), state.past),
    };
    const advised = view.awaiting.filter((side) => [side, COMMAND].includes(seat) && !company?.computerLevel(side));
    return { ...view, advice: Object.fromEntries(advised.map((side) => [side, adviceFor(view, side)])) };
  },
  hidesFromCommand: ({ orders, phase }) => phase !== 'fire' && anySealed(orders),
  tell: (event, _seat, state) => tell(event, state),
  brief: () => [turnEntry(1)],
  actions: (state, seat) => (awaiting(state).some((side) => side === seat) ? [PLAIN_ORDERS[state.phase]] : []),
  panel,
  readout,

  parse,
  format(command, seat, events) {
    const later = events.some(
      (event) => event.type === 'orders-opened' || (event.type === 'sealed' && event.rollsLater),
    );
    return duel.recordLine(seat, later ? `${lineOf(command)} ${ROLLS_LATER}` : lineOf(command));
  },
  formatSetup: setupLinesOf,
  bot: (side: Side, level) => ({ act: (view, chance) => planHeavy(view, side, level, chance) }),
  tallies,
};
