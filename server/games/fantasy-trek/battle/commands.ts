import { confirmed, type MenuItem } from '../../../engine/public/panel.ts';
import { accept, refuse, type Outcome, type Refusal } from '../../../common/public/outcome.ts';
import type { Action } from '../../../engine/public/seat.ts';
import { WordReader } from '../../../engine/word-reader.ts';
import { usage } from '../duel.ts';
import {
  boardingFault,
  commanded,
  fighting,
  nextStep,
  offenceOf,
  pointsOf,
  type Allocation,
  type Allocations,
  type Battle,
  type Combatant,
} from '../public/battle.ts';
import { brokenRule } from '../public/broken-rule.ts';
import { enemyOf, idsOf, listIds, SIDE_NAMES, type Side } from '../public/ships.ts';
import { computerAllocations } from '../public/tactics.ts';
import { rollFor, type BattleRun } from './fight.ts';

/** An `allocate` with no allocations leaves this volley to the computer, and `resolve` the rest of the battle. */
export type BattleCommand = { type: 'roll' | 'resolve' } | { type: 'allocate'; allocations?: Allocations };

const MAX_POINTS = 9999;

const asShipId = (word: string): string | undefined => (/^[A-Z]{1,2}\d{1,4}$/.test(word) ? word : undefined);

function readAllocation(words: WordReader, allocation: Allocation): void {
  while (words.left > 0) {
    if (words.optional('DEFENCE', 'DEFENSE')) allocation.defence += words.number(0, MAX_POINTS);
    else if (words.optional('FIRE')) {
      const target = words.next(asShipId);
      allocation.offence[target] = (allocation.offence[target] ?? 0) + words.number(0, MAX_POINTS);
    } else if (!allocation.board && words.optional('BOARD')) allocation.board = words.next(asShipId);
    else return;
  }
}

export function parseAllocate(rest: readonly string[]): Outcome<BattleCommand> {
  if (rest.join() === 'auto') return accept({ type: 'allocate' });
  const words = new WordReader(rest.map((word) => word.toUpperCase()));
  const allocations: Allocations = {};
  do {
    const id = words.next(asShipId);
    readAllocation(words, (allocations[id] ??= { defence: 0, offence: {} }));
  } while (words.left > 0);
  return words.isUnderstood
    ? accept({ type: 'allocate', allocations })
    : usage('allocate F1 defence 10 fire K1 30 board K1, F2 defence 40 (whole numbers; see rule 4)');
}

function shipFault(ship: Combatant, allocation: Allocation | undefined, enemies: Combatant[]): Refusal | undefined {
  const spent = allocation ? allocation.defence + offenceOf(allocation) : 0;
  if (!allocation || spent !== pointsOf(ship))
    return brokenRule('volleys', `${ship.id} must spend exactly its ${pointsOf(ship)} points, not ${spent}.`);
  const ids = idsOf(enemies);
  const targets = [...Object.keys(allocation.offence), ...(allocation.board ? [allocation.board] : [])];
  const stranger = targets.find((id) => !ids.includes(id));
  if (stranger) return brokenRule('volleys', `${stranger} is not in the enemy line, which is ${listIds(ids)}.`);
  const prize = enemies.find((enemy) => enemy.id === allocation.board);
  return prize && boardingFault(ship, prize);
}

function allocationFault(battle: Battle, side: Side, allocations: Allocations): Refusal | undefined {
  const ships = commanded(battle, side);
  const ids = idsOf(ships);
  const stranger = Object.keys(allocations).find((id) => !ids.includes(id));
  if (stranger) return brokenRule('volleys', `you allocate for ${listIds(ids)}, not for ${stranger}.`);
  const enemies = fighting(battle, enemyOf(side));
  return ships.map((ship) => shipFault(ship, allocations[ship.id], enemies)).find(Boolean);
}

export function obeyInBattle(run: BattleRun, side: Side, command: BattleCommand): Refusal | undefined {
  const { battle } = run.state;
  const step = battle && nextStep(battle);
  if (!step) return brokenRule('volleys', 'no battle is being fought.');
  if (command.type === 'resolve') {
    if (battle.delegated.includes(side)) return refuse('delegated', 'The computer already fights this battle for you.');
    run.emit({ type: 'delegated', side });
  } else if (step.side !== side || step.need !== command.type) {
    return brokenRule('volleys', `the ${SIDE_NAMES[step.side]} side must ${step.need} next.`);
  } else if (command.type === 'allocate') {
    const fault = command.allocations && allocationFault(battle, side, command.allocations);
    if (fault) return fault;
    run.emit({ type: 'allocated', allocations: { ...computerAllocations(battle, side), ...command.allocations } });
  } else run.emit(rollFor(battle, side, run.dice));
  return undefined;
}

export function battleQuestion(battle: Battle): string {
  const step = nextStep(battle);
  return `volley ${battle.volley} ${step?.side} ${step?.need}`;
}

/** The same orders for a console, where a slip of a key must not give the whole battle to the computer. */
export const menuOf = (actions: Action[]): MenuItem[] =>
  actions.map((action) => (action.line === 'resolve' ? confirmed(action, 'Let the computer fight') : action));

export function battleActions(battle: Battle): Action[] {
  const rolls = nextStep(battle)?.need === 'roll';
  return [
    rolls ? { label: 'Roll', line: 'roll' } : { label: 'Allocate for me', line: 'allocate auto' },
    { label: 'Resolve this battle', line: 'resolve' },
  ];
}
