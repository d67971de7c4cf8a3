/** For plain JavaScript, where a misspelt word would otherwise leave a test passing with its fault switched off. */
export function demandOneOf(word: string | number, words: readonly (string | number)[], what: string): void {
  if (!words.includes(word)) throw new RangeError(`There is no ${what} "${word}". Give one of ${words.join(', ')}.`);
}

/** `fields` must be an object whose every key is one of `keys`. */
export function demandFields(fields: object, keys: readonly string[], what: string): void {
  if (typeof fields !== 'object')
    throw new TypeError(`Give an object with some of ${keys.join(', ')}, not ${JSON.stringify(fields)}.`);
  for (const key of Object.keys(fields)) demandOneOf(key, keys, what);
}

export function demandMilliseconds(ms: number, what: string): void {
  if (!(Number.isFinite(ms) && ms >= 0)) throw new RangeError(`${what} is a number of milliseconds, from 0.`);
}

/** A whole number from 1, or `Infinity`. */
export function demandCount(count: number, what: string): void {
  if (!(count >= 1 && Math.floor(count) === count))
    throw new RangeError(`${what} is a whole number from 1, not ${JSON.stringify(count)}.`);
}
