import { EventEmitter } from 'node:events';
import { isRegExp } from 'node:util/types';
import type { Transfer } from './capture.ts';
import { TimerClock, type Clock } from './clock.ts';
import { toBytes, type Data, type Device, type Line, type PortSettings, type Signals } from './device.ts';
import { describeDifference } from './difference.ts';
import type { Framing } from './framing.ts';
import { demandCount, demandFields, demandMilliseconds } from './argument-checks.ts';

/** Given the bytes that have not been answered yet, it gives the length of the request that they begin with, or 0. */
export type RequestMatcher = (unanswered: Buffer) => number | false | undefined;

/** What to send, or a function that works it out. The function may give nothing, to stay silent. */
export type Response<Request> = Data | ((request: Request) => Data | void);

export interface ReplyOptions {
  /** Milliseconds between the end of the request and the start of the reply. */
  delay?: number;
  /** The rule answers only so many requests. */
  times?: number;
}

interface Match {
  start: number;
  end: number;
  request: Buffer | RegExpExecArray;
}

interface Rule extends Required<ReplyOptions> {
  find(unanswered: Buffer): Match | undefined;
  response: Response<never>;
}

interface DeviceEvents {
  open: [];
  close: [];
  data: [bytes: Buffer];
  settings: [settings: PortSettings];
  power: [on: boolean];
  dtr: [high: boolean];
  rts: [high: boolean];
  break: [on: boolean];
}

/** Like a real device, it forgets the oldest of the bytes that it cannot make sense of. */
const MOST_UNANSWERED = 65_536;

function finderFor(request: Data | RegExp | RequestMatcher): Rule['find'] {
  if (typeof request === 'function') {
    return (unanswered) => {
      const end = request(unanswered) || 0;
      if (!Number.isInteger(end)) throw new TypeError(`A request's function gives its length or 0, not ${end}.`);
      return end > 0 && end <= unanswered.length ? { start: 0, end, request: unanswered.subarray(0, end) } : undefined;
    };
  }
  if (isRegExp(request)) {
    if (request.test('')) throw new RangeError(`${request} matches even when nothing has been written.`);
    return (unanswered) => {
      request.lastIndex = 0;
      const match = request.exec(unanswered.toString('latin1'));
      return match?.[0] ? { start: match.index, end: match.index + match[0].length, request: match } : undefined;
    };
  }
  const bytes = toBytes(request);
  if (bytes.length === 0) throw new RangeError('A request needs at least one byte.');
  return (unanswered) => {
    const start = unanswered.indexOf(bytes);
    return start < 0 ? undefined : { start, end: start + bytes.length, request: bytes };
  };
}

/** A device that answers by rules, however the requests are split on the way, and remembers all that was said. */
export class MockDevice extends EventEmitter<DeviceEvents> implements Device {
  /** Each chunk that it heard or sent, `ms` after its port was first opened. */
  readonly log: Transfer[] = [];
  /** How the program has opened the port. */
  settings?: PortSettings;
  readonly #rules: Rule[] = [];
  readonly #repeats: (() => void)[] = [];
  readonly #timers = new Set<() => void>();
  readonly #signals: Partial<Signals> = {};
  #unanswered: Buffer = Buffer.alloc(0);
  /** How many of the written bytes `expectWrite` has accounted for. */
  #expected = 0;
  #heard = 0;
  #send?: (data: Data) => void;
  #line?: Line;
  #clock: Clock = new TimerClock();
  #firstOpenedAt?: number;

  /** All that the program has written, as the device heard it. */
  get written(): Buffer {
    return Buffer.concat(this.log.filter(({ from }) => from === 'program').map(({ bytes }) => bytes));
  }

  /** Answers a request. The one that starts first is answered first, and bytes before it are skipped. */
  reply(request: RegExp, response: Response<RegExpExecArray>, options?: ReplyOptions): this;
  reply(request: Data | RequestMatcher, response: Response<Buffer>, options?: ReplyOptions): this;
  reply(request: Data | RegExp | RequestMatcher, response: Response<never>, options: ReplyOptions = {}): this {
    demandFields(options, ['delay', 'times'], 'option of a reply called');
    const { delay = 0, times = Infinity } = options;
    demandMilliseconds(delay, 'A delay');
    demandCount(times, 'times');
    if (typeof response !== 'function') toBytes(response);
    this.#rules.push({ find: finderFor(request), response, delay, times });
    return this;
  }

