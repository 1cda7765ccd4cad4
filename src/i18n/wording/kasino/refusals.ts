import type { Refusal } from "../../../common/refusal.ts";
import { isSolo } from "../../../games/kasino/modes.ts";
import { type KasinoReason, KasinoRefusal } from "../../../services/kasino/refusal.ts";
import type { Sentences } from "../../index.ts";

export function explain(refusal: Refusal, { kasino: { refusals } }: Sentences): string | null {
  const { reason } = refusal;
  if (reason.code === "not-seated") return isSolo(reason) ? refusals.notYours : refusals.notSeated;
  if (reason.code === "left-game") return refusals.hasLeft;
  if (!(refusal instanceof KasinoRefusal)) return null;
  const own: KasinoReason = refusal.reason;
  return own.code === "too-many-seated" ? refusals.tooManySeated(own.seated) : refusals[own.code];
}
