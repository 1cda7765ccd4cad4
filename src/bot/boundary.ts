import type { Logger } from "pino";
import { Refusal } from "../commands/contract.ts";
import { HostError, type HostProblem } from "../host/problems.ts";
import type { Sentences } from "../i18n/index.ts";
import { isStorageFault } from "../storage/database.ts";

export type Outcome = "answered" | "refused" | "busy" | "not-saved" | "failed" | "undelivered";

interface Explanation {
  readonly sentence: string;
  readonly outcome: Outcome;
}

/** The one place where an error becomes something that a player reads. */
export function explain(error: unknown, say: Sentences, logger: Logger): Explanation {
  const { problems } = say.common;
  if (error instanceof Refusal) return { sentence: error.message, outcome: "refused" };
  if (error instanceof HostError) {
    const sentences: Record<HostProblem, string> = { ...problems, "slot-taken": problems.slotTaken };
    return { sentence: sentences[error.problem], outcome: error.problem === "busy" ? "busy" : "refused" };
  }
  if (isStorageFault(error)) {
    logger.error({ err: error }, "The database cannot be used");
    return { sentence: problems.notSaved, outcome: "not-saved" };
  }
  logger.error({ err: error }, "An interaction failed");
  return { sentence: problems.unexpected, outcome: "failed" };
}
