import { rollEach, type Dice } from '../../../engine/dice.ts';
import { clamp, sum } from '../../../common/public/numbers.ts';
import { counted } from '../../../common/public/words.ts';
import type { Moment } from '../../../engine/public/moment.ts';
import { exposedFacing } from '../public/flight.ts';
import { weaponName, weaponsIn, type Engagement, type Power, type SalvoReport } from '../public/heavy.ts';
import { FACING_NAMES, type Facing, type Sheet } from '../public/sheet.ts';
import { bySide, enemyOf, SIDE_NAMES, type Side } from '../public/ships.ts';
import { isLayer, lossesFrom, type Loss } from './damage.ts';

const DAMAGE_A_PIP = 4;

/** One ship's fire, and what it did to the other. */
export interface Salvo {
  shots: SalvoReport['shots'];
  jammed: number;
  facing: Facing;
  /** After jamming, and before any reinforcement. */
  damage: number;
  absorbed: number;
  losses: Loss[];
}

type Aimed = Omit<Salvo, 'losses'>;

function aim({ ships, options }: Engagement, orders: Record<Side, Power>, side: Side, dice: Dice): Aimed {
  const [own, theirs] = [orders[side], orders[enemyOf(side)]];
  const weapons = weaponsIn(own);
  const purposes = weapons.map((weapon) => `the ${SIDE_NAMES[side]} ${weaponName(weapon)}`);
  const rolls = rollEach(dice, 6, purposes);
  const shots = weapons.map((weapon, index) => {
    const roll = rolls[index]!;
    const warheads = weapon === 'micros' ? own.micros / (options.halfMicros ? 2 : 1) : 1;
    return { weapon, roll, damage: roll * DAMAGE_A_PIP * warheads };
  });
  const rolled = sum(shots.map((shot) => shot.damage));
  const jammed = clamp(theirs.ecm - own.eccm, 0, rolled);
  const facing = exposedFacing(ships, enemyOf(side));
  const damage = rolled - jammed;
  return { shots, jammed, facing, damage, absorbed: Math.min(damage, theirs.reinforce[facing] ?? 0) };
}

function strike({ ships }: Engagement, aimed: Aimed, target: Side, dice: Dice): Salvo {
  const { facing, damage, absorbed } = aimed;
  return { ...aimed, losses: lossesFrom(ships[target].sheet, facing, damage - absorbed, dice, SIDE_NAMES[target]) };
}

/** One ship rolls for its weapons, and then for the systems that they hit. */
export const rollSalvo = (engagement: Engagement, orders: Record<Side, Power>, side: Side, dice: Dice): Salvo =>
  strike(engagement, aim(engagement, orders, side, dice), enemyOf(side), dice);

/** Both ships roll for their weapons, the Federation first, and only then for the systems that they hit. */
export function exchangeFire(engagement: Engagement, orders: Record<Side, Power>, dice: Dice): Record<Side, Salvo> {
  const aimed = bySide((side) => aim(engagement, orders, side, dice));
  return bySide((side) => strike(engagement, aimed[side], enemyOf(side), dice));
}

export function salvoText(side: Side, { shots, jammed, facing, damage, absorbed, losses }: Salvo): string {
  if (shots.length === 0) return `The ${SIDE_NAMES[side]} ship holds its fire.`;
  const fired = shots.map((shot) => `${weaponName(shot.weapon)} ${shot.damage} (d6 ${shot.roll})`).join(', ');
  const lost = losses.map((loss) => `${loss.facing === facing ? '' : `(${loss.facing}) `}${loss.part} ${loss.boxes}`);
  const effects = [...(absorbed > 0 ? [`reinforcement ${absorbed}`] : []), ...lost].join(', ');
  const hit = `The ${SIDE_NAMES[enemyOf(side)]} ship takes ${damage} ${facing}${effects && `: ${effects}`}.`;
  return `${SIDE_NAMES[side]} fire: ${fired}${jammed > 0 ? `, less ${jammed} for ECM` : ''}. ${hit}`;
}

/** `struck` is the target's sheet after the fire. */
export function salvoMoment(seat: Side, { facing, damage, absorbed, losses }: Salvo, struck: Sheet): Moment {
  const [firer, target, where] = [`{${seat}}`, enemyOf(seat), FACING_NAMES[facing]];
  const wrecked = new Set(losses.map(({ part }) => part).filter((part) => !isLayer(part)));
  if (wrecked.size > 0) {
    const what = wrecked.size === 1 ? `the ${[...wrecked][0]}` : counted(wrecked.size, 'system');
    return { kind: 'attack', seat: target, inScene: true, title: `${firer} breaks through and hits ${what}` };
  }
  const felled = struck[facing].shields === 0 && losses[0]?.part === 'shields';
  const deed = felled ? `knocks out the ${where} shield` : `hits the ${where} for ${damage - absorbed}`;
  return {
    kind: 'strike',
    seat,
    inScene: true,
    title: `${firer} ${damage > absorbed ? deed : 'fires, and does no harm'}`,
  };
}