  /** Sends something unasked every `ms`, while the port is open. A function is given the count so far, from 0. */
  every(ms: number, output: Response<number>): this {
    if (!(ms >= 1 && ms < Infinity)) throw new RangeError('An interval is a number of milliseconds, from 1.');
    if (typeof output !== 'function') toBytes(output);
    let count = 0;
    const repeat = (): void =>
      this.#after(ms, () => {
        repeat();
        this.#respond(output, count++, 0);
      });
    this.#repeats.push(repeat);
    if (this.#send) repeat();
    return this;
  }

  /** What is sent while the port is closed is lost. */
  send(data: Data): void {
    const bytes = toBytes(data);
    if (!this.#send) return;
    this.#note('device', bytes);
    this.#send(bytes);
  }

  setSignals(signals: Partial<Signals>): this {
    Object.assign(this.#signals, signals);
    this.#line?.setSignals(signals);
    return this;
  }

  /** Changes the device's own speed or framing, once what it has already sent has gone. */
  setFraming(framing: Partial<Framing>): void {
    if (!this.#line) throw new Error("Give the device's first speed to plugIn. It can change once the port is open.");
    this.#line.setFraming(framing);
  }

  /** Waits for the next bytes that the program writes, and rejects with the difference if they are not these. */
  async expectWrite(data: Data, { timeout = 1000 }: { timeout?: number } = {}): Promise<void> {
    demandMilliseconds(timeout, 'A timeout');
    const expected = toBytes(data);
    const start = this.#expected;
    const end = (this.#expected += expected.length);
    if (this.#heard < end) await this.#hear(end, timeout);
    const difference = describeDifference(expected, this.written.subarray(start, end));
    if (difference) throw new Error(this.#heard < end ? `After ${timeout} ms: ${difference}` : difference);
  }

  /** Throws the difference unless this is all that the program has written so far. */
  assertWritten(data: Data): void {
    const difference = describeDifference(toBytes(data), this.written);
    if (difference) throw new Error(difference);
  }

  configured(settings: PortSettings): void {
    this.settings = settings;
    this.emit('settings', settings);
  }

  opened(send: (data: Data) => void, line?: Line): void {
    this.#send = send;
    this.#line = line;
    this.#clock = line?.clock ?? this.#clock;
    this.#firstOpenedAt ??= this.#clock.now();
    line?.setSignals(this.#signals);
    for (const repeat of this.#repeats) repeat();
    this.emit('open');
  }

  received(bytes: Buffer): void {
    this.#note('program', bytes);
    this.#heard += bytes.length;
    this.emit('data', bytes);
    this.#unanswered = Buffer.concat([this.#unanswered.subarray(-MOST_UNANSWERED), bytes]);
    while (this.#unanswered.length > 0 && this.#answerFirstRequest());
  }

  closed(): void {
    this.#send = undefined;
    this.#unanswered = Buffer.alloc(0);
    for (const cancel of this.#timers) cancel();
    this.#timers.clear();
    this.emit('close');
  }

  powered(on: boolean): void {
    this.emit('power', on);
  }

  dtr(high: boolean): void {
    this.emit('dtr', high);
  }

  rts(high: boolean): void {
    this.emit('rts', high);
  }

  break(on: boolean): void {
    this.emit('break', on);
  }

  #answerFirstRequest(): boolean {
    let first: { rule: Rule; match: Match } | undefined;
    for (const rule of this.#rules) {
      const match = rule.times > 0 && rule.find(this.#unanswered);
      if (match && match.start < (first?.match.start ?? Infinity)) first = { rule, match };
    }
    if (!first) return false;
    const { rule, match } = first;
    rule.times--;
    this.#unanswered = this.#unanswered.subarray(match.end);
    this.#respond(rule.response, match.request as never, rule.delay);
    return true;
  }

  #respond<Request>(response: Response<Request>, request: Request, delay: number): void {
    if (delay > 0) return this.#after(delay, () => this.#respond(response, request, 0));
    const data = typeof response === 'function' ? response(request) : response;
    if (data !== undefined) this.send(data);
  }

  #after(ms: number, run: () => void): void {
    const cancel = this.#clock.after(ms, () => {
      this.#timers.delete(cancel);
      run();
    });
    this.#timers.add(cancel);
  }

  /** Settles when so many bytes have been heard in all, or the time is up. */
  #hear(count: number, timeout: number): Promise<void> {
    return new Promise((resolve) => {
      const stop = (): void => {
        cancel();
        this.off('data', check);
        resolve();
      };
      const check = (): void => void (this.#heard >= count && stop());
      const cancel = this.#clock.after(timeout, stop);
      this.on('data', check);
    });
  }

  #note(from: Transfer['from'], bytes: Buffer): void {
    this.log.push({ ms: this.#clock.now() - (this.#firstOpenedAt ?? 0), from, bytes });
  }
}
