import { sum } from '../../../common/public/numbers.ts';
import { accept, refuse, type Outcome, type Refusal } from '../../../common/public/outcome.ts';
import type { Panel } from '../../../engine/public/panel.ts';
import type { Poll } from '../../../engine/public/poll.ts';
import { COMMAND, type Action, type Result, type SeatId } from '../../../engine/public/seat.ts';
import type { Deadline, Ruleset, Tallies } from '../../../engine/ruleset.ts';
import {
  battleActions,
  battleQuestion,
  menuOf,
  obeyInBattle,
  parseAllocate,
  type BattleCommand,
} from '../battle/commands.ts';
import { evolveBattle, tellBattle, type BattleEvent } from '../battle/events.ts';
import { fightOn, joinBattle } from '../battle/fight.ts';
import { countBattle, termsLines } from '../battle/terms.ts';
import * as duel from '../duel.ts';
import {
  allocateLine,
  fighting,
  LAST_VOLLEY,
  nextStep,
  SHIELDS_DOWN,
  strengthOf,
  type Battle,
  type Entry,
  type SimpleView,
} from '../public/battle.ts';
import { brokenRule } from '../public/broken-rule.ts';
import { careersOf } from '../public/experience.ts';
import { bySide, hullLeft, ofSide, SIDE_NAMES, SIDES, type Side } from '../public/ships.ts';
import { computerAllocations } from '../public/tactics.ts';
import { startingShips, setup, SETUP_LINES, type Opening } from './setup.ts';

type State = Opening & { battle?: Battle; result?: Result };
type Move = BattleCommand | { type: 'toss' };
type Command = Move | { type: 'concede' } | { type: 'time-up' };
type Event = BattleEvent | duel.Ended;
type Game = { opening: Opening; state: State; command: Command; event: Event; view: SimpleView; entry: Entry };

const MOVE_MS = 30_000;
/** Long enough for the room to read the computer's dice before it spends them. */
const ALLOCATE_PACE_MS = 1400;
const ROLL_PACE_MS = 700;
const POLL_CHOICES = [...SIDES.map((side) => SIDE_NAMES[side]), 'Neither'];

const caller = (state: State): Side => state.terms.solo ?? 'federation';

function awaiting(state: State): Side[] {
  if (state.result) return [];
  return [state.battle ? nextStep(state.battle)!.side : caller(state)];
}

const evolve = (state: State, event: Event): State =>
  event.type === 'ended' ? { ...state, result: event.result } : { ...state, battle: evolveBattle(state.battle, event) };

function resultOf(battle: Battle): Result {
  if (battle.over?.winner) return duel.victory(battle.over.winner, 'no enemy ship is left');
  const standOff = fighting(battle, battle.first).length > 0;
  return duel.draw(standOff ? `both fleets outlast ${LAST_VOLLEY.open} volleys` : 'neither side has a ship left');
}

function obey(run: duel.Run<State, Event>, side: Side, command: Move): Refusal | undefined {
  const { state, dice } = run;
  if (state.battle)
    return command.type === 'toss' ? brokenRule('toss', 'the toss has been made.') : obeyInBattle(run, side, command);
  if (command.type !== 'toss' || side !== caller(state))
    return brokenRule('toss', `the battle opens with the ${SIDE_NAMES[caller(state)]} side's "toss".`);
  run.emit(joinBattle({ kind: 'open', ships: startingShips(state, dice), caller: side }, dice));
  return undefined;
}

function play(run: duel.Run<State, Event>, side: Side, command: Move): Refusal | void {
  const fault = obey(run, side, command);
  if (fault) return fault;
  fightOn(run);
  if (run.state.battle?.over) run.emit({ type: 'ended', result: resultOf(run.state.battle) });
}

function timeUp({ battle, minutes }: State, seat: SeatId): Outcome<Event[]> {
  if (!minutes || seat !== COMMAND)
    return refuse('no-clock', 'Only Command can call time, and only in a timed battle.');
  const lead = battle ? strengthOf(battle, 'federation') - strengthOf(battle, 'klingon') : 0;
  const result =
    lead === 0
      ? duel.draw('the fleets are level when time runs out')
      : duel.victory(lead > 0 ? 'federation' : 'klingon', 'the stronger fleet when time runs out');
  return accept([{ type: 'ended', result }]);
}

const question = ({ battle }: State): string => (battle ? battleQuestion(battle) : 'toss');

const actions = ({ battle }: { battle?: Battle }): Action[] =>
  battle ? battleActions(battle) : [{ label: 'Toss', line: 'toss' }];

