import {
  isWorking,
  placesOf,
  PROJECTS,
  ofSideAt,
  TURNS_TO_BUILD_A_SHIP,
  TURNS_TO_REPAIR,
  type FleetShip,
  type Place,
  type Project,
  type Work,
} from '../public/campaign.ts';
import { abandonedWork, atRest, crewOf } from '../public/orders.ts';
import { idsOf, listIds, ofSide, SIDE_NAMES } from '../public/ships.ts';
import { newShip, newYard } from './setup.ts';
import { nextId, report, type Campaign, type CampaignRun, type Change } from './state.ts';

function repair(run: CampaignRun): void {
  const { side, ships: all, yards } = run.state;
  const ships = ofSide(all, side)
    .filter((ship) => ship.task === 'repair')
    .map((ship): FleetShip => {
      const mended = (ship.mended ?? 0) + 1;
      const done = mended === TURNS_TO_REPAIR || ofSideAt(yards, side, ship.at).some(isWorking);
      return done ? { ...atRest(ship), damage: 0 } : { ...ship, mended };
    });
  const whole = idsOf(ships.filter((ship) => ship.damage === 0));
  if (ships.length > 0) report(run, { ships, news: whole.length > 0 ? [`Repaired: ${listIds(whole)}.`] : [] });
}

function buildShips(run: CampaignRun): void {
  const { side, terms } = run.state;
  for (const yard of ofSide(run.state.yards, side)) {
    if (yard.order !== 'build-ship' || !isWorking(yard)) continue;
    if (ofSide(run.state.ships, side).length >= run.variant.maxShips) return;
    const progress = yard.advanced ? 0 : (yard.progress + 1) % TURNS_TO_BUILD_A_SHIP;
    const ships = progress === 0 ? [newShip(nextId(run.state, side, 'ship'), side, yard.at, terms)] : [];
    const launched = ({ id }: FleetShip): string =>
      `The shipyard at ${run.variant.chart.name(yard.at)} launches a cruiser, ${id}.`;
    report(run, { yards: [{ ...yard, progress }], ships, news: ships.map(launched) });
  }
}

function abandonWork(run: CampaignRun): void {
  const { ships, works } = run.state;
  const lost = abandonedWork(run.state);
  if (lost.length === 0) return;
  const news = lost.map(({ side, at }) => `The ${SIDE_NAMES[side]} work at ${run.variant.chart.name(at)} is lost.`);
  const freed = lost.flatMap(({ side, at, project }) =>
    ofSideAt(ships, side, at).filter(({ task }) => task === project),
  );
  report(run, { works: works.filter((work) => !lost.includes(work)), ships: freed.map(atRest), news });
}

function finish(state: Campaign, { side, at, project }: Work, where: string): Change {
  const [shut] = ofSideAt(state.yards, side, at);
  if (shut) return { yards: [{ ...shut, shut: undefined }], news: [`${shut.id} is working again.`], feat: 'yard' };
  const yard = newYard(nextId(state, side, 'yard'), side, at, state.terms);
  return {
    yards: [project === 'build-advanced' ? { ...yard, advanced: true } : yard],
    news: [`Yard ${yard.id} is finished at ${where}.`],
    feat: 'yard',
  };
}

function advanceProject(run: CampaignRun, at: Place, project: Project): void {
  const { state } = run;
  const { side } = state;
  const { crew, turns, name } = PROJECTS[project];
  const where = run.variant.chart.name(at);
  const hands = crewOf(state, at, project);
  const [begun] = ofSideAt(state.works, side, at);
  const [yard] = ofSideAt(state.yards, side, at);
  if (hands.length < crew || (project === 'reactivate' && !yard))
    return report(run, { ships: hands.map(atRest), news: [`Too few ships are ${name} at ${where}.`] });
  if (yard?.shut === state.turn) return;

  const work = { side, at, project, progress: (begun?.progress ?? 0) + 1 };
  const others = state.works.filter((other) => other !== begun);
  if (work.progress === turns) report(run, { ...finish(state, work, where), works: others, ships: hands.map(atRest) });
  else
    report(run, {
      works: [...others, work],
      news: [`Turn ${work.progress} of ${turns} ${name} at ${where}.`],
    });
}

/** A yard finished or restarted here neither repairs nor builds until the next turn, so projects come last. */
export function advanceWork(run: CampaignRun): void {
  repair(run);
  buildShips(run);
  abandonWork(run);
  for (const project of Object.keys(PROJECTS) as Project[]) {
    const crews = ofSide(run.state.ships, run.state.side).filter((ship) => ship.task === project);
    for (const at of placesOf(crews)) advanceProject(run, at, project);
  }
}
