import { inspect } from 'node:util';
import { runInThisContext } from 'node:vm';
import { realTurn } from './clock.ts';
import { explainFault, FAULT_KINDS, FaultInjector, formatFault, parseFaults } from './faults.ts';
import type { Fault, FaultKind } from './faults.ts';
import type { MockPorts } from './mock-ports.ts';
import { seededRandom } from './noise.ts';
import { demandCount, demandFields, demandMilliseconds, demandOneOf } from './argument-checks.ts';
import { mockSerialPort, type MockSerialPortOptions } from './replace-serialport.ts';
import { VirtualClock } from './virtual-clock.ts';

export interface TryFaultsOptions extends Omit<MockSerialPortOptions, 'clock'> {
  /** The kinds of fault that the driver should survive. By default, all four. */
  faults?: FaultKind[];
  /** How many runs to try. Each seed, from 1, makes a different set of faults. */
  seeds?: number;
  /** A line from a failure. The test runs once, with just those faults. */
  repeat?: string;
  /** The longest stall, in milliseconds. */
  maxDelay?: number;
  /** The longest time unplugged, in milliseconds. */
  maxUnplugged?: number;
  /** A run fails if it has not finished after so many milliseconds of virtual time. */
  timeout?: number;
}

/** Plugs its devices into `ports`, runs the driver, and throws if the driver goes wrong. */
export type FaultTest = (ports: MockPorts) => unknown;

interface Run {
  /** Empty if the run passed. */
  errors: unknown[];
  traffic: Map<string, number>;
  unused: Fault[];
}

interface Failure {
  faults: Fault[];
  error: unknown;
}

type LongestMs = Record<'delay' | 'unplug', number>;

/** Few enough that every subset can be tried. */
const MOST_FAULTS = 6;

/** The smallest set of faults that was found to break a test. Its `cause` is what the test threw. */
export class FaultsFound extends Error {
  override readonly name = 'FaultsFound';
  /** Give this as the `repeat` option to run just these faults. */
  readonly repeat: string;

  /** @internal */
  constructor(faults: Fault[], cause: unknown) {
    const repeat = faults.map(formatFault).join('; ');
    const lines = [
      `The test fails with ${faults.length === 1 ? 'this fault' : `these ${faults.length} faults together`}:`,
      ...faults.map((fault) => `  ${explainFault(fault)}`),
      `To repeat it, give tryFaults the option { repeat: ${inspect(repeat)} }`,
      `It failed with: ${messageOf(cause)}`,
    ];
    super(lines.join('\n'), { cause });
    this.repeat = repeat;
  }
}

const messageOf = (error: unknown): string => (error as Error | undefined)?.message ?? inspect(error);

/**
 * A driver with no `error` listener throws where no test can catch it, and the runner would end the search there.
 * Gives a function that hands such errors back to the runner.
 */
function catchStrayErrors(onError: (error: unknown) => void): () => void {
  // Under Jest, the global `process` is a copy that hears no events.
  const realProcess = runInThisContext('process') as NodeJS.EventEmitter;
  const undos = ['uncaughtException', 'unhandledRejection'].map((event) => {
    const listeners = realProcess.rawListeners(event) as (() => void)[];
    realProcess.removeAllListeners(event).on(event, onError);
    return () => {
      realProcess.off(event, onError);
      for (const listener of listeners) realProcess.on(event, listener);
    };
  });
  return () => undos.forEach((undo) => undo());
}

async function runOnce(test: FaultTest, faults: Fault[], options: TryFaultsOptions): Promise<Run> {
  const { driver, platform, timeout = 60_000 } = options;
  const clock = new VirtualClock();
  const ports = mockSerialPort({ driver, platform, clock });
  const injector = new FaultInjector(ports, clock, faults);
  const errors: unknown[] = [];
  const fail = (error: unknown): void => void errors.push(error);
  const undos = [clock.install(), catchStrayErrors(fail), () => ports.restore()];

  let finished = false;
  void (async () => await test(ports))().then(() => (finished = true), fail);
  const isOver = (): boolean => finished || errors.length > 0;
  await clock.until(isOver, timeout).catch((error: unknown) => {
    fail(clock.now() < timeout ? error : new Error(`The test was still waiting after ${timeout} ms of virtual time.`));
  });

  // A driver that was left running must come to rest here, or it would open the next run's ports.
  injector.halt();
  ports.halted = true;
  await clock.advance(0).catch(fail);
  await realTurn();
  for (const undo of undos) undo();
  return { errors, traffic: injector.traffic, unused: [...injector.pending] };
}

