import { oneOf, wholeNumber } from './public/line.ts';

/**
 * Takes a line's words from the left. A word that is missing or does not fit gives a stand-in value, and the fault is
 * kept for later, so that a game need not check each word. What was read counts only if the line `isUnderstood`.
 */
export class WordReader {
  readonly #words: string[];
  #fits = true;

  constructor(words: readonly string[]) {
    this.#words = [...words];
  }

  /** How many words have yet to be taken. */
  get left(): number {
    return this.#words.length;
  }

  /** Every word has been taken, and each was what was asked for. */
  get isUnderstood(): boolean {
    return this.#fits && this.left === 0;
  }

  /** Notes a fault unless the condition holds. */
  require(condition: boolean): void {
    this.#fits &&= condition;
  }

  /** Takes a word. `read` may turn it into another, or into nothing if it does not fit. */
  next(read = (word: string): string | undefined => word): string {
    const word = read(this.#words.shift() ?? '') ?? '';
    this.require(word !== '');
    return word;
  }

  nextIfAny(): string | undefined {
    return this.#words.shift() || undefined;
  }

  number(least: number, most: number): number {
    const number = wholeNumber(this.#words.shift(), least, most);
    this.require(number !== undefined);
    return number ?? least;
  }

  oneOf<const Choice extends string>(choices: readonly Choice[]): Choice {
    const choice = oneOf(this.#words.shift(), choices);
    this.require(choice !== undefined);
    return choice ?? choices[0]!;
  }

  /** Takes a word only if it is one of these. */
  optional<const Choice extends string>(...choices: readonly Choice[]): Choice | undefined {
    return oneOf(this.#words[0], choices) && this.oneOf(choices);
  }

  rest(): string[] {
    return this.#words.splice(0);
  }
}
