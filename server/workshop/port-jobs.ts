import type { Clock } from '../common/clock.ts';
import { accept, refuse, type Outcome } from '../common/public/outcome.ts';
import type { KeyKeeper } from '../flash/micropython/install.ts';
import { FLASH_BY_CABLE, FlashError, wifiProblem, type FlashProgress } from '../flash/public/progress.ts';
import type { Wire } from '../link/wire.ts';
import type { Ports } from '../ports/ports.ts';
import { isAddress } from '../ports/public/address.ts';
import type { Checking, Flashing, WorkshopOrder } from './public/workshop.ts';

type Job = Flashing | Checking;

/** Soon enough that it is not taken for news of the next board on that port. */
const OUTCOME_SHOWN_MS = 60_000;

function keysIn(ports: Ports): KeyKeeper {
  function demandSaved(saved: Outcome<undefined>): void {
    if (!saved.ok)
      throw new FlashError(`The console is installed, but there was trouble with its key. ${saved.reason}`);
  }
  return {
    keep: (board) => ports.addKey(board).then(demandSaved),
    drop: (path) => ports.dropKey(path).then(demandSaved),
  };
}

/** Flashes and checks boards in the background, on borrowed ports, and remembers how the latest job on each went. */
export class PortJobs {
  readonly #jobs = new Map<string, { state: Job; shownUntil: number }>();

  constructor(
    private readonly ports: Ports,
    private readonly clock: Clock,
  ) {}

  get latest(): { flashing: Flashing[]; checking: Checking[] } {
    const shown = [...this.#jobs.values()].filter((job) => job.shownUntil > this.clock.now()).map((job) => job.state);
    return { flashing: shown.filter((job) => 'stage' in job), checking: shown.filter((job) => 'checks' in job) };
  }

  async flash({ path, board, wifi }: WorkshopOrder & { do: 'flash' }): Promise<Outcome<undefined>> {
    if (this.ports.reports.some((port) => port.path === path && port.relay)) {
      return refuse(
        'unable',
        'A relay cannot flash a board. Stop the relay, and run "pegbridge flash" on its computer.',
      );
    }
    if (isAddress(path)) return refuse('unable', FLASH_BY_CABLE);
    const problem = wifi && wifiProblem(wifi);
    if (problem) return refuse('invalid', problem);
    const state: Flashing = { path, stage: 'connecting', share: 0 };
    return this.#start(state, async () => {
      // The bootloader libraries would slow every start, so they load at their first use.
      const { flashBoard } = await import('../flash/flash.ts');
      const onProgress = (progress: FlashProgress): unknown => Object.assign(state, progress);
      const { binding } = this.ports;
      const keys = keysIn(this.ports);
      state.result = await flashBoard(state.path, { board, wifi, keys, binding, clock: this.clock, onProgress });
      return true;
    });
  }

  check(path: string): Promise<Outcome<undefined>> {
    const state: Checking = { path, checks: [] };
    return this.#start(state, async (open) => {
      const { checkBoard } = await import('../conformance/check-board.ts');
      const wire = await open();
      const checks = await checkBoard({ wire, clock: this.clock, onResult: (check) => state.checks.push(check) });
      state.result = { passed: checks.every(({ outcome }) => outcome !== 'fail') };
      const greeted = checks[0]?.outcome === 'pass';
      return greeted;
    });
  }

  /** Resolves once the job has begun, or been refused. `work` tells whether the port has proved to be a console's. */
  #start(state: Job, work: (open: () => Promise<Wire>) => Promise<boolean>): Promise<Outcome<undefined>> {
    const job = { state, shownUntil: Infinity };
    return new Promise((begun) => {
      void this.ports
        .lend(state.path, (ownPath, open) => {
          state.path = ownPath;
          this.#jobs.set(ownPath, job);
          begun(accept(undefined));
          return work(open);
        })
        .then(begun, (error: Error) => (state.error = error.message))
        .then(() => (job.shownUntil = this.clock.now() + OUTCOME_SHOWN_MS));
    });
  }
}