/** Faults at bytes that crossed in the run that had none. */
function faultsFor(seed: number, traffic: Map<string, number>, kinds: FaultKind[], longestMs: LongestMs): Fault[] {
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const total = [...traffic.values()].reduce((sum, bytes) => sum + bytes);
  function anyByte(): { lane: string; byte: number } {
    let byte = below(total);
    const [lane] = [...traffic].find(([, bytes]) => (byte -= bytes) < 0)!;
    return { lane, byte: byte + traffic.get(lane)! };
  }
  // Small sets are the likeliest, since one fault that forces a retry can hide another.
  return Array.from({ length: 1 + Math.floor(MOST_FAULTS * random() ** 2) }, () => {
    const kind = kinds[below(kinds.length)]!;
    const action = kind === 'noise' ? (below(4) ? 'flip' : 'drop') : kind;
    // Short waits are as likely as long ones: 1 to 10 ms comes as often as 100 to 1000.
    const amount = action === 'flip' ? below(8) : Math.round(longestMs[kind === 'unplug' ? kind : 'delay'] ** random());
    return { action, ...anyByte(), amount };
  });
}

/** Every subset but the empty one and the whole, the smallest first. */
function subsetsOf<Item>(items: Item[]): Item[][] {
  const all = items.reduce<Item[][]>((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);
  return all.slice(1, -1).sort((a, b) => a.length - b.length);
}

async function firstFailure(test: FaultTest, sets: Fault[][], options: TryFaultsOptions): Promise<Failure | undefined> {
  for (const faults of sets) {
    const { errors } = await runOnce(test, faults, options);
    if (errors.length > 0) return { faults, error: errors[0] };
  }
}

async function repeatFaults(test: FaultTest, faults: Fault[], options: TryFaultsOptions): Promise<void> {
  const { errors, unused } = await runOnce(test, faults, options);
  if (errors.length > 0) throw new FaultsFound(faults, errors[0]);
  if (unused[0])
    throw new Error(`"${formatFault(unused[0])}" never happened, because the test did not reach that byte.`);
}

/**
 * Runs a test many times in virtual time, with serialport mocked, while its cables split, delay, spoil and drop out.
 * Rejects with the smallest set of faults that breaks it.
 */
export async function tryFaults(test: FaultTest, options: TryFaultsOptions = {}): Promise<void> {
  demandFields(
    options,
    ['faults', 'seeds', 'repeat', 'maxDelay', 'maxUnplugged', 'timeout', 'driver', 'platform'],
    'option',
  );
  const {
    faults: kinds = [...FAULT_KINDS],
    seeds = 200,
    maxDelay = 500,
    maxUnplugged = 5000,
    timeout = 0,
    repeat,
  } = options;
  if (!Array.isArray(kinds) || kinds.length === 0) throw new RangeError(`List some of ${FAULT_KINDS.join(', ')}.`);
  for (const kind of kinds) demandOneOf(kind, FAULT_KINDS, 'kind of fault');
  demandCount(seeds, 'seeds');
  demandCount(maxDelay, 'maxDelay');
  demandCount(maxUnplugged, 'maxUnplugged');
  demandMilliseconds(timeout, 'A timeout');

  if (repeat !== undefined) return repeatFaults(test, parseFaults(repeat), options);

  const { errors, traffic } = await runOnce(test, [], options);
  if (errors.length > 0)
    throw new Error(`The test fails even with no faults: ${messageOf(errors[0])}`, { cause: errors[0] });
  if (traffic.size === 0)
    throw new Error('No byte crossed a cable. Plug the device into the ports that the test is given.');

  const longestMs = { delay: maxDelay, unplug: maxUnplugged };
  let smallest: Failure | undefined;
  for (let seed = 1; seed <= seeds && smallest?.faults.length !== 1; seed++) {
    // Once a failure is known, the seeds that are left look for one with fewer faults.
    const faults = faultsFor(seed, traffic, kinds, longestMs).slice(0, (smallest?.faults.length ?? Infinity) - 1);
    const failure = await firstFailure(test, [faults], options);
    if (failure) smallest = (await firstFailure(test, subsetsOf(faults), options)) ?? failure;
  }
  if (smallest) throw new FaultsFound(smallest.faults, smallest.error);
}
