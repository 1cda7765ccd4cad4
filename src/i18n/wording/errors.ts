import type { Logger } from "pino";
import { type CommonReason, Refusal } from "../../common/refusal.ts";
import { saveOutcomeOf } from "../../services/faults.ts";
import { ReplayWithheld } from "../../services/leaderboards/replays.ts";
import type { Sentences } from "../index.ts";

/** Thrown to answer with a private explanation, for input that is wrong before any service is asked. */
export class InputError extends Error {}

export type Outcome = "answered" | "refused" | "busy" | "not-saved" | "failed" | "undelivered" | "late";

interface Explanation {
  readonly sentence: string;
  readonly outcome: Outcome;
}

export function refusalText(reason: CommonReason, { common: { problems } }: Sentences): string {
  if (!("most" in reason)) return problems[reason.code];
  return problems[reason.code === "too-many-teams" ? "too-many-games" : reason.code](reason.most);
}

/** The one place where an error becomes something that a player reads. */
export function explain(error: unknown, say: Sentences, logger: Logger): Explanation {
  const { problems } = say.common;
  if (error instanceof InputError) return { sentence: error.message, outcome: "refused" };
  if (error instanceof ReplayWithheld)
    return { sentence: say.leaderboard.replay.withheld[error.reason], outcome: "refused" };
  if (error instanceof Refusal)
    return {
      sentence: refusalText(error.reason, say),
      outcome: error.reason.code === "busy" ? "busy" : "refused",
    };
  const outcome = saveOutcomeOf(error);
  if (outcome) {
    logger.error({ err: error }, "The database cannot be used");
    const sentences = {
      "not-saved": problems.notSaved,
      unknown: problems.saveUnknown,
      "partly-saved": problems.partlySaved,
      saved: problems.savedUnseen,
    };
    return { sentence: sentences[outcome], outcome: "not-saved" };
  }
  logger.error({ err: error }, "An interaction failed");
  return { sentence: problems.unexpected, outcome: "failed" };
}
