/** Numbers from 0 up to 1 that are the same for the same words, so that every screen draws the same picture. */
export function seededRandom(words: string): () => number {
  let state = [...words].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 1013904223;
    return (state >>> 8) / 2 ** 24;
  };
}

/** Makes so many things, each from its own share of those numbers. */
export function scattered<Thing>(
  words: string,
  count: number,
  make: (next: () => number, index: number) => Thing,
): Thing[] {
  const next = seededRandom(words);
  return Array.from({ length: count }, (_, index) => make(next, index));
}
