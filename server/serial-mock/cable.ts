import { nextTurn, TimerClock, type Clock } from './clock.ts';
import { toBytes, type Data, type Device, type Line, type PortSettings, type Signals } from './device.ts';
import { FRAMING_FIELDS, framingFrom, msPerByte, receive, type Framing } from './framing.ts';
import { Lane } from './lane.ts';
import type { NoiseLevels } from './noise.ts';
import { demandCount, demandFields, demandMilliseconds, demandOneOf } from './argument-checks.ts';

export type { Device };

/** The framing is the device's. Without a `baudRate`, bytes take no time and any port settings will do. */
export interface CableOptions extends Partial<Framing> {
  clock?: Clock;
  seed?: number;
  /** The most bytes that arrive together: 32 on a cable with a speed. With `Infinity`, each write arrives whole. */
  maxChunk?: number;
  /** The size of each of the port's two buffers: 4096 bytes on a cable with a speed, and otherwise unlimited. */
  bufferSize?: number;
}

export const CABLE_FIELDS = [...FRAMING_FIELDS, 'clock', 'seed', 'maxChunk', 'bufferSize'] as const;

/** `out` is from the program to the device, and `in` is back. */
export type Direction = (typeof DIRECTIONS)[number];
const DIRECTIONS = ['out', 'in', 'both'] as const;

/** A pipe of bytes straight to a device. */
export interface DirectWire {
  listen(onData: (bytes: Buffer) => void): void;
  write(bytes: Buffer): void;
  close(): Promise<void>;
}

const XON = 0x11;
const XOFF = 0x13;

/** A cable that can be spoiled, slowed or pulled. It is a `Device` itself, to be plugged in where its device would be. */
export class Cable implements Device {
  /** CTS, DSR and DCD, as the device last set them. */
  readonly signals: Signals = { cts: true, dsr: false, dcd: false };
  readonly bufferSize: number;
  /** @internal */
  readonly lanes: Record<'out' | 'in', Lane>;
  readonly #device: Device;
  readonly #line: Line;
  #framing: Framing;
  /** Undefined where there is no port, as on a `wire()`. */
  #port?: PortSettings;
  #toProgram?: (bytes: Buffer) => void;
  /** The cable that this one is plugged into, if any. */
  #outerLine?: Line;
  /** Bytes on their way when the port closes never arrive. */
  #session = 0;
  #rts = true;
  #portIsFull = false;
  #stoppedByXoff = false;

