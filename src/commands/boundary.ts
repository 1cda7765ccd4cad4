import type { Logger } from "pino";
import type { Sentences } from "../i18n/index.ts";
import { Refusal } from "../refusal.ts";
import { fateOf } from "../services/faults.ts";
import { InputError } from "./contract.ts";
import { refusalText } from "./refusals.ts";

export type Outcome = "answered" | "refused" | "busy" | "not-saved" | "failed" | "undelivered" | "late";

interface Explanation {
  readonly sentence: string;
  readonly outcome: Outcome;
}

/** The one place where an error becomes something that a player reads. */
export function explain(error: unknown, say: Sentences, logger: Logger): Explanation {
  const { problems } = say.common;
  if (error instanceof InputError) return { sentence: error.message, outcome: "refused" };
  if (error instanceof Refusal)
    return {
      sentence: refusalText(error.reason, say),
      outcome: error.reason.code === "busy" ? "busy" : "refused",
    };
  const fate = fateOf(error);
  if (fate) {
    logger.error({ err: error }, "The database cannot be used");
    const sentences = {
      "not-saved": problems.notSaved,
      unknown: problems.unknownFate,
      "partly-saved": problems.partlySaved,
      saved: problems.savedUnseen,
    };
    return { sentence: sentences[fate], outcome: "not-saved" };
  }
  logger.error({ err: error }, "An interaction failed");
  return { sentence: problems.unexpected, outcome: "failed" };
}
