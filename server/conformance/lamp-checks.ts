import { HOLE_COUNT, HOLES, LOST_AFTER_MS, parseFrame, type Light } from '../../firmware-protocol/index.ts';
import { demand, type Check, type Rig } from './check.ts';
import type { Examiner } from './examiner.ts';
import { DAMAGED_LINES, demandReject, lampsCommand } from './line-checks.ts';

const SAMPLE_MS = 25;
const SAMPLES_A_SECOND = 1000 / SAMPLE_MS;
/** Two animations count as different if some hole is lit for this many more samples in one. */
const CLEAR_DIFFERENCE = 3;
const MAX_FLASHES_A_SECOND = 3;
const MOODS = { 'your turn': 't', alert: 'a', victory: 'v', identify: 'i' };

/** For each hole, whether it was lit at each sample. */
type Film = boolean[][];

async function film(board: Examiner, rig: Rig, ms: number): Promise<Film> {
  const samples: (readonly Light[])[] = [];
  for (let at = 0; at < ms; at += SAMPLE_MS) {
    await board.pause(SAMPLE_MS);
    samples.push([...rig.lights()]);
  }
  return HOLES.map((_, hole) => samples.map((lights) => lights[hole] !== 'off'));
}

const count = (flags: boolean[]): number => flags.filter(Boolean).length;
const differ = (one: boolean[], other: boolean[]): boolean => Math.abs(count(one) - count(other)) >= CLEAR_DIFFERENCE;

async function filmFrame(board: Examiner, rig: Rig, text: string): Promise<Film> {
  await board.tell(lampsCommand(text));
  const holes = await film(board, rig, LOST_AFTER_MS - 400);
  for (const [hole, lit] of holes.entries()) {
    const onsets = lit.map((on, at) => on && lit[at - 1] === false);
    const most = Math.max(...onsets.map((_, at) => count(onsets.slice(at, at + SAMPLES_A_SECOND))));
    demand(most <= MAX_FLASHES_A_SECOND, `The ${HOLES[hole]} lamp flashed ${most} times in a second for "${text}".`);
  }
  return holes;
}

function demandColours(rig: Rig, text: string, when: string): void {
  const lights = rig.lights();
  for (const [hole, { colour }] of parseFrame(text)!.lamps.entries()) {
    demand(lights[hole] === colour, `The ${HOLES[hole]} lamp was ${lights[hole]}, not ${colour}, ${when}.`);
  }
}

export const LAMP_CHECKS: Check[] = [
  {
    name: 'lights each hole in each colour before it answers',
    part: 'lamps',
    async runWithRig({ board }, rig) {
      const alone = HOLES.map((_, hole) => `-${'g'.padStart(hole + 1, '.').padEnd(HOLE_COUNT, '.')}`);
      for (const text of [...alone, ...[...'gbr.'].map((letter) => `-${letter.repeat(HOLE_COUNT)}`)]) {
        await board.tell(lampsCommand(text));
        demandColours(rig, text, 'when the frame was answered. Check the lamp order and the colour order');
      }
    },
  },
  {
    name: 'keeps its lamps through damaged lines',
    part: 'lamps',
    async runWithRig({ board }, rig) {
      await board.tell(lampsCommand('-..........brrr'));
      for (const [damage, line] of Object.entries(DAMAGED_LINES)) {
        await demandReject(board, line);
        demandColours(rig, '-..........brrr', `after a line with ${damage}`);
      }
    },
  },
  {
    name: 'tells patterns and moods apart by more than colour, with at most three flashes a second',
    part: 'lamps',
    async runWithRig({ board }, rig) {
      const lamps = 'gGx.gGx.xxbyz.';
      const calm = await filmFrame(board, rig, `-${lamps}`);
      const [steady = [], putIn = [], takeOut = []] = calm;
      demand(steady.every(Boolean), 'A steady lamp went dark.');
      demand(differ(steady, putIn) && differ(steady, takeOut), 'A lamp that asks for a peg to be moved must blink.');
      demand(differ(putIn, takeOut), '"Put this peg in" and "take it out" look alike.');
      const seen = new Map([['calm', calm]]);
      for (const [mood, letter] of Object.entries(MOODS)) {
        const holes = await filmFrame(board, rig, letter + lamps);
        for (const [other, before] of seen) {
          demand(
            holes.some((lit, hole) => differ(lit, before[hole]!)),
            `The moods ${other} and ${mood} look alike.`,
          );
        }
        seen.set(mood, holes);
      }
    },
  },
  {
    name: 'shows that the bridge is lost, and is dark once welcomed again',
    part: 'lamps',
    async runWithRig({ board }, rig) {
      await board.tell(lampsCommand('-gggggggggggggg'));
      await board.pause(LOST_AFTER_MS + 100);
      const holes = await film(board, rig, 1500);
      const blinks = holes.some((lit) => lit.includes(true) && lit.includes(false));
      demand(blinks, 'With no bridge its lamps stood still, so a player would trust a stale console.');
      await board.welcome();
      await board.pause(100);
      demandColours(rig, '-..............', 'between a welcome and the first frame');
    },
  },
];
