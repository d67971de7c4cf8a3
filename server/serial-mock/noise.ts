import { demandFields } from './argument-checks.ts';

/** The chance, from 0 to 1, that each byte is lost, or has one bit flipped. */
export interface NoiseLevels {
  drop?: number;
  flip?: number;
}

/** Numbers from 0 up to 1, the same for the same seed: a Weyl sequence through MurmurHash3's finaliser. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Seeded damage to bytes. */
export class Noise {
  /** How many bytes it has dropped or flipped. */
  spoiled = 0;
  #drop = 0;
  #flip = 0;
  readonly #random: () => number;

  constructor(seed: number, levels: NoiseLevels = {}) {
    this.#random = seededRandom(seed);
    this.set(levels);
  }

  set(levels: NoiseLevels): void {
    demandFields(levels, ['drop', 'flip'], 'kind of noise');
    const { drop = 0, flip = 0 } = levels;
    if (!(drop >= 0 && flip >= 0 && drop + flip <= 1)) {
      throw new RangeError('The chances of a dropped and a flipped byte are from 0 to 1, and 1 at most together.');
    }
    this.#drop = drop;
    this.#flip = flip;
  }

  pass(bytes: Buffer): Buffer {
    if (this.#drop + this.#flip === 0) return bytes;
    const passed: number[] = [];
    for (const byte of bytes) {
      const luck = this.#random();
      const spoiled = luck < this.#drop + this.#flip;
      if (spoiled) this.spoiled++;
      if (luck >= this.#drop) passed.push(spoiled ? byte ^ (1 << Math.floor(this.#random() * 8)) : byte);
    }
    return Buffer.from(passed);
  }
}
