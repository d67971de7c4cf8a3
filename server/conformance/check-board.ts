import { DARK_FRAME, UNASKED } from '../../firmware-protocol/index.ts';
import { systemClock, type Clock } from '../common/clock.ts';
import { BoardError } from '../link/errors.ts';
import type { Wire } from '../link/wire.ts';
import { CheckFailure, demand, type Check, type Rig, type Subject, type CheckResult } from './check.ts';
import { Examiner, quote } from './examiner.ts';
import { awaitGreeting } from './greeting.ts';
import { INPUT_CHECKS } from './input-checks.ts';
import { LAMP_CHECKS } from './lamp-checks.ts';
import { LINE_CHECKS } from './line-checks.ts';
import { PART_CHECKS } from './part-checks.ts';
import { SETTINGS_CHECKS } from './settings-checks.ts';

export interface CheckOptions {
  /** It is closed when the checks end. */
  wire: Wire;
  clock?: Clock;
  /** With a rig, start with no pegs in. The checks then store settings and an identity, and put the old ones back. */
  rig?: Rig;
  onResult?: (result: CheckResult) => void;
}

const FORM_CHECK: Check = {
  name: 'sends only well-formed lines',
  async run({ board }) {
    await board.tell({ type: 'lamps', frame: DARK_FRAME });
    const [first] = board.malformed;
    const advice =
      'Remove any debugging output, and compare payloads with the protocol. If the line looks spoiled, try another cable.';
    demand(first === undefined, `${board.malformed.length} were not, such as ${quote(first ?? '')}. ${advice}`);
  },
};

const CHECKS = [...LINE_CHECKS, ...LAMP_CHECKS, ...INPUT_CHECKS, ...SETTINGS_CHECKS];

async function attempt(name: string, work: () => Promise<unknown>): Promise<CheckResult> {
  try {
    await work();
    return { name, outcome: 'pass' };
  } catch (error) {
    if (!(error instanceof CheckFailure || error instanceof BoardError)) throw error;
    return { name, outcome: 'fail', detail: error.message };
  }
}

async function runCheck(check: Check, subject: Subject, rig?: Rig): Promise<CheckResult> {
  const { name, part } = check;
  if (part && !subject.greeting.layout[part]) return { name, outcome: 'skip', detail: `It has no ${part}.` };
  const run = 'run' in check ? () => check.run(subject) : rig && (() => check.runWithRig(subject, rig));
  if (!run) return { name, outcome: 'skip', detail: 'This cannot be seen on the wire.' };
  return attempt(name, () => subject.board.welcome().then(run));
}

async function* examine(board: Examiner, rig?: Rig): AsyncGenerator<CheckResult> {
  const greeting = awaitGreeting(board);
  const greeted = await attempt('greets by itself', () => greeting);
  yield greeted;
  if (greeted.outcome === 'fail') return;
  const welcomed = await attempt('accepts a welcome', () => board.welcome());
  yield welcomed;
  if (welcomed.outcome === 'fail') return;
  // Most checks ask for the pegs, so a malformed report would fail them all for its one cause.
  const polled = await attempt('reports its pegs', () => board.poll());
  if (polled.outcome === 'fail' && board.heard.some(({ report, tag }) => report?.type === 'bad' && tag !== UNASKED)) {
    yield polled;
    return;
  }
  const subject = { board, greeting: await greeting };
  const partChecks = PART_CHECKS.filter(({ part }) => subject.greeting.layout[part]);
  for (const check of [...CHECKS, ...partChecks, FORM_CHECK]) {
    const result = await runCheck(check, subject, rig);
    yield result;
    if (result.outcome === 'fail' && board.lost) return;
  }
}

/** Tests a board against the protocol. It waits only through the clock, so it runs in virtual or emulated time too. */
export async function checkBoard({ wire, clock = systemClock, rig, onResult }: CheckOptions): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  try {
    for await (const result of examine(new Examiner(wire, clock), rig)) {
      results.push(result);
      onResult?.(result);
    }
  } finally {
    await wire.close();
  }
  return results;
}
