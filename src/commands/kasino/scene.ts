import type { Card } from "../../games/kasino/cards.ts";
import type { HouseRules } from "../../games/kasino/house-rules.ts";
import { isSolo } from "../../games/kasino/modes.ts";
import { computerName, type NamedMatch } from "../../i18n/wording/kasino/players.ts";
import type { KasinoSnapshot } from "../../services/kasino/hosted.ts";
import { playStyle } from "../../services/kasino/playing.ts";
import { handDisplay, soloStateIn } from "../../services/kasino/screen-state.ts";
import { ownRules } from "../../services/kasino/starting.ts";
import {
  carriedOver,
  type DisplayChoice,
  type PackedOptions,
  packOptions,
} from "../../services/play/display-options.ts";
import { sharedDisplay } from "../../services/play/style.ts";
import type { Context } from "../contract.ts";
import {
  ownPresentation,
  type Presentation,
  participantName,
  sharedPresentation,
} from "../play/presentation.ts";

function displayOf(context: Context, { mode, metadata, seat }: KasinoSnapshot): DisplayChoice {
  if (isSolo({ mode })) return soloStateIn(metadata).display;
  return handDisplay(seat ?? 0).of({ metadata }) ?? sharedDisplay(context, metadata);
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
export interface Scene extends Presentation, Highlights, NamedMatch {
  readonly match: KasinoSnapshot;
  readonly isSolo: boolean;
  readonly playStyle: ReturnType<typeof playStyle.of>;
  /** A solo match's own, for the buttons that lead to the next. */
  readonly options: PackedOptions;
  /** The viewer's house rules, in this match's variant. */
  readonly nextRules: HouseRules;
}

export function sceneOf(context: Context, match: KasinoSnapshot, highlights: Highlights = {}): Scene {
  const presentation =
    match.seat === null
      ? sharedPresentation(context, match.metadata)
      : ownPresentation(context, displayOf(context, match));
  const options = packOptions(context, carriedOver(soloStateIn(match.metadata)));
  const { say } = presentation;
  return {
    nameOf: (seat) =>
      seat < match.participants.length
        ? participantName(match, seat, say)
        : computerName(seat, isSolo(match), say),
    ...presentation,
    ...highlights,
    match,
    view: match.view,
    isSolo: isSolo(match),
    options,
    nextRules: ownRules(context, match.setup.rules.variant),
    playStyle: playStyle.of(context),
  };
}
