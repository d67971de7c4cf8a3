import type { Chance } from './chance.ts';
import { refuse, type Refusal } from '../common/public/outcome.ts';

/** Dice whose faces go into the record, and which a person may roll for real. */
export interface Dice {
  /** `purpose` finishes the sentence "Roll a d6 for ...". `faces` names the sides of a die that shows symbols. */
  roll(sides: number, purpose: string, faces?: readonly string[]): number;
  /** Whether the sender wants to be asked for each die. */
  readonly asks: boolean;
  /**
   * For an order whose dice depend on a secret, so that a prompt or a refusal would give the secret away. If the typed
   * faces do not fit `rolls`, they are dropped and this returns nothing. The game must then ask for them in a later step.
   */
  tryRolls<Value>(rolls: () => Value): Value | undefined;
}

/** Rolls one die for each purpose, and numbers the prompts: "1 of 3". */
export const rollEach = (dice: Dice, sides: number, purposes: readonly string[], faces?: readonly string[]): number[] =>
  purposes.map((purpose, index) =>
    dice.roll(sides, purposes.length > 1 ? `${purpose} (${index + 1} of ${purposes.length})` : purpose, faces),
  );

/** The end of a line such as `roll dice 4 2`. With a closing `?` the sender rolls every further die too. */
export interface TypedDice {
  faces: number[];
  asks: boolean;
}

export function readTypedDice(words: readonly string[]): TypedDice | undefined {
  const asks = words.at(-1) === '?';
  const faces = asks ? words.slice(0, -1) : words;
  const readable = words.length > 0 && faces.every((face) => /^\d{1,3}$/.test(face));
  return readable ? { faces: faces.map(Number), asks } : undefined;
}

/** Gives the typed faces first, then seeded ones. A fault is kept for later, so that rules need not check each roll. */
export class DiceCup implements Dice {
  readonly rolled: number[] = [];
  /** What is wrong with the typed faces for the rolls made so far. */
  fault?: Refusal;
  readonly #chance: Chance;
  #typed: TypedDice;

  constructor(chance: Chance, typed: TypedDice = { faces: [], asks: false }) {
    this.#chance = chance;
    this.#typed = typed;
  }

  roll(sides: number, purpose: string, faces?: readonly string[]): number {
    const face = this.#typedFace(sides, purpose, faces) ?? this.#chance.below(sides) + 1;
    this.rolled.push(face);
    return face;
  }

  get asks(): boolean {
    return this.#typed.asks;
  }

  tryRolls<Value>(rolls: () => Value): Value | undefined {
    const value = rolls();
    if (!this.fault && !this.surplus) return value;
    this.rolled.length = 0;
    this.#typed = { faces: [], asks: false };
    this.fault = undefined;
    return undefined;
  }

  get surplus(): Refusal | undefined {
    const typed = this.#typed.faces.length;
    if (typed <= this.rolled.length) return undefined;
    return refuse('spare-dice', `That takes ${this.rolled.length} dice, but ${typed} were typed.`);
  }

  #typedFace(sides: number, purpose: string, faces?: readonly string[]): number | undefined {
    const typed = this.#typed.faces[this.rolled.length];
    if (typed === undefined) {
      if (this.#typed.asks)
        this.fault ??= { ...refuse('needs-die', `Roll a d${sides} for ${purpose}.`), sides, ...(faces && { faces }) };
      return undefined;
    }
    // A ten-sided die is printed 0-9.
    const face = sides === 10 && typed === 0 ? 10 : typed;
    if (face >= 1 && face <= sides) return face;
    this.fault ??= refuse('no-such-face', `A d${sides} cannot show ${typed}.`);
    return undefined;
  }
}
