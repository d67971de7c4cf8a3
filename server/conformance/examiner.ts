import * as protocol from '../../firmware-protocol/index.ts';
import type { BadReport, Command, Pegs, Report } from '../../firmware-protocol/index.ts';
import type { Clock } from '../common/clock.ts';
import type { Wire } from '../link/wire.ts';
import { CheckFailure, demand } from './check.ts';

/** The protocol's 100 ms, with room for a USB adapter and a busy computer. */
export const ANSWER_WAIT_MS = 400;
const KEPT_LINES = 500;

export interface Heard {
  text: string;
  /** Both are absent from a line that fails its check. */
  tag?: string;
  report?: Report | BadReport;
}

export type ReportOf<Type extends Report['type']> = Report & { type: Type };

export const quote = (line: string): string =>
  `"${line
    .trimEnd()
    .slice(0, 80)
    .replace(/[^ -~]/g, '?')}"`;

/** Each line in the protocol page's terms, since a board's author has never seen our names for them. */
const FORMS: Partial<Record<Report['type'], string>> = {
  greeting: '"G" and its greeting',
  done: 'a plain "A"',
  refusal: '"E" and one lower-case word',
  pegs: '"P" and 14 characters, each 0, 1, o or i',
  chunk: '"R", the chunk number and 32 hex digits in capitals',
  pins: '"Q" and a 0, 1 or - for each pin',
};

const PART_OF_LETTER: Record<string, string> = {
  K: 'h',
  I: 's',
  R: 's',
  S: 's',
  C: 's',
  T: 'w',
  Q: 'w',
  D: 'd',
  B: 'b',
};

/** What to fix in a board that gave this wrong answer to the line `sent`. */
function adviceOn(sent: string, answer: Report | BadReport | undefined, wanted: Report['type']): string {
  const part = PART_OF_LETTER[sent.charAt(1)];
  if (part && answer?.type === 'refusal' && answer.reason === 'unknown') {
    return `If it lacks the "${part}" part, take that letter out of its greeting's layout.`;
  }
  if (answer?.type === 'greeting') return 'Once welcomed, it greets only for "H". If it restarted, check its power.';
  return `The answer must be ${FORMS[wanted]}.`;
}

/** Talks to a board line by line, with none of the bridge's forgiveness. */
export class Examiner {
  /** Since the last `forget`. */
  heard: Heard[] = [];
  unfinished = '';
  /** Lines that break the protocol's form, since the first greeting. */
  readonly malformed: string[] = [];
  lost?: string;
  /** With the time that a network on the way may add. */
  readonly answerWaitMs: number;
  #greeted = false;
  #tagIndex = 0;
  #onChange?: () => void;

  constructor(
    private readonly wire: Wire,
    private readonly clock: Clock,
  ) {
    this.answerWaitMs = ANSWER_WAIT_MS + (wire.delayMs ?? 0);
    wire.listen(
      (bytes) => this.#take(bytes),
      (cause) => {
        this.lost = cause;
        this.#onChange?.();
      },
    );
  }

  forget(): void {
    this.heard = [];
  }

  write(text: string): void {
    this.wire.write(Buffer.from(text, 'latin1'));
  }

  nextTag(): string {
    return protocol.TAGS.charAt(this.#tagIndex++ % protocol.TAGS.length);
  }

  reports<Type extends Report['type']>(type: Type): ReportOf<Type>[] {
    return this.heard.flatMap(({ report }) => (report?.type === type ? [report as ReportOf<Type>] : []));
  }

  /** The first line since `forget` that matches, or undefined after `ms`. */
  async waitFor(matches: (line: Heard) => boolean, ms: number): Promise<Heard | undefined> {
    await new Promise<void>((resolve) => {
      const cancel = this.clock.after(ms, resolve);
      this.#onChange = () => {
        if (!this.lost && !this.heard.some(matches)) return;
        cancel();
        resolve();
      };
      this.#onChange();
    });
    this.#onChange = undefined;
    if (this.lost) throw new CheckFailure(`The port closed (${this.lost}). Check the cable.`);
    return this.heard.find(matches);
  }

  async pause(ms: number): Promise<void> {
    await this.waitFor(() => false, ms);
  }

  async unasked<Type extends Report['type']>(type: Type, ms: number): Promise<ReportOf<Type> | undefined> {
    const line = await this.waitFor(({ tag, report }) => tag === protocol.UNASKED && report?.type === type, ms);
    return line?.report as ReportOf<Type> | undefined;
  }

  /** Sends a command, and demands an answer of this type under its tag. */
  ask<Type extends Report['type']>(command: Command, type: Type): Promise<ReportOf<Type>> {
    const stores = command.type === 'commit' || command.type === 'identity';
    return this.askRaw((tag) => protocol.encodeCommand(command, tag), type, stores ? protocol.STORE_WITHIN_MS : 0);
  }

  /** Sends a command that must be answered with a plain "A". */
  async tell(command: Command): Promise<void> {
    await this.ask(command, 'done');
  }

  welcome(): Promise<void> {
    return this.tell({ type: 'welcome' });
  }

  async poll(): Promise<Pegs> {
    return (await this.ask({ type: 'poll' }, 'pegs')).pegs;
  }

  async askRaw<Type extends Report['type']>(
    lineFor: (tag: string) => string,
    type: Type,
    extraMs = 0,
  ): Promise<ReportOf<Type>> {
    const tag = this.nextTag();
    const line = lineFor(tag);
    this.forget();
    this.write(line);
    const answer = await this.waitFor((heard) => heard.tag === tag, this.answerWaitMs + extraMs);
    demand(answer, `It did not answer ${quote(line)} under the tag "${tag}". ${this.#hint()}`);
    demand(
      answer.report?.type === type,
      `It answered ${quote(line)} with ${quote(answer.text)}. ${adviceOn(line, answer.report, type)}`,
    );
    return answer.report as ReportOf<Type>;
  }

  #hint(): string {
    if (this.reports('reject').length > 0) return 'It rejected that good line: compare its CRC with vectors.json.';
    const last = this.heard.at(-1);
    return last ? `It last sent ${quote(last.text)}.` : 'It sent nothing. Is anything wired to its RX pin?';
  }

  #take(bytes: Buffer): void {
    const lines = (this.unfinished + bytes.toString('latin1').replaceAll('\r', '')).split('\n');
    this.unfinished = lines.pop()!.slice(-2 * protocol.MAX_REPORT_BYTES);
    for (const text of lines.filter(Boolean)) {
      const line: Heard = { text, ...protocol.decodeReport(text) };
      const wellFormed =
        line.report && !['bad', 'other-key'].includes(line.report.type) && text.length < protocol.MAX_REPORT_BYTES;
      if (this.#greeted && !wellFormed && this.malformed.length < KEPT_LINES) this.malformed.push(text);
      this.#greeted ||= line.report?.type === 'greeting';
      if (this.heard.push(line) > KEPT_LINES) this.heard.shift();
    }
    this.#onChange?.();
  }
}
