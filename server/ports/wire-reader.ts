import type { Clock } from '../common/clock.ts';
import type { Wire } from '../link/wire.ts';

const KEPT_BYTES = 4096;

/** Reads a wire by waiting for one thing after another, for talk that comes before the protocol or in its place. */
export class WireReader {
  /** The latest bytes that nothing has matched yet, as Latin-1. */
  unread = '';
  /** Why the wire has ended, once it has. */
  failure?: string;
  #onChange?: () => void;
  #next?: { onData(bytes: Buffer): void; onEnd(cause: string): void };

  constructor(
    private readonly wire: Wire,
    private readonly clock: Clock,
  ) {
    wire.listen(
      (bytes) => {
        if (this.#next) return this.#next.onData(bytes);
        this.unread = (this.unread + bytes.toString('latin1')).slice(-KEPT_BYTES);
        this.#onChange?.();
      },
      (cause) => {
        this.failure = cause;
        this.#next?.onEnd(cause);
        this.#onChange?.();
      },
    );
  }

  write(text: string): void {
    this.wire.write(Buffer.from(text, 'latin1'));
  }

  /** Reads to the end of the first match. Gives nothing if the time runs out or the wire ends first. */
  async until(pattern: RegExp, ms: number): Promise<RegExpExecArray | undefined> {
    await new Promise<void>((resolve) => {
      const cancel = this.clock.after(ms, resolve);
      this.#onChange = () => {
        if (this.failure === undefined && !pattern.test(this.unread)) return;
        cancel();
        resolve();
      };
      this.#onChange();
    });
    this.#onChange = undefined;
    const match = pattern.exec(this.unread) ?? undefined;
    if (match) this.unread = this.unread.slice(match.index + match[0].length);
    return match;
  }

  /** The wire for its next user, who takes the place of any earlier one and begins with what is unread. */
  handOver(): Wire {
    return {
      delayMs: this.wire.delayMs,
      listen: (onData, onEnd) => {
        this.#next = { onData, onEnd };
        if (this.unread) onData(Buffer.from(this.unread, 'latin1'));
        this.unread = '';
        if (this.failure !== undefined) onEnd(this.failure);
      },
      write: (bytes) => this.wire.write(bytes),
      rest: this.wire.rest?.bind(this.wire),
      close: () => this.wire.close(),
    };
  }
}
