/** Why an input was turned down. `reason` tells a person what would work; `line` is set for a line of a file. */
export interface Refusal {
  ok: false;
  code: string;
  reason: string;
  line?: number;
  /** The die to roll next, when the code is `needs-die`. */
  sides?: number;
  /** The symbol that each of its numbers stands for, if it has symbols. */
  faces?: readonly string[];
}

export type Outcome<Value> = { ok: true; value: Value } | Refusal;

export const accept = <Value>(value: Value): Outcome<Value> => ({ ok: true, value });

/** It worked, and there is nothing to give back. */
export const DONE: Outcome<undefined> = { ok: true, value: undefined };

export const refuse = (code: string, reason: string): Refusal => ({ ok: false, code, reason });

export const atLine = (line: number, refusal: Refusal): Refusal => ({ line, ...refusal });

export const explain = ({ line, reason }: Refusal): string => (line ? `line ${line}: ${reason}` : reason);
