import type { Settings } from '../../../firmware-protocol/settings.ts';
import type { Clock } from '../../common/clock.ts';
import type { Connection } from '../../link/connection.ts';
import type { WizardStep } from '../public/workshop.ts';

export type Question = Pick<WizardStep, 'stage' | 'prompt' | 'choices' | 'suggested'>;

/** What each stage of the wizard works with. */
export interface WizardContext {
  board: Pick<Connection, 'lightOne' | 'readPins'>;
  dialogue: Dialogue;
  /** A draft, which the stages fill in. */
  settings: Settings;
  pinName: (pin: number) => string;
}

const POLL_MS = 30;
/** A wizard that somebody walked away from must not keep a console out of its game for ever. */
const ANSWER_WITHIN_MS = 10 * 60_000;

/** Lets the wizard be written as a plain script, while its questions are answered from elsewhere. */
export class Dialogue {
  readonly findings: string[] = [];
  #open?: { step: WizardStep; answer(choice: string): void; fail(reason: Error): void };
  #steps = 0;
  #stopped?: Error;

  constructor(private readonly clock: Clock) {}

  get step(): WizardStep | undefined {
    return this.#open?.step;
  }

  /** False unless that step is the open one and offers that choice. */
  answer(number: number, choice: string): boolean {
    if (this.#open?.step.number !== number || !this.#open.step.choices.includes(choice)) return false;
    this.#open.answer(choice);
    return true;
  }

  /** Makes the open question, and any later one, throw. */
  stop(reason: string): void {
    this.#stopped ??= new Error(reason);
    this.#open?.fail(this.#stopped);
  }

  ask(question: Question, waiting = false): Promise<string> {
    if (this.#stopped) return Promise.reject(this.#stopped);
    const cancelTimeout = this.clock.after(ANSWER_WITHIN_MS, () => this.stop('Nobody answered for ten minutes.'));
    return new Promise<string>((answer, fail) => {
      this.#open = { step: { ...question, number: ++this.#steps, waiting }, answer, fail };
    }).finally(() => {
      cancelTimeout();
      this.#open = undefined;
    });
  }

  /** Asks, and meanwhile calls `sense` until it finds something. Gives whichever comes first. */
  async askOrSense<Found extends object>(
    question: Question,
    sense: () => Promise<Found | undefined>,
  ): Promise<Found | string> {
    let settled = false;
    const answer = this.ask(question, true).finally(() => (settled = true));
    const open = this.#open;
    let found: Found | undefined;
    const poll = async (): Promise<void> => {
      while (!settled && !(found = await sense()))
        await new Promise<void>((resolve) => this.clock.after(POLL_MS, resolve));
      open?.answer('');
    };
    poll().catch((error: Error) => open?.fail(error));
    return (await answer) || found!;
  }
}
