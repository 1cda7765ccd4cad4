import type { Maybe } from "../../games/lists.ts";
import type { RecordedResult } from "../../services/play/game-snapshot.ts";
import type { Sentences } from "../index.ts";

/** What this server's moderators have ruled on a result, if anything. */
export function rulingText(
  result: Pick<RecordedResult, "status"> | null | undefined,
  say: Sentences,
): string | null {
  return result?.status === "struck" || result?.status === "restored"
    ? say.common.ruled[result.status]
    : null;
}

/** One sentence under a result. Chat leads it with the emoji, or without one sets it in small print. */
export interface Remark {
  readonly text: string;
  readonly emoji?: string;
}

export function remark(text: Maybe<string>, emoji?: string): Remark | null {
  return text ? { text, emoji } : null;
}
