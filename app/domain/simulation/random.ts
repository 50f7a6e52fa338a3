/** The finaliser of MurmurHash3 (public domain): every input bit affects every output bit. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A key for one use of a seed, unrelated to the keys of its other uses. */
export function deriveKey(seed: number, label: string): number {
  let key = scramble(seed);
  for (const character of label) key = scramble(key + character.charCodeAt(0));
  return key;
}

/** Reproducible draws. Each (key, day) has its own stream, so any day can be drawn alone. */
export class Draws {
  private counter: number;
  private readonly salt: number;

  constructor(key: number, day: number) {
    this.counter = scramble(key ^ scramble(day));
    this.salt = scramble(key + day);
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return ((scramble(this.counter ^ this.salt) >>> 0) + 0.5) / 2 ** 32;
  }

  /** Standard normal, by Marsaglia's polar method. */
  normal(): number {
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const radius = x * x + y * y;
      if (radius < 1) return x * Math.sqrt((-2 * Math.log(radius)) / radius);
    }
  }
}
