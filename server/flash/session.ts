import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { BindingInterface } from '../ports/binding.ts';
import { SerialPort } from 'serialport';
import { describeFinding, openFault } from '../ports/verdicts.ts';
import type { Bootloader, Programmer } from './bootloaders.ts';
import { FlashError } from './public/progress.ts';

// The chip takes 65 ms to start and Optiboot blinks for 375 ms. Each bootloader then waits for about a second.
const RESTART_MS = 500;
const SYNC_ATTEMPTS = 3;
const DTR_LOW_MS = 50;
const STRAGGLER_MS = 300;

export const cannotOpen =
  (path: string) =>
  (error: Error): never => {
    const { summary, remedy } = describeFinding(openFault(path, error), { path });
    throw new FlashError(`${path}: ${summary} ${remedy}`);
  };

/** An open port with a bootloader answering on it. */
export class Session {
  private readonly gone: Promise<never>;
  readonly programmer: Programmer;

  private constructor(
    private readonly port: SerialPort,
    readonly bootloader: Bootloader,
  ) {
    this.programmer = bootloader.programmerOn(port);
    this.gone = new Promise((_, reject) =>
      port.on('error', reject).on('close', () => reject(new Error('port closed'))),
    );
    this.gone.catch(() => {});
    port.resume();
  }

  /** Restarts the board and calls this bootloader. Gives nothing, with the port closed again, if it does not answer. */
  static async open(path: string, bootloader: Bootloader, binding?: BindingInterface): Promise<Session | undefined> {
    const { baudRate } = bootloader;
    const port = new SerialPort({ path, baudRate, autoOpen: false, ...(binding && { binding }) });
    await promisify(port.open.bind(port))().catch(cannotOpen(path));
    const session = new Session(port, bootloader);
    await session.restartBoard();
    if (await session.answers()) return session;
    await session.close();
    return undefined;
  }

  /** A write to a closed port never calls back, so every step races the port's end. */
  step<T>(work: Promise<T>): Promise<T> {
    return Promise.race([work, this.gone]);
  }

  async close(): Promise<void> {
    if (this.port.isOpen) await new Promise((closed) => this.port.close(closed));
  }

  private async restartBoard(): Promise<void> {
    // A port with no DTR line, such as a pty, refuses these. Its board is restarted by hand.
    const setLines = (up: boolean): Promise<unknown> => new Promise((set) => this.port.set({ dtr: up, rts: up }, set));
    await setLines(false);
    await sleep(DTR_LOW_MS);
    await setLines(true);
    await sleep(RESTART_MS);
  }

  private async answers(): Promise<boolean> {
    for (let attempt = 0; attempt < SYNC_ATTEMPTS; attempt++) {
      try {
        await this.step(this.programmer.sync());
      } catch {
        continue;
      }
      // Answers to earlier attempts may still be on their way, and would be taken for later ones.
      if (attempt > 0) await sleep(STRAGGLER_MS);
      return true;
    }
    return false;
  }
}
