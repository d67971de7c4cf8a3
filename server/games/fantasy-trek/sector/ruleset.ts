import type { Dice } from '../../../engine/dice.ts';
import type { Result } from '../../../engine/public/seat.ts';
import { counted } from '../../../common/public/words.ts';
import { convoyStopped } from '../battle/fight.ts';
import { campaignRuleset } from '../campaign/ruleset.ts';
import { report, type CampaignRun } from '../campaign/state.ts';
import { attackRoll, randomFleet, yardIsDueAttack, type Aftermath, type Contact } from '../campaign/variant.ts';
import { draw, victory, type SetupLines } from '../duel.ts';
import { brokenRule } from '../public/broken-rule.ts';
import { isOut, LAST_TURN, ofSideAt, unitsAt, type Place } from '../public/campaign.ts';
import { sectorChart, SYSTEMS, type Sector, type SectorFront } from '../public/sector.ts';
import * as sector from '../public/sector.ts';
import { bySide, enemyOf, SIDE_NAMES, SIDES, type Side } from '../public/ships.ts';
import { planSector } from './computer.ts';

const FREIGHTERS_A_POINT = 3;

const setupLines: SetupLines<{ front: SectorFront }> = {
  holds: {
    example: 'holds klingon 3 4 5',
    read(words, { front }) {
      const side = words.oneOf(SIDES);
      while (words.left > 0) front.holders[words.oneOf(SYSTEMS)] = side;
    },
  },
  disadvantage: {
    example: `disadvantage federation 2 (from 0 to ${sector.MAX_DISADVANTAGE})`,
    read: (words, { front }) => (front.disadvantage[words.oneOf(SIDES)] = words.number(0, sector.MAX_DISADVANTAGE)),
  },
};

/** A space has one contact roll at most, and the first of these that applies is the one. */
function contact(position: Sector, at: Place, dice: Dice): Contact {
  const enemy = enemyOf(position.side);
  const disadvantage = position.front.disadvantage[enemy];
  const where = sectorChart.name(at);
  const ships = ofSideAt(position.ships, position.side, at);
  if (sector.isUnconquered(position, at)) return randomFleet(where, dice, disadvantage);
  if (unitsAt(position, enemy, at).length > 0) return {};
  if (sector.hasConvoys(position, at) && ships.some((ship) => ship.from || ship.task === 'search')) {
    const roll = dice.roll(6, `a convoy in ${where}`);
    return roll <= 3
      ? { convoy: 'met', news: `A convoy in ${where} (${roll}).` }
      : { news: `No convoy in ${where} (${roll}).` };
  }
  const atWork = ships.some(({ task }) => task === 'repair' || task === 'build-yard');
  return atWork || yardIsDueAttack(position, at) ? attackRoll(where, dice, disadvantage) : {};
}

function afterBattle(run: CampaignRun<SectorFront>, { battle }: Aftermath): void {
  if (battle.kind !== 'convoy') return;
  const { side, front } = run.state;
  const enemy = enemyOf(side);
  const stopped = convoyStopped(battle);
  const captured = battle.ships.filter((ship) => ship.class === 'FR' && ship.status === 'captured').length;
  const freighters = { ...front.freighters, [side]: front.freighters[side] + captured };
  const relief =
    Math.floor(freighters[side] / FREIGHTERS_A_POINT) - Math.floor(front.freighters[side] / FREIGHTERS_A_POINT);
  const disadvantage = {
    ...front.disadvantage,
    [side]: Math.max(0, front.disadvantage[side] - relief),
    [enemy]: Math.min(sector.MAX_DISADVANTAGE, front.disadvantage[enemy] + Number(stopped)),
  };
  const standing = (whose: Side): string => `the ${SIDE_NAMES[whose]} disadvantage is ${disadvantage[whose]}`;
  const news = [stopped ? `The convoy is stopped: ${standing(enemy)}.` : 'The convoy gets through.'];
  if (captured > 0) news.push(`${counted(captured, 'freighter')} captured: ${standing(side)}.`);
  report(run, { front: { ...front, disadvantage, freighters }, news, ...(stopped && { feat: 'convoy' }) });
}

function occupy(run: CampaignRun<SectorFront>, at: Place): void {
  const { side, front } = run.state;
  if (!sector.isUnconquered(run.state, at)) return;
  const holders = { ...front.holders, [at]: side };
  report(run, {
    front: { ...front, holders },
    news: [`System ${at} is now in ${SIDE_NAMES[side]} hands.`],
    feat: 'conquest',
  });
}

function result(position: Sector, timeUp: boolean): Result | undefined {
  const systems = bySide((side) => sector.systemsHeld(position.front, side).length);
  const points = bySide((side) => sector.victoryPoints(position, side).total);
  const conqueror = SIDES.find((side) => systems[side] === SYSTEMS.length && points[side] >= sector.POINTS_TO_WIN);
  if (conqueror) return victory(conqueror, `all five systems and ${points[conqueror]} points`);
  if (SIDES.every((side) => isOut(position, side))) return draw('neither side has a ship or a yard');
  if (!timeUp) return undefined;
  const lead = systems.federation - systems.klingon || points.federation - points.klingon;
  if (lead === 0) return draw(`systems and points are level after turn ${LAST_TURN}`);
  const side = lead > 0 ? 'federation' : 'klingon';
  return victory(
    side,
    `ahead after turn ${LAST_TURN}, with ${counted(systems[side], 'system')} and ${points[side]} points`,
  );
}

export const sectorAssault = campaignRuleset<SectorFront>({
  id: 'sector-assault',
  title: 'Sector Assault',
  chart: sectorChart,
  sides: ['federation', 'klingon'],
  maxShips: sector.MAX_SECTOR_SHIPS,
  line: sector.FULL_FLEET,
  startsWithYard: false,
  setupLines,
  newFront: () => ({ holders: {}, disadvantage: bySide(() => 0), freighters: bySide(() => 0) }),
  setupFault({ yards, front }) {
    const stray = yards.find(({ side, at }) => front.holders[at] !== side);
    return stray && brokenRule('shipyards', `${stray.id} must stand in a system that its side holds.`);
  },
  contact,
  keepsRaiders: ({ front }, side, at) => front.holders[at] === side,
  afterBattle,
  occupy,
  result,
  lampLabels: { greens: 'System or yard', secondary: 'Supply cut' },
  lamps: ({ front, yards }, side) => ({
    greens: [
      ...SYSTEMS.map((system) => front.holders[system] === side),
      ...SYSTEMS.map((system) => ofSideAt(yards, side, system).length > 0),
    ],
    secondary: front.disadvantage[side] > 0,
  }),
  plan: planSector,
});