function deadlines(state: State): Deadline<Command>[] {
  if (!state.minutes) return [];
  const type = state.battle ? nextStep(state.battle)!.need : 'toss';
  return [
    { key: `move ${question(state)}`, afterMs: MOVE_MS, seat: awaiting(state)[0], command: { type } },
    { key: 'slot', afterMs: state.minutes * 60_000, command: { type: 'time-up' } },
  ];
}

function tallies({ result, terms }: State): Record<Side, Tallies> {
  const none = bySide(() => ({}));
  return result ? countBattle(none, SIDES, terms) : none;
}

const sides = duel.twoSidedRules<Omit<Game, 'command'> & { command: Move | { type: 'concede' } }>({
  awaiting,
  question,
  evolve,
  obey: play,
});

function panel(view: SimpleView, side: Side): Panel {
  const { battle } = view;
  const ships = battle ? fighting(battle, side) : [];
  const remaining = sum(ships.map(hullLeft));
  return {
    greens: battle ? Math.ceil((10 * remaining) / (view.fleets[side].length * view.capacity[side])) : 10,
    shields: ships.some((ship) => ship.damage >= SHIELDS_DOWN),
    primary: !view.result && battle?.first === side,
    secondary: ships.some((ship) => ship.allocation?.board) || (battle?.boarded.includes(side) ?? false),
    ...duel.turnLamps(view, side),
  };
}

/** Onlookers guess each volley, from its first roll until it lands. */
function poll({ battle }: SimpleView): Poll | undefined {
  if (!battle?.ships.some((ship) => ship.roll)) return undefined;
  const question = `Which side does more damage in volley ${battle.volley}?`;
  return { caption: '{federation} against {klingon}', question, choices: POLL_CHOICES };
}

function pollVerdict({ rows }: Entry): { right: number } | undefined {
  if (!rows) return undefined;
  const taken = SIDES.map((side) => sum(ofSide(rows, side).map(({ hit }) => hit)));
  return { right: taken[0] === taken[1] ? SIDES.length : taken.indexOf(Math.min(...taken)) };
}

export const simpleCombat: Ruleset<Game> = {
  id: 'simple-combat',
  title: 'Simple Combat',
  setupWords: Object.keys(SETUP_LINES),
  panelLabels: {
    greens: 'Strength',
    shields: 'Shields down',
    primary: 'Goes first',
    secondary: 'Boarding',
    torpedoes: 'Your move',
  },
  setup,
  start: (opening) => opening,
  ...sides,
  decide: (state, command, context) =>
    command.type === 'time-up' ? timeUp(state, context.seat) : sides.decide(state, command, context),
  deadlines,

  view: (state) => ({
    fleets: state.fleets,
    capacity: state.terms.capacity,
    awaiting: awaiting(state),
    battle: state.battle,
    careers: careersOf(tallies(state), state.terms.past),
    result: state.result,
  }),
  tell: (event, _seat, state) =>
    event.type === 'ended' ? duel.tellResult(event) : tellBattle(event, state.battle!, true),
  poll,
  pollVerdict,
  actions: (state, seat) => (awaiting(state).some((side) => seat === side || seat === COMMAND) ? actions(state) : []),
  panel,
  readout: (view, side: Side) => ({ menu: view.awaiting.includes(side) ? menuOf(actions(view)) : [] }),

  parse(line) {
    const words = duel.wordsOf(line);
    if (words[0] === 'allocate') return parseAllocate(words.slice(1));
    return duel.bareCommand(words, ['toss', 'roll', 'resolve', 'concede', 'time-up'], ['allocate']);
  },
  format: (command, seat) =>
    duel.recordLine(seat, command.type === 'allocate' ? allocateLine(command.allocations) : command.type),
  formatSetup: ({ fleets, terms, minutes }) => [
    ...SIDES.map((side) => `ships ${side} ${fleets[side].join(' ')}`),
    ...termsLines(terms),
    ...(minutes ? [`minutes ${minutes}`] : []),
  ],

  bot: (side: Side) => ({
    act({ battle }) {
      if (!battle) return { type: 'toss' };
      if (nextStep(battle)?.need === 'roll') return { type: 'roll' };
      return { type: 'allocate', allocations: computerAllocations(battle, side) };
    },
  }),
  paceMs: ({ type }) => (type === 'allocate' ? ALLOCATE_PACE_MS : ROLL_PACE_MS),
  tallies,
};
