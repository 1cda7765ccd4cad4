import { CommitUnknown, isStorageFault } from "../storage/engine/faults.ts";

/** What became of a request that the database failed. */
export type SaveOutcome = "not-saved" | "unknown" | "partly-saved" | "saved";

class FaultAfterSaving extends Error {
  readonly outcome: SaveOutcome;

  constructor(outcome: SaveOutcome, cause: unknown) {
    super("The database failed after a commit", { cause });
    this.outcome = outcome;
  }
}

/** For `catch` on a step that comes after a commit, where "not saved" would be untrue. */
export function failAs(outcome: SaveOutcome): (error: unknown) => never {
  return (error) => {
    throw isStorageFault(error) ? new FaultAfterSaving(outcome, error) : error;
  };
}

/** Null if the error is not the database's. */
export function saveOutcomeOf(error: unknown): SaveOutcome | null {
  if (error instanceof FaultAfterSaving) return error.outcome;
  if (error instanceof CommitUnknown) return "unknown";
  return isStorageFault(error) ? "not-saved" : null;
}
