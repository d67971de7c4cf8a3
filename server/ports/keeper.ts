import type { Clock } from '../common/clock.ts';
import type { EndReason } from '../link/public/health.ts';
import type { Wire } from '../link/wire.ts';
import type { Consent } from './consent.ts';
import { bareChip, describeDevice, type Device } from './device.ts';
import type { PortReport, PortVerdict } from './public/report.ts';
import { describeFinding, openFault, type Finding } from './verdicts.ts';
import { WireReader } from './wire-reader.ts';

/** Whatever is listening for a board on an open port: a link of our own, or on a relay the bridge's. */
export interface Listener {
  /** `wrong-key` is for a board that greeted as one whose key it has not proved. */
  closed: Promise<EndReason | 'wrong-key'>;
  close(): void;
}

export interface KeeperContext {
  clock: Clock;
  /** Dialling can take seconds, so the signal calls it off. */
  open(path: string, signal: AbortSignal): Promise<Wire>;
  listen(wire: Wire, path: string, onGreeting: (id: string | undefined) => void): Listener;
  /** Called when the verdict changes, and not again for each try that ends the same way. */
  onVerdict(report: PortReport): void;
}

const FIRST_RETRY_MS = 250;
/** Even a failed open disturbs the program that holds a port, so that is tried least often. */
const LONGEST_RETRY_MS: Partial<Record<PortVerdict, number>> = {
  missing: 0,
  silent: 500,
  unreachable: 2000,
  busy: 1000,
  'in-use': 10_000,
};
const USUAL_LONGEST_RETRY_MS = 5000;
/** Each open restarts whatever is there, and a quiet stranger cannot be told from a console that was slow to start. */
const MAX_UNANSWERED_OPENS = 3;

const OPEN_FAULTS: PortVerdict[] = ['missing', 'in-use', 'no-permission', 'failed', 'unreachable', 'busy'];

type Ended = Awaited<Listener['closed']>;

const VERDICTS: Record<Ended, PortVerdict> = {
  'wrong-key': 'wrong-key',
  closed: 'listening',
  lost: 'missing',
  silent: 'silent',
  deaf: 'deaf',
  malformed: 'malformed',
  foreign: 'foreign',
  version: 'wrong-version',
};

/** Looks after one port: opens it when it may, and knows when to try again. A port with no `consent` was named or added. */
export class PortKeeper {
  readonly since: number;
  /** Since it was plugged in. Such a port is ours whatever it does next, so it is never given up on. */
  hasBeenConsole = false;
  #finding: Finding = { verdict: 'listening' };
  #announced?: PortVerdict;
  #session?: Promise<void>;
  #opening?: AbortController;
  #listener?: Listener;
  #consoleId?: string;
  #stopping = false;
  #lent = false;
  #retryAt = 0;
  #failures = 0;
  #unansweredOpens = 0;

  constructor(
    readonly device: Device,
    readonly consent: Consent | undefined,
    private readonly context: KeeperContext,
  ) {
    this.since = context.clock.now();
  }

  get report(): PortReport {
    const { device, consent } = this;
    const reason = this.#reasonNotToOpen;
    const finding = reason ? { verdict: reason } : this.#finding;
    return {
      path: device.path,
      device: describeDevice(device),
      verdict: finding.verdict,
      ...describeFinding(finding, device),
      named: !consent,
      usb: device.vendorId !== undefined,
      remembered: consent?.lasting ?? false,
      ...(finding.verdict === 'console' && { consoleId: this.#consoleId }),
    };
  }

  get #reasonNotToOpen(): PortVerdict | undefined {
    if (this.#lent) return 'lent';
    if (this.device.portless) return bareChip(this.device) ? 'bare' : 'vanished';
    const choice = this.consent ? (this.consent.choice ?? 'unknown') : 'allowed';
    return choice === 'allowed' ? undefined : choice;
  }

  openIfDue(): void {
    if (this.#session || this.#reasonNotToOpen || this.context.clock.now() < this.#retryAt) return;
    this.#stopping = false;
    this.#session = this.#run().finally(() => (this.#session = undefined));
  }

  /** Resolves once the port is really closed, with every earlier failure forgotten. */
  async release(): Promise<void> {
    this.#stopping = true;
    this.#opening?.abort();
    this.#listener?.close();
    await this.#session;
    this.#finding = { verdict: 'listening' };
    this.#retryAt = this.#failures = this.#unansweredOpens = 0;
  }

  async lend<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#lent = true;
    try {
      await this.release();
      return await work();
    } finally {
      this.#lent = false;
    }
  }

  async #run(): Promise<void> {
    const { path } = this.device;
    this.#opening = new AbortController();
    const wire = await this.context
      .open(path, this.#opening.signal)
      .catch((error: Error) => (this.#stopping ? undefined : this.#fail(openFault(path, error))));
    this.#opening = undefined;
    if (!wire) return;
    if (OPEN_FAULTS.includes(this.#finding.verdict)) this.#finding = { verdict: 'listening' };
    // The port stays open while one listener follows another.
    const held = { ...new WireReader(wire, this.context.clock).handOver(), close: () => Promise.resolve() };
    let reason = await this.#listen(held);
    // Reopening would restart a stranger's device again, yet a named port must work whenever a console turns up on it.
    while (!this.consent && this.#heardStranger(reason)) {
      this.#setFinding({ verdict: 'foreign' });
      reason = await this.#listen(held);
    }
    await wire.close();
    if (reason === 'closed') return;
    this.#unansweredOpens++;
    const fellSilent = reason === 'silent' && this.#finding.verdict === 'console';
    if (reason === 'foreign' && !this.hasBeenConsole) this.consent?.choose('foreign');
    this.#fail({ verdict: VERDICTS[reason] });
    // A USB adapter that has hung is often cured by opening it again.
    if (fellSilent) this.#retryAt = 0;
  }

  #heardStranger(reason: Ended): boolean {
    return reason === 'foreign' || (reason === 'silent' && this.#finding.verdict === 'foreign');
  }

  async #listen(wire: Wire): Promise<Ended> {
    if (this.#stopping) return 'closed';
    this.#listener = this.context.listen(wire, this.device.path, (id) => {
      this.hasBeenConsole = true;
      this.#failures = 0;
      this.#consoleId = id;
      this.#setFinding({ verdict: 'console' });
    });
    return this.#listener.closed;
  }

  #fail(finding: Finding): undefined {
    const { verdict } = finding;
    const longest = LONGEST_RETRY_MS[verdict] ?? USUAL_LONGEST_RETRY_MS;
    const givenUp = this.consent && !this.hasBeenConsole && this.#unansweredOpens >= MAX_UNANSWERED_OPENS;
    const waitMs = givenUp ? Infinity : Math.min(longest, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retryAt = this.context.clock.now() + waitMs;
    this.#setFinding(finding);
  }

  #setFinding(finding: Finding): void {
    this.#finding = finding;
    if (finding.verdict !== this.#announced) this.context.onVerdict(this.report);
    this.#announced = finding.verdict;
  }
}
