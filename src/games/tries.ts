// Several players each get one try at the same puzzle. Races, challenges and an event's rounds all rank them here.

export interface Try {
  /** From 0 to 1, which is solved. */
  readonly progress: number;
  readonly durationMs: number | null;
  readonly hasBegun?: boolean;
  readonly assisted?: boolean;
  readonly timeInDoubt?: boolean;
  readonly isHeld?: boolean;
  /** The player had seen the solution before. */
  readonly knewSolution?: boolean;
}

function lastIf(one = false, other = false): number {
  return Number(one) - Number(other);
}

/** Negative if `one` ranks higher. */
export function compareTries(one: Try, other: Try): number {
  return (
    lastIf(one.knewSolution, other.knewSolution) ||
    lastIf(one.isHeld, other.isHeld) ||
    other.progress - one.progress ||
    lastIf(!one.hasBegun, !other.hasBegun) ||
    lastIf(one.assisted, other.assisted) ||
    lastIf(one.timeInDoubt, other.timeInDoubt) ||
    (one.durationMs ?? 0) - (other.durationMs ?? 0)
  );
}
