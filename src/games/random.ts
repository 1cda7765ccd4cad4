import { createHash } from "node:crypto";

export interface Random {
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
}

/**
 * A 128-bit small fast counting generator, started from any text. The seed is hashed, so
 * `${seed}/round/1` and `${seed}/round/2` are unrelated: seeing one shuffle tells nothing of the next.
 */
export function seededRandom(seed: string): Random {
  const digest = createHash("sha256").update(seed).digest();
  let first = digest.readInt32LE(0);
  let second = digest.readInt32LE(4);
  let third = digest.readInt32LE(8);
  let counter = digest.readInt32LE(12);

  function fraction(): number {
    const output = (first + second + counter) | 0;
    counter = (counter + 1) | 0;
    first = second ^ (second >>> 9);
    second = (third + (third << 3)) | 0;
    third = (((third << 21) | (third >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  }

  return { fraction, below: (limit) => Math.floor(fraction() * limit) };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other] as Item, result[last] as Item];
  }
  return result;
}
