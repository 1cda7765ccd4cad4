import type { Refusal } from "../../common/refusal.ts";
import { type EventReason, EventRefusal } from "../../services/events/refusal.ts";
import type { Sentences } from "../index.ts";

export function explain(refusal: Refusal, say: Sentences): string | null {
  if (!(refusal instanceof EventRefusal)) return null;
  const { code }: EventReason = refusal.reason;
  return say.events.refusals[code];
}
