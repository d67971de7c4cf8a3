import { systemCall, type BindingInterface, type OpenOptions, type PortInfo } from './binding.ts';
import type { CableOptions } from './cable.ts';
import type { Clock } from './clock.ts';
import { CrossedEnd, type Device } from './device.ts';
import type { MockPort } from './mock-port.ts';
import { demandOneOf } from './argument-checks.ts';
import { OPEN_FAULTS, PLATFORMS, Plug, type OpenFault, type Platform, type PlugOptions } from './plug.ts';

export interface MockPortsOptions {
  /** Picks the wording of errors, and how a port opens. */
  platform?: Platform;
  /** The clock of each cable that `plugIn` makes. Without it they use `setTimeout`, real or fake. */
  clock?: Clock;
}

const OPEN_DEFAULTS = {
  dataBits: 8,
  stopBits: 1,
  parity: 'none',
  lock: true,
  hupcl: true,
  rtscts: false,
  xon: false,
  xoff: false,
  xany: false,
} as const;

/** The real binding's messages. Like its errors, these carry no `code`. */
function openError(fault: OpenFault, path: string, platform: Platform): Error {
  demandOneOf(fault, OPEN_FAULTS, 'open fault');
  if (platform === 'win32')
    return new Error(`Opening ${path}: ${fault === 'missing' ? 'File not found' : 'Access denied'}`);
  if (fault === 'locked') return new Error('Error Resource temporarily unavailable Cannot lock port');
  const busy = platform === 'darwin' ? 'Resource busy' : 'Device or resource busy';
  const cause = { missing: 'No such file or directory', denied: 'Permission denied', busy }[fault];
  return new Error(`Error: ${cause}, cannot open ${path}`);
}

/** A serialport binding whose ports come and go. Each instance is a computer of its own. */
export class MockPorts implements BindingInterface<MockPort> {
  /** While set, `list` rejects with it, as it does with `spawn udevadm ENOENT` where udev is missing. */
  listError?: Error;
  /** @internal Told of each new plug, before its device has power. */
  onPlug?: (plug: Plug) => void;
  /** @internal While set, no call to `open` or `list` ever completes. */
  halted = false;
  readonly #plugs = new Map<string, Plug>();
  readonly #pulled = new Map<string, Plug>();
  readonly #platform: Platform;
  readonly #clock?: Clock;

  constructor({ platform = 'linux', clock }: MockPortsOptions = {}) {
    demandOneOf(platform, PLATFORMS, 'platform');
    this.#platform = platform;
    this.#clock = clock;
  }

  plugIn(path: string, device: Device = {}, options: PlugOptions = {}): Plug {
    if (this.#plugs.has(path)) throw new Error(`Something is already plugged in at ${path}.`);
    const plug = new Plug(path, device, { clock: this.#clock, ...options }, this.#platform);
    this.onPlug?.(plug);
    return this.#insert(plug);
  }

  /** Two ports joined by a null-modem cable, for testing two programs against each other. */
  nullModem(path: string, otherPath: string, options: CableOptions = {}): [Plug, Plug] {
    const [end, otherEnd] = [new CrossedEnd(), new CrossedEnd()];
    end.other = otherEnd;
    otherEnd.other = end;
    return [this.plugIn(path, end, options), this.plugIn(otherPath, otherEnd, options)];
  }

  /** The port leaves the list, and whoever has it open gets `close` with `disconnected`. */
  unplug(path: string): void {
    const plug = this.#plugs.get(path);
    if (!plug) throw new Error(`Nothing is plugged in at ${path}.`);
    this.#plugs.delete(path);
    this.#pulled.set(path, plug);
    plug.pull();
  }

  /** Plugs back in what was last unplugged from this path. */
  replug(path: string): Plug {
    const plug = this.#pulled.get(path);
    if (!plug) throw new Error(`Nothing is waiting to be plugged back in at ${path}.`);
    return this.#insert(plug);
  }

  isPluggedIn(path: string): boolean {
    return this.#plugs.has(path);
  }

  // These two are arrows because `SerialPort.list` and its like are passed about unbound.
  readonly list = (): Promise<PortInfo[]> =>
    this.#call(() => {
      if (this.listError) throw this.listError;
      const listed = [...this.#plugs.values()].filter((plug) => plug.options.listed !== false);
      return listed.map((plug) => ({ ...plug.info }));
    });

  readonly open = (options: OpenOptions): Promise<MockPort> => this.#call(() => this.#open(options));

  #call<Value>(effect: () => Value): Promise<Value> {
    return this.halted ? new Promise(() => {}) : systemCall(effect);
  }

  #open(options: OpenOptions): MockPort {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const settings = { ...OPEN_DEFAULTS, ...Object.fromEntries(given) } as Required<OpenOptions>;
    const { path, lock } = settings;
    const plug =
      this.#plugs.get(path) ?? [...this.#plugs.values()].find((each) => each.options.aliases?.includes(path));
    if (!plug) {
      const pulled = this.#pulled.get(path);
      if (pulled) pulled.refusedOpens++;
      throw openError('missing', path, this.#platform);
    }
    const held = this.#platform === 'win32' ? plug.isOpen : lock && plug.isLocked;
    const fault = plug.openFault ?? (held ? 'locked' : undefined);
    if (!fault) return plug.open(settings);
    plug.refusedOpens++;
    throw openError(fault, path, this.#platform);
  }

  #insert(plug: Plug): Plug {
    this.#pulled.delete(plug.info.path);
    this.#plugs.set(plug.info.path, plug);
    plug.cable.powered(true);
    return plug;
  }
}
