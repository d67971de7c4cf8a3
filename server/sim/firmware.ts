import * as protocol from '../../firmware-protocol/index.ts';
import type { Command, Frame, HelmKey, PinLevels, ProbeColour, Report, Sound } from '../../firmware-protocol/index.ts';
import { times } from '../common/public/numbers.ts';
import { Debouncer } from './debouncer.ts';
import { Receiver } from './receiver.ts';
import type { Storage } from './storage.ts';
import { isChipPin } from './wiring.ts';

/** What a board is telling its lamps. `lost` is the pattern for a missing bridge. */
export type Display =
  { type: 'lost' } | { type: 'frame'; frame: Frame } | { type: 'probe'; address: number; colour: ProbeColour };

export interface Chip {
  send(line: string): void;
  show(display: Display): void;
  write(rows: readonly string[]): void;
  play(sound: Sound): void;
  isPinHigh(pin: number): boolean;
  freePinLevels(): PinLevels;
}

const DONE: Report = { type: 'done' };
const UNKNOWN: Report = { type: 'refusal', reason: 'unknown' };

/** The board's side of the protocol for one boot, on the caller's clock. Call `tick` when `wakeAt` comes or a pin moves. */
export class Firmware {
  readonly #receiver = new Receiver();
  #debouncer: Debouncer;
  #welcomed = false;
  /** When the next greeting or heartbeat is due. */
  #speakAt: number;
  #lostAt = Infinity;
  #presses: { number: number; key: HelmKey }[] = [];
  #nextPress = 0;
  #pressAt = Infinity;
  #rows: readonly string[] = [];
  #lastSound?: number;

  constructor(
    private readonly chip: Chip,
    private readonly storage: Storage,
    now: number,
  ) {
    this.#speakAt = now;
    this.#debouncer = this.#freshDebouncer();
    storage.boot();
    chip.show({ type: 'lost' });
    chip.send('\n');
  }

  get wakeAt(): number {
    return Math.min(this.#speakAt, this.#lostAt, this.#pressAt, this.#receiver.wakeAt, this.#debouncer.wakeAt);
  }

  take(character: string, now: number): void {
    const received = this.#receiver.take(character, now);
    if (!received) return;
    if (received === 'damaged') return this.#say({ type: 'reject' });
    const { command, tag } = received;
    if (!this.#welcomed && command.type !== 'welcome') return this.#say(this.#greeting(), tag);
    this.#lostAt = now + protocol.LOST_AFTER_MS;
    this.#say(command.type === 'bad' ? { type: 'refusal', reason: command.reason } : this.#obey(command, now), tag);
  }

  press(key: HelmKey, now: number): void {
    if (!this.#welcomed || this.#presses.length === protocol.HELM_QUEUE_LENGTH) return;
    if (this.#presses.push({ number: this.#nextPress++ % 256, key }) === 1) this.#pressAt = now;
  }

  tick(now: number): void {
    if (this.#receiver.expire(now)) this.#say({ type: 'reject' });
    if (now >= this.#lostAt) this.#setWelcomed(false, now);
    if (this.#debouncer.sample(this.#contacts(), now) && this.#welcomed) this.#speakAt = now;
    if (now >= this.#speakAt) {
      this.#speakAt = now + protocol.GREETING_REPEAT_MS;
      this.#say(this.#welcomed ? this.#pegsReport(now) : this.#greeting());
    }
    if (now >= this.#pressAt) {
      const oldest = this.#presses[0];
      this.#pressAt = oldest ? now + protocol.HELM_REPEAT_MS : Infinity;
      if (oldest) this.#say({ type: 'helm', ...oldest });
    }
  }

  #obey(command: Command, now: number): Report {
    switch (command.type) {
      case 'hello':
        return this.#greeting();
      case 'welcome':
        this.#setWelcomed(true, now);
        return DONE;
      case 'poll':
        return this.#pegsReport(now);
      case 'lamps':
        this.chip.show({ type: 'frame', frame: command.frame });
        return DONE;
      case 'helm-ack':
        if (command.number !== this.#presses[0]?.number) return DONE;
        this.#presses.shift();
        this.#pressAt = now;
        return DONE;
      case 'light':
        if (!this.#canDrive(command.address)) return { type: 'refusal', reason: 'invalid' };
        this.chip.show({ type: 'probe', address: command.address, colour: command.colour });
        return DONE;
      case 'pins':
        return { type: 'pins', levels: this.chip.freePinLevels() };
      case 'text':
        return this.#write(command.row, command.text);
      case 'sound':
        if (!this.storage.greeting.layout.sound) return UNKNOWN;
        if (command.number !== this.#lastSound) this.chip.play(command.sound);
        this.#lastSound = command.number;
        return DONE;
      default: {
        const report = this.storage.obey(command);
        if (command.type === 'commit' && report.type === 'done') this.#debouncer = this.#freshDebouncer();
        return report;
      }
    }
  }

  #write(row: number, text: string): Report {
    const size = this.storage.greeting.textSize;
    if (!size) return UNKNOWN;
    const rowAt = (at: number): string => (at === row ? text.slice(0, size.columns) : (this.#rows[at] ?? ''));
    this.#rows = times(size.rows, rowAt);
    this.chip.write(this.#rows);
    return DONE;
  }

  #setWelcomed(welcomed: boolean, now: number): void {
    this.#presses = [];
    this.#lastSound = undefined;
    if (welcomed === this.#welcomed) return;
    this.chip.write((this.#rows = []));
    this.#welcomed = welcomed;
    this.#speakAt = welcomed ? now + protocol.BOARD_HEARTBEAT_MS : now;
    if (!welcomed) this.#lostAt = Infinity;
    this.chip.show(welcomed ? { type: 'frame', frame: protocol.DARK_FRAME } : { type: 'lost' });
  }

  #canDrive(address: number): boolean {
    const { lampDriver } = this.storage.settings;
    return lampDriver === 'pins' ? isChipPin(address) : lampDriver !== 'none' && address < protocol.MAX_CHAIN_LENGTH;
  }

  #contacts(): boolean[] {
    const { pegPins, invertPegs } = this.storage.settings;
    return pegPins.map((pin) => pin !== null && this.chip.isPinHigh(pin) === invertPegs);
  }

  #freshDebouncer(): Debouncer {
    return new Debouncer(this.#contacts(), this.storage.settings.pegDebounceMs);
  }

  #greeting(): Report {
    return { type: 'greeting', greeting: this.storage.greeting };
  }

  #pegsReport(now: number): Report {
    this.#speakAt = now + protocol.BOARD_HEARTBEAT_MS;
    return { type: 'pegs', pegs: this.#debouncer.pegs };
  }

  #say(report: Report, tag?: string): void {
    this.chip.send(protocol.encodeReport(report, tag));
  }
}
