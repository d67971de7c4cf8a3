import { claim } from './contest.ts';
import type { Run } from './run.ts';
import { canFight, idsOf, ownersOf, shipsOf, type Group, type Ship, type State } from './state.ts';
import { speedOf } from './tables.ts';
import { attemptWarp } from './warp.ts';

const inWarp = (state: State, ids: readonly string[]): Ship[] =>
  shipsOf(state, ids).filter((ship) => ship.status === 'in-warp');

export function launchPursuit(run: Run): void {
  const chases = run.orders('pursue').flatMap((order) => order.chases);
  run.emit({ type: 'pursued', chases });
  for (const { ship } of chases) attemptWarp(run, ship);
  run.enter('chase');
}

function catchersOf(state: State, group: Group): Ship[] {
  const slowest = Math.min(...shipsOf(state, group.ships).map(speedOf));
  return inWarp(state, group.pursuers).filter((ship) => speedOf(ship) > slowest);
}

export const chaseNeedsDice = (state: State, group: Group): boolean =>
  group.ships.length > 1 && !shipsOf(state, group.ships).some(canFight) && catchersOf(state, group).length > 0;

/** Whoever is still in warp when a group's chase is over leaves the game. */
export function settle(run: Run, group: Group): void {
  run.dismiss(inWarp(run.state, group.ships), group.number);
  run.dismiss(inWarp(run.state, group.pursuers));
  run.emit({ type: 'settled', group: group.number });
  run.enter('chase');
}

function rollForPrizes(run: Run, group: Group, speed: number): string[] {
  const freighters = shipsOf(run.state, group.ships);
  const key = freighters.map(({ name }, index) => `${index + 1} ${name}`).join(', ');
  const drawn = freighters.length > 1 ? run.dice.roll(freighters.length, `the first prize (${key})`) - 1 : 0;
  const others = freighters.toSpliced(drawn, 1);
  const faces = others.map(({ name }) => run.dice.roll(10, `the capture of ${name}`));
  const prizes = idsOf([freighters[drawn]!, ...others.filter((_, index) => faces[index]! <= speed)]);
  run.emit({ type: 'overhauled', group: group.number, speed, faces, prizes });
  return prizes;
}

export function chase(run: Run, group: Group): void {
  const catchers = catchersOf(run.state, group);
  if (catchers.length === 0) return settle(run, group);

  const rivals = idsOf(catchers);
  run.emit({ type: 'caught', group: group.number, catchers: rivals });
  run.dismiss(inWarp(run.state, group.pursuers).filter(({ id }) => !rivals.includes(id)));
  const ships = shipsOf(run.state, group.ships);
  if (ships.some(canFight)) {
    for (const { id, revealed } of ships) if (!revealed) run.emit({ type: 'revealed', ship: id });
    return run.enter('engage', ownersOf(catchers));
  }
  const prizes = rollForPrizes(run, group, Math.max(...catchers.map(speedOf)));
  if (claim(run, { prizes, rivals, group: group.number })) settle(run, group);
}

export function resolveEngagement(run: Run, group: Group): void {
  const fighting = run.orders('engage').flatMap(({ seat, fights }) => (fights ? [seat] : []));
  const fighters = shipsOf(run.state, group.catchers).filter(({ owner }) => fighting.includes(owner));
  if (fighters.length > 0) {
    const ships = [...group.ships, ...idsOf(fighters)];
    const latest = Math.max(...run.state.ships.map(({ battle }) => battle));
    run.emit({ type: 'battle-opened', battle: latest + 1, ships });
  }
  settle(run, group);
}
