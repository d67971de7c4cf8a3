import { HELM_REPEAT_MS, HOLES, UNSETTLED_AFTER_MS } from '../../firmware-protocol/index.ts';
import { demand, type Check, type Rig } from './check.ts';
import { ANSWER_WAIT_MS, type Examiner } from './examiner.ts';
import { restart } from './greeting.ts';

const holesOf = (flags: readonly boolean[]): string => HOLES.filter((_, hole) => flags[hole]).join(', ') || 'no hole';

async function demandPegReport(board: Examiner, holes: string, cause: string): Promise<void> {
  const report = await board.unasked('pegs', ANSWER_WAIT_MS + 255);
  demand(report, `It reported nothing when ${cause}. Check that switch and its pin.`);
  const reported = holesOf(report.pegs.present);
  demand(
    reported === holes,
    `When ${cause} it reported a peg in ${reported}. Check the pin map and the invert setting.`,
  );
}

async function chatter(board: Examiner, rig: Rig, edges: number, gapMs: number): Promise<void> {
  for (let edge = 0; edge < edges; edge++) {
    rig.setPeg(0, edge % 2 === 0);
    await board.pause(gapMs);
  }
}

export async function nextPress(board: Examiner, key: string): Promise<number> {
  const press = await board.unasked('helm', ANSWER_WAIT_MS);
  demand(press?.key === key, `For a press of ${key} it reported ${press?.key ?? 'nothing'}. Check the helm's pins.`);
  return press.number;
}

/** A dial reports itself after every welcome. */
export async function acknowledgeDial(board: Examiner): Promise<void> {
  const press = await board.unasked('helm', 2 * HELM_REPEAT_MS);
  if (press) await board.tell({ type: 'helm-ack', number: press.number });
  board.forget();
}

export const INPUT_CHECKS: Check[] = [
  {
    name: 'has no restless peg switch',
    part: 'pegs',
    async run({ board }) {
      const { unsettled } = await board.poll();
      demand(
        !unsettled.includes(true),
        `The contact keeps changing at ${holesOf(unsettled)}: a loose wire or no pull-up.`,
      );
    },
  },
  {
    name: 'reports each peg as it goes in and out',
    part: 'pegs',
    async runWithRig({ board }, rig) {
      for (const [hole, name] of HOLES.entries()) {
        await board.poll();
        rig.setPeg(hole, true);
        await demandPegReport(board, name, `a peg went into ${name}`);
        board.forget();
        rig.setPeg(hole, false);
        await demandPegReport(board, 'no hole', `the peg left ${name}`);
      }
    },
  },
  {
    name: 'reports a bouncing peg once',
    part: 'pegs',
    async runWithRig({ board }, rig) {
      await board.poll();
      board.forget();
      await chatter(board, rig, 8, 1);
      await board.pause(40);
      rig.setPeg(0, true);
      await board.pause(300);
      const levels = board.reports('pegs').map(({ pegs }) => pegs.present[0]);
      rig.setPeg(0, false);
      await board.pause(100);
      demand(
        levels.join() === 'true',
        `One bouncing insertion gave ${levels.length} reports. Wait for 50 ms of quiet.`,
      );
    },
  },
  {
    name: 'flags a contact that never settles',
    part: 'pegs',
    async runWithRig({ board }, rig) {
      await chatter(board, rig, 2 * Math.ceil((UNSETTLED_AFTER_MS + 200) / 40), 20);
      const flagged = board.reports('pegs').some(({ pegs }) => pegs.unsettled[0]);
      const believed = board.reports('pegs').some(({ pegs }) => pegs.present[0]);
      await board.pause(150);
      demand(flagged && !believed, 'A contact that chatters for 1 s must be reported "o": unsettled, and still out.');
      demand(!(await board.poll()).unsettled[0], 'The hole stayed flagged after its contact had settled.');
    },
  },
  {
    name: 'answers the acknowledgement of a press that it does not know',
    part: 'helm',
    async run({ board }) {
      await board.tell({ type: 'helm-ack', number: 0xee });
    },
  },
  {
    name: 'repeats each helm press, in order, until it is acknowledged',
    part: 'helm',
    async runWithRig({ board }, rig) {
      await acknowledgeDial(board);
      rig.press('heading-180');
      const first = await nextPress(board, 'heading-180');
      await board.pause(HELM_REPEAT_MS);
      rig.press('engage');
      await board.pause(HELM_REPEAT_MS);
      await board.tell({ type: 'helm-ack', number: (first + 7) % 256 });
      board.forget();
      demand((await nextPress(board, 'heading-180')) === first, 'A repeated press must keep its number.');
      await board.tell({ type: 'helm-ack', number: first });
      const second = await board.waitFor(
        ({ report }) => report?.type === 'helm' && report.key === 'engage',
        ANSWER_WAIT_MS,
      );
      demand(second?.report?.type === 'helm', 'A press made while another waited was lost.');
      demand(second.report.number === (first + 1) % 256, 'Each press must take the next number.');
      await board.welcome();
      board.forget();
      await board.pause(3 * HELM_REPEAT_MS);
      demand(!board.reports('helm').some(({ key }) => key === 'engage'), 'A welcome must empty the queue of presses.');
    },
  },
  {
    name: 'greets after a restart as the same board, and knows its pegs',
    async runWithRig({ board, greeting }, rig) {
      rig.setPeg(3, true);
      const { id, boots } = await restart(board, rig);
      const holes = holesOf((await board.poll()).present);
      rig.setPeg(3, false);
      await board.pause(100);
      demand(id === greeting.id, `Its identity changed from ${greeting.id} to ${id}, so it would lose its seat.`);
      demand(boots === 0 || boots !== greeting.boots, 'Its boot count did not change.');
      demand(!greeting.layout.pegs || holes === 'planet4', `With a peg in planet4 it first reported ${holes}.`);
    },
  },
];
