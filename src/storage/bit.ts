/** SQLite has no booleans, so both engines store them as numbers. */
export type Bit = 0 | 1;

export function bit(truth: boolean): Bit {
  return truth ? 1 : 0;
}
