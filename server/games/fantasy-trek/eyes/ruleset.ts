import type { Dice } from '../../../engine/dice.ts';
import { times } from '../../../common/public/numbers.ts';
import type { Refusal } from '../../../common/public/outcome.ts';
import type { Result } from '../../../engine/public/seat.ts';
import { convoyStopped } from '../battle/fight.ts';
import { campaignRuleset } from '../campaign/ruleset.ts';
import { report, type CampaignRun } from '../campaign/state.ts';
import { attackRoll, randomFleet, yardIsDueAttack, type Aftermath, type Contact } from '../campaign/variant.ts';
import { draw, victory, type SetupLines } from '../duel.ts';
import { brokenRule } from '../public/broken-rule.ts';
import { isWorking, LAST_TURN, ofSideAt, unitsAt, type Place } from '../public/campaign.ts';
import {
  artifactCell,
  carrierOf,
  CONVOYS_TO_SHUT_A_YARD,
  eyesChart,
  inHomeSpace,
  MAP,
  type Eyes,
  type EyesFront,
} from '../public/eyes.ts';
import { bySide, enemyOf, idsOf, ofSide, SIDE_NAMES, SIDES } from '../public/ships.ts';
import { planEyes } from './computer.ts';

const setupLines: SetupLines<{ front: EyesFront }> = {
  artifact: {
    example: `artifact ${MAP.artifact}`,
    read: (words, { front }) => (front.artifact.at = words.next(eyesChart.read)),
  },
  convoys: {
    example: `convoys klingon 2 (from 0 to ${CONVOYS_TO_SHUT_A_YARD - 1})`,
    read: (words, { front }) => (front.convoys[words.oneOf(SIDES)] = words.number(0, CONVOYS_TO_SHUT_A_YARD - 1)),
  },
};

function contact(position: Eyes, at: Place, dice: Dice): Contact {
  const { side, ships } = position;
  if (inHomeSpace(side, at) || unitsAt(position, enemyOf(side), at).length > 0) return {};
  if (yardIsDueAttack(position, at)) return attackRoll(at, dice);
  if (ofSideAt(ships, side, at).length === 0) return {};
  const roll = dice.roll(6, `contact at ${at}`);
  if (roll > 2) return { news: `No contact at ${at} (${roll}).` };
  const kind = dice.roll(6, `what the contact at ${at} is`);
  return kind <= 3 ? { convoy: 'sighted', news: `A convoy at ${at} (${roll}, ${kind}).` } : randomFleet(at, dice);
}

function shutAYard(run: CampaignRun<EyesFront>): void {
  const { side, turn, yards } = run.state;
  const working = ofSide(yards, enemyOf(side)).filter(isWorking);
  const pick =
    working.length > 1 ? run.dice.roll(working.length, `which of ${idsOf(working).join(', ')} shuts down`) : 1;
  const yard = working[pick - 1];
  if (yard)
    report(run, {
      yards: [{ ...yard, shut: turn, progress: 0 }],
      news: [`${yard.id} is shut down.`],
      feat: 'shutdown',
    });
}

function countConvoy(run: CampaignRun<EyesFront>): void {
  const { side, front } = run.state;
  const stopped = front.convoys[side] + 1;
  const convoys = { ...front.convoys, [side]: stopped % CONVOYS_TO_SHUT_A_YARD };
  report(run, {
    front: { ...front, convoys },
    news: [`The convoy is stopped: ${stopped} of ${CONVOYS_TO_SHUT_A_YARD}.`],
    feat: 'convoy',
  });
  if (stopped === CONVOYS_TO_SHUT_A_YARD) shutAYard(run);
}

function afterBattle(run: CampaignRun<EyesFront>, { at, battle, prizes }: Aftermath): void {
  const { front } = run.state;
  if (front.artifact.carrier && !carrierOf(run.state)) {
    const carrier = prizes.get(front.artifact.carrier);
    const news = [
      carrier ? `The artifact is taken with its ship, now ${carrier}.` : `The artifact drifts free at ${at}.`,
    ];
    report(run, {
      front: { ...front, artifact: { at, carrier } },
      news,
      feat: carrier ? 'artifact-seized' : 'artifact-adrift',
    });
  }
  if (battle.kind !== 'convoy') return;
  if (convoyStopped(battle)) countConvoy(run);
  else report(run, { news: ['The convoy gets through.'] });
}

function carry(run: CampaignRun<EyesFront>, carrier: string): Refusal | undefined {
  const { side, ships, front } = run.state;
  const at = artifactCell(run.state);
  if (!idsOf(ofSideAt(ships, side, at)).includes(carrier))
    return brokenRule('the artifact', `only a ship of yours at ${at} can carry it.`);
  if (unitsAt(run.state, enemyOf(side), at).length > 0) return brokenRule('the artifact', `the enemy is at ${at}.`);
  report(run, {
    front: { ...front, artifact: { at, carrier } },
    news: [`${carrier} takes the artifact aboard.`],
    feat: 'artifact',
  });
  return undefined;
}

function result(position: Eyes, timeUp: boolean): Result | undefined {
  const at = artifactCell(position);
  const home = SIDES.find((side) => at === MAP.home[side] && unitsAt(position, enemyOf(side), at).length === 0);
  if (home) return victory(home, 'the artifact is home');
  const [left, rival] = SIDES.filter(
    (side) => ofSide(position.ships, side).length > 0 || ofSide(position.yards, side).some(isWorking),
  );
  if (!left) return draw('neither side has a ship or a working yard');
  if (!rival) return victory(left, `the ${SIDE_NAMES[enemyOf(left)]} side has no ship and no working yard`);
  return timeUp ? draw(`the artifact is not home after turn ${LAST_TURN}`) : undefined;
}

export const eyesOnThePrize = campaignRuleset<EyesFront>({
  id: 'eyes-on-the-prize',
  title: 'Eyes on the Prize',
  chart: eyesChart,
  sides: ['klingon', 'federation'],
  maxShips: 36,
  startsWithYard: true,
  setupLines,
  newFront: () => ({ convoys: bySide(() => 0), artifact: { at: MAP.artifact } }),
  contact,
  afterBattle,
  carry,
  result,
  lampLabels: { greens: 'Convoy or artifact', secondary: 'Yard shut' },
  lamps: (view, side) => ({
    greens: [...times(9, (hole) => hole < view.front.convoys[side]), carrierOf(view)?.side === side],
    secondary: !ofSide(view.yards, side).every(isWorking),
  }),
  plan: planEyes,
});
