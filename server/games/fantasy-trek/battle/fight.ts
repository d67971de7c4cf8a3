import { rollEach, type Dice } from '../../../engine/dice.ts';
import type { Run } from '../duel.ts';
import {
  commanded,
  fighting,
  LAST_VOLLEY,
  nextStep,
  SHIELDS_DOWN,
  volleyOutcome,
  type Battle,
  type Combatant,
} from '../public/battle.ts';
import { enemyOf, idsOf, isLost, SIDES, type Side } from '../public/ships.ts';
import { computerAllocations } from '../public/tactics.ts';
import { fillLine, beforeRoll, type BattleEvent } from './events.ts';

const FREIGHTERS_TO_STOP = 3;

export type BattleRun = Run<{ battle?: Battle }, BattleEvent>;
export type ArrivingShip = Omit<Combatant, 'status'>;

interface Meeting {
  kind: Battle['kind'];
  ships: readonly ArrivingShip[];
  /** The side that wins the toss on 1-3. */
  caller: Side;
  line?: number;
  where?: string;
}

export function joinBattle({ kind, ships, caller, line, where }: Meeting, dice: Dice): BattleEvent {
  const toss = dice.roll(6, 'the toss');
  const waiting = ships.map((ship) => beforeRoll({ status: 'reserve', ...ship }, ship.random));
  const battle: Battle = {
    kind,
    volley: 1,
    first: toss <= 3 ? enemyOf(caller) : caller,
    line,
    ships: fillLine(waiting, line),
    delegated: [],
    boarded: [],
  };
  return { type: 'battle-joined', battle, toss, where };
}

export function rollFor(battle: Battle, side: Side, dice: Dice): BattleEvent {
  const ids = idsOf(fighting(battle, side));
  const purposes = ids.map((id) => `${id} in volley ${battle.volley}`);
  const faces = rollEach(dice, 6, purposes);
  return { type: 'rolled', faces: Object.fromEntries(ids.map((id, index) => [id, faces[index]!])) };
}

function fireVolley(run: BattleRun, battle: Battle): void {
  run.emit({ type: 'volley', volley: battle.volley, rows: volleyOutcome(battle) });
  const [winner, rival] = SIDES.filter((side) => fighting(run.state.battle!, side).length > 0);
  if (!rival) run.emit({ type: 'battle-ended', winner });
  else if (battle.volley === LAST_VOLLEY[battle.kind]) run.emit({ type: 'battle-ended' });
}

/** Plays on until a player has a choice to make or the battle is over. */
export function fightOn(run: BattleRun, automatic: readonly Side[] = []): void {
  for (let battle = run.state.battle!; !battle.over; battle = run.state.battle!) {
    const step = nextStep(battle);
    if (!step) {
      fireVolley(run, battle);
      continue;
    }
    const { side, need } = step;
    const byComputer = automatic.includes(side) || battle.delegated.includes(side);
    if (!byComputer && commanded(battle, side).length > 0) return;
    if (need === 'roll') run.emit(rollFor(battle, side, run.dice));
    else run.emit({ type: 'allocated', allocations: computerAllocations(battle, side) });
  }
}

/** The sides that have ships of their own in the battle. */
export const playersIn = (battle: Battle): Side[] =>
  SIDES.filter((side) => battle.ships.some((ship) => ship.side === side && !ship.random));

export function convoyStopped(battle: Battle): boolean {
  const convoy = battle.ships.filter((ship) => ship.random);
  const freighters = convoy.filter((ship) => ship.class === 'FR');
  const escorts = convoy.filter((ship) => ship.class !== 'FR');
  return (
    freighters.filter(isLost).length >= FREIGHTERS_TO_STOP &&
    escorts.every((ship) => isLost(ship) || ship.damage >= SHIELDS_DOWN)
  );
}
