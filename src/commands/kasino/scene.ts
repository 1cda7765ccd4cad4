import { z } from "zod";
import type { Card } from "../../games/kasino/cards.ts";
import type { KasinoTypes } from "../../games/kasino/game.ts";
import type { HouseRules } from "../../games/kasino/house-rules.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import type { Notes } from "../../services/answers.ts";
import type { KasinoSession } from "../../services/kasino/hosted.ts";
import { playStyle } from "../../services/kasino/playing.ts";
import { ownRules } from "../../services/kasino/starting.ts";
import type { UiUpdate } from "../../services/sessions.ts";
import type { Context } from "../contract.ts";
import {
  carriedOver,
  type DisplayChoice,
  displayChoiceSchema,
  displayOptionsSchema,
  type PackedOptions,
  packOptions,
} from "../display-options.ts";
import { ownPresentation, type Presentation, sharedDisplay, sharedPresentation } from "../presentation.ts";

/** What a solo match's screen remembers. */
const soloSchema = displayOptionsSchema.extend({
  /** Its message may now show a newer match, which a late press must not draw over. */
  isReplaced: z.boolean().default(false),
});

type SoloUiState = z.infer<typeof soloSchema>;

export function soloStateIn(ui: Notes): SoloUiState {
  return soloSchema.safeParse(ui.solo).data ?? soloSchema.parse({});
}

export function changingSolo(changes: Partial<SoloUiState>): UiUpdate<KasinoTypes> {
  return ({ ui }) => (ui.style ? {} : { solo: { ...soloStateIn(ui), ...changes } });
}

/** From then on, a solo match's message follows it. */
export function playedLive(): Notes {
  return { wasLive: true };
}

/** A hand starts in the table's display. Noting when lets its player's later choice take over. */
export function openingHand(context: Context): UiUpdate<KasinoTypes> {
  return ({ ui, seat }) =>
    ui.style && ui[`display/${seat}`] === undefined
      ? { [`display/${seat}`]: sharedDisplay(context, ui) }
      : {};
}

function displayOf(context: Context, { mode, ui, seat }: KasinoSession): DisplayChoice {
  if (mode === "solo") return soloStateIn(ui).display;
  return displayChoiceSchema.safeParse(ui[`display/${seat}`]).data ?? sharedDisplay(context, ui);
}

/** What one screen shows that the next will not. */
export interface Highlights {
  readonly notice?: string | null;
  /** The hand card that was pressed or hinted at. */
  readonly chosen?: Card;
  readonly picked?: readonly Card[];
  /** Drawn face up, where a review knows the opponent's hand. */
  readonly otherHand?: readonly Card[];
  /** The hint is to lay the chosen card down, though it could capture. */
  readonly advisesTrail?: boolean;
  /** The cards that were just played, sliding. */
  readonly animation?: Uint8Array | null;
}

/** A match as one seat sees it, or as the channel does, and how to draw that. */
export interface Scene extends Presentation, Highlights {
  readonly match: KasinoSession;
  readonly view: KasinoView;
  readonly isSolo: boolean;
  readonly playStyle: ReturnType<typeof playStyle.of>;
  /** A solo match's own, for the buttons that lead to the next. */
  readonly options: PackedOptions;
  /** The viewer's house rules, in this match's variant. */
  readonly nextRules: HouseRules;
}

export function sceneOf(context: Context, match: KasinoSession, highlights: Highlights = {}): Scene {
  const presentation =
    match.seat === null
      ? sharedPresentation(context, match.ui)
      : ownPresentation(context, displayOf(context, match));
  const options = packOptions(context, carriedOver(soloStateIn(match.ui)));
  return {
    ...presentation,
    ...highlights,
    match,
    view: match.view,
    isSolo: match.mode === "solo",
    options,
    nextRules: ownRules(context, match.setup.rules.variant),
    playStyle: playStyle.of(context),
  };
}
