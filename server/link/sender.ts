import {
  BOARD_BUFFER_BYTES,
  encodeCommand,
  STORE_WITHIN_MS,
  TAGS,
  type Command,
} from '../../firmware-protocol/index.ts';

const FIRST_TIMEOUT_MS = 200;
// An FTDI adapter alone holds a short line back for 16 ms.
const TIMEOUT_MARGIN_MS = 50;
const MAX_TIMEOUT_MS = 1500;
// Bytes that a stalled board has not read yet are still in its buffer.
const WRITE_OFF_AFTER_MS = 100;
// A board that rejects everything must not keep the wire and the bridge busy.
const MAX_HURRIED_TRIES = 8;

interface Sent {
  tag: string;
  bytes: number;
  at: number;
  /** The board writes to its storage first, so the answer says nothing about the round trip. */
  stores: boolean;
}

/** Tags commands, times their answers, and keeps the unanswered bytes within the board's buffer. */
export class Sender {
  roundTripMs = 0;
  /** When the newest line times out. */
  deadline = Infinity;
  /** Lines sent since the last answer to the newest one. */
  #tries = 0;
  #jitterMs = 0;
  #timeoutMs = FIRST_TIMEOUT_MS;
  #tagIndex = 0;
  #unanswered: Sent[] = [];
  #newest?: Sent;
  #hurried = false;

  constructor(private readonly wireDelayMs: number) {}

  maySend(now: number): boolean {
    return !this.#newest || this.#hurried || now >= this.deadline;
  }

  /** True once for a line whose time has run out with no sign of what became of it. */
  timedOut(now: number): boolean {
    if (now < this.deadline || this.#hurried) return false;
    this.#hurried = true;
    this.#timeoutMs = Math.min(MAX_TIMEOUT_MS, this.#timeoutMs * 2);
    return true;
  }

  /** The line to write, unless it must wait until `deadline` for room in the board's buffer. */
  send(command: Command, now: number): string | undefined {
    const tag = TAGS.charAt(this.#tagIndex);
    const line = encodeCommand(command, tag);
    if (!this.#makeRoom(line.length, now)) return undefined;
    const stores = command.type === 'commit' || command.type === 'identity';
    this.#newest = { tag, bytes: line.length, at: now, stores };
    this.#unanswered.push(this.#newest);
    this.#tagIndex = (this.#tagIndex + 1) % TAGS.length;
    this.deadline = now + this.#timeoutMs + this.wireDelayMs + (stores ? STORE_WITHIN_MS : 0);
    this.#hurried = false;
    this.#tries++;
    return line;
  }

  /** A board answers in order, so an answer accounts for every earlier line too. True if it answers the newest. */
  answered(tag: string, now: number): boolean {
    const index = this.#unanswered.findLastIndex((sent) => sent.tag === tag);
    const sent = this.#unanswered.splice(0, index + 1).at(-1);
    if (sent && !sent.stores) this.#measure(now - sent.at);
    if (tag !== this.#newest?.tag) return false;
    this.forget();
    return true;
  }

  rejected(): void {
    this.#unanswered.shift();
    this.hurry();
  }

  /** The newest line or its answer was damaged: there is no need to wait for the time-out. */
  hurry(): void {
    if (this.#tries <= MAX_HURRIED_TRIES) this.#hurried = true;
  }

  /** Stops waiting for the newest line. */
  forget(): void {
    this.#newest = undefined;
    this.deadline = Infinity;
    this.#tries = 0;
  }

  /** Forgets every unanswered line, so that none of them times out or is timed. */
  writeOff(): void {
    this.#unanswered = [];
    this.forget();
  }

  #makeRoom(bytes: number, now: number): boolean {
    if (this.#unanswered.reduce((sum, sent) => sum + sent.bytes, bytes) <= BOARD_BUFFER_BYTES) return true;
    const last = this.#unanswered.at(-1)!;
    const writeOffAt = Math.max(last.at + WRITE_OFF_AFTER_MS, this.#newest ? this.deadline : 0);
    if (now >= writeOffAt) {
      this.#unanswered = [];
      return true;
    }
    this.deadline = writeOffAt;
    this.#hurried = true;
    return false;
  }

  #measure(sampleMs: number): void {
    const smoothed = this.roundTripMs || sampleMs;
    this.#jitterMs += (Math.abs(sampleMs - smoothed) - this.#jitterMs) / 4;
    this.roundTripMs = smoothed + (sampleMs - smoothed) / 8;
    this.#timeoutMs = Math.min(MAX_TIMEOUT_MS, this.roundTripMs + 4 * this.#jitterMs + TIMEOUT_MARGIN_MS);
  }
}
