export const tinyFlag = "--tiny";

/** A tiny run only shows that each benchmark still works. Its figures mean nothing. */
export const isTiny = process.argv.includes(tinyFlag);

/** A count or a length of time: the one that is measured, or the least that runs the same code. */
export function sized<Value>(full: Value, tiny: Value): Value {
  return isTiny ? tiny : full;
}
