import { z } from "zod";
import type { Seat } from "../../games/contract.ts";
import type { KasinoTypes } from "../../games/kasino/game.ts";
import { houseRulesSchema } from "../../games/kasino/house-rules.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import type { Draft } from "../../host/draft.ts";
import type { Match } from "../../host/match.ts";
import type { Sentences } from "../../i18n/index.ts";
import { type Context, Refusal } from "../contract.ts";
import { type DisplayChoice, displayChoiceSchema, preferences } from "../preferences.ts";
import { ownPresentation, type Presentation, sharedDisplay, sharedPresentation } from "../presentation.ts";
import { wishesSchema } from "../wishes.ts";

export type KasinoMatch = Match<KasinoTypes>;
export type KasinoDraft = Draft<KasinoTypes>;

export const houseRules = preferences("kasino", houseRulesSchema);

/** What a solo match's screen remembers. */
const soloSchema = wishesSchema.extend({
  /** Its message now shows a newer match, which a late press must not draw over. */
  isReplaced: z.boolean().default(false),
});

type SoloScreen = z.infer<typeof soloSchema>;

export function soloScreenOf(match: KasinoMatch): SoloScreen {
  return soloSchema.safeParse(match.remembered("solo")).data ?? soloSchema.parse({});
}

export function changeSoloScreen(draft: KasinoDraft, changes: Partial<SoloScreen>): void {
  draft.remember("solo", { ...soloScreenOf(draft), ...changes });
}

/** A hand starts in the table's display. Noting when lets its player's later choice take over. */
export function rememberHandDisplay(context: Context, draft: KasinoDraft, seat: Seat): void {
  if (draft.mode !== "solo" && draft.remembered(`display/${seat}`) === undefined)
    draft.remember(`display/${seat}`, sharedDisplay(context, draft));
}

function displayOf(context: Context, match: KasinoMatch, seat: Seat): DisplayChoice {
  if (match.mode === "solo") return soloScreenOf(match).display;
  return (
    displayChoiceSchema.safeParse(match.remembered(`display/${seat}`)).data ?? sharedDisplay(context, match)
  );
}

/** A match as one seat sees it, or with a null seat as the channel does, and how to draw that. */
export interface Scene extends Presentation {
  readonly match: KasinoMatch;
  readonly view: KasinoView;
  readonly isSolo: boolean;
}

export function sceneOf(context: Context, match: KasinoMatch, seat: Seat | null): Scene {
  const isSolo = match.mode === "solo";
  const presentation =
    seat === null
      ? sharedPresentation(context, match)
      : ownPresentation(context, displayOf(context, match, seat));
  return { ...presentation, match, view: match.view(seat), isSolo };
}

function whyNotSeated(match: KasinoMatch, { kasino: { refusals } }: Sentences): Refusal {
  return new Refusal(match.mode === "solo" ? refusals.notYours : refusals.notSeated);
}

/** The caller's seat in a match that has begun. Whoever has left may not see the hand that they left. */
export function requireSeat({ caller, say }: Context, match: KasinoMatch): Seat {
  const seat = match.seatOf(caller.userId);
  if (seat === null || match.status === "lobby" || match.status === "closed") throw whyNotSeated(match, say);
  if (soloScreenOf(match).isReplaced) throw new Refusal(say.kasino.refusals.replaced);
  if (match.status === "playing" && match.view(null).seats[seat]?.hasLeft)
    throw new Refusal(say.kasino.refusals.hasLeft);
  return seat;
}