  constructor(device: Device, options: CableOptions = {}) {
    this.#device = device;
    this.#framing = framingFrom(options);
    const { clock, seed = 1 } = options;
    const { maxChunk = this.#hasSpeed ? 32 : Infinity, bufferSize = this.#hasSpeed ? 4096 : Infinity } = options;
    demandCount(maxChunk, 'maxChunk');
    demandCount(bufferSize, 'bufferSize');
    if (!this.#hasSpeed && (options.dataBits ?? options.parity ?? options.stopBits))
      throw new RangeError('A cable needs a baudRate before it can have dataBits, parity or stopBits.');
    this.bufferSize = bufferSize;
    this.#line = {
      clock: clock ?? new TimerClock(),
      setSignals: (signals) => this.setSignals(signals),
      setFraming: (framing) => this.setFraming(framing),
    };
    this.lanes = {
      out: new Lane({
        clock: clock ?? new TimerClock(),
        seed: 2 * seed,
        maxChunk,
        msPerByte: () => msPerByte(this.#portFraming),
        isHeld: () => this.isHeld,
        read: (bytes) => receive(bytes, this.#portFraming, this.#framing),
        deliver: (bytes) => this.#handOver(() => this.#device.received?.(bytes)),
      }),
      in: new Lane({
        clock: clock ?? new TimerClock(),
        seed: 2 * seed + 1,
        maxChunk,
        msPerByte: () => msPerByte(this.#framing),
        isHeld: () => this.#deviceIsHeld,
        read: (bytes) => receive(bytes, this.#framing, this.#portFraming),
        deliver: (bytes) => this.#handOver(() => this.#toProgram?.(this.#obeyXonXoff(bytes))),
      }),
    };
  }

  get spoiledBytes(): number {
    return this.lanes.out.noise.spoiled + this.lanes.in.noise.spoiled;
  }

  /** Whether flow control is holding back what the program writes. */
  get isHeld(): boolean {
    return this.#stoppedByXoff || (this.#port?.rtscts === true && !this.signals.cts);
  }

  corrupt(levels: NoiseLevels, direction: Direction = 'both'): void {
    demandOneOf(direction, DIRECTIONS, 'direction');
    if (direction !== 'in') this.lanes.out.noise.set(levels);
    if (direction !== 'out') this.lanes.in.noise.set(levels);
  }

  /** Nothing gets through, but the port stays open. */
  cut(direction: Direction = 'both'): void {
    this.corrupt({ drop: 1 }, direction);
  }

  /** Each way. */
  delay(ms: number): void {
    demandMilliseconds(ms, 'A delay');
    this.lanes.out.delayMs = this.lanes.in.delayMs = ms;
  }

  mend(): void {
    this.corrupt({});
    this.delay(0);
  }

  /** A dip in power: the device restarts, and the port stays open. */
  reset(): void {
    this.powered(false);
    this.powered(true);
  }

  /** Bytes from the device's end. They are lost if the port is closed. */
  send(data: Data): void {
    const bytes = toBytes(data);
    if (this.#toProgram) this.lanes.in.send(bytes);
  }

  setSignals(signals: Partial<Signals>): void {
    demandFields(signals, ['cts', 'dsr', 'dcd'], 'signal that a device drives called');
    Object.assign(this.signals, signals);
    this.#outerLine?.setSignals(signals);
    this.lanes.out.resume();
  }

  /** Changes the device's own speed or framing, once what it has already sent has gone. */
  setFraming(changes: Partial<Framing>): void {
    demandFields(changes, FRAMING_FIELDS, 'part of framing');
    framingFrom(changes);
    this.lanes.in.endChunk();
    this.lanes.in.whenSent(() => {
      if (this.#hasSpeed) this.#framing = framingFrom({ ...this.#framing, ...changes });
    });
  }

  configured(settings: PortSettings): void {
    this.#port = settings;
    this.#device.configured?.({ ...settings });
  }

  opened(send: (bytes: Buffer) => void, outerLine?: Line): void {
    this.#toProgram = send;
    this.#outerLine = outerLine;
    this.#device.opened?.((data) => this.send(data), this.#line);
  }

  received(bytes: Buffer): void {
    this.lanes.out.send(bytes);
  }

  closed(): void {
    this.#session++;
    this.#toProgram = this.#port = undefined;
    this.#portIsFull = this.#stoppedByXoff = false;
    this.#rts = true;
    this.lanes.out.clear();
    this.lanes.in.clear();
    this.#device.closed?.();
  }

  powered(on: boolean): void {
    this.#device.powered?.(on);
  }

  dtr(high: boolean): void {
    this.#device.dtr?.(high);
  }

  rts(high: boolean): void {
    this.#rts = high;
    this.#device.rts?.(high);
    this.lanes.in.resume();
  }

  break(on: boolean): void {
    this.#device.break?.(on);
  }

  /** @internal The port's buffer is nearly full, or has room again. It says so in each way that it was opened with. */
  throttle(full: boolean): void {
    this.#portIsFull = full;
    // XON and XOFF go ahead of whatever is waiting to be sent.
    if (this.#port?.xoff) this.#device.received?.(Buffer.of(full ? XOFF : XON));
    if (this.#port?.rtscts) this.rts(!full);
    this.lanes.in.resume();
  }

  /** Straight to the device with no port between. Listening powers it up, and closing powers it down. */
  wire(): DirectWire {
    let open = false;
    return {
      listen: (onData) => {
        open = true;
        this.opened(onData);
        this.powered(true);
      },
      write: (bytes) => this.received(bytes),
      close: () => {
        if (open) {
          this.closed();
          this.powered(false);
        }
        open = false;
        return Promise.resolve();
      },
    };
  }

  get #hasSpeed(): boolean {
    return this.#framing.baudRate < Infinity;
  }

  get #portFraming(): Framing {
    return this.#hasSpeed && this.#port ? this.#port : this.#framing;
  }

  /** The device is taken to obey whichever flow control the port was opened with. */
  get #deviceIsHeld(): boolean {
    return (this.#port?.rtscts === true && !this.#rts) || (this.#port?.xoff === true && this.#portIsFull);
  }

  /** A port tells its program of bytes later. With no port, the cable must, or a reply could come inside the write. */
  #handOver(deliver: () => void): void {
    if (this.#port) return deliver();
    const session = this.#session;
    void Promise.resolve().then(() => session === this.#session && deliver());
  }

  /** A port opened with `xon` stops sending at XOFF and goes on at XON, and its program reads neither. */
  #obeyXonXoff(bytes: Buffer): Buffer {
    if (!this.#port?.xon) return bytes;
    for (const byte of bytes) {
      if (byte === XOFF || byte === XON || this.#port.xany) this.#stoppedByXoff = byte === XOFF;
    }
    nextTurn(() => this.lanes.out.resume());
    return Buffer.from(bytes.filter((byte) => byte !== XON && byte !== XOFF));
  }
}
