import { CommitUnknown, isStorageFault } from "../storage/faults.ts";

/** What became of a request that the database failed. */
export type Fate = "not-saved" | "unknown" | "partly-saved" | "saved";

class FaultAfterSaving extends Error {
  readonly fate: Fate;

  constructor(fate: Fate, cause: unknown) {
    super("The database failed after a commit", { cause });
    this.fate = fate;
  }
}

/** For `catch` on a step that comes after a commit, where "not saved" would be untrue. */
export function failAs(fate: Fate): (error: unknown) => never {
  return (error) => {
    throw isStorageFault(error) ? new FaultAfterSaving(fate, error) : error;
  };
}

/** Null if the error is not the database's. */
export function fateOf(error: unknown): Fate | null {
  if (error instanceof FaultAfterSaving) return error.fate;
  if (error instanceof CommitUnknown) return "unknown";
  return isStorageFault(error) ? "not-saved" : null;
}
