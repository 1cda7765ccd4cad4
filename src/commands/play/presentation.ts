import { Refusal } from "../../common/refusal.ts";
import { type Sentences, sentences } from "../../i18n/index.ts";
import type { Appearance } from "../../render/appearance.ts";
import { type DisplayChoice, displayFor } from "../../services/play/display-options.ts";
import type { GameInfo, Metadata } from "../../services/play/game-snapshot.ts";
import { publicStyle, styleOf } from "../../services/play/style.ts";
import { type Display, general, looks } from "../../services/preferences/general.ts";
import type { Context } from "../contract.ts";
import { shorten } from "../ui/lengths.ts";
import { plain } from "../ui/markdown.ts";

/** How a game's screen is drawn. */
export interface Presentation extends Pick<Context, "live"> {
  readonly say: Sentences;
  readonly look: Appearance;
  readonly display: Display;
  readonly animated: boolean;
}

export function ownPresentation(context: Context, choice: DisplayChoice): Presentation {
  return {
    say: context.say,
    look: looks.of(context),
    display: displayFor(context, choice),
    animated: general.of(context).animations,
    live: context.live,
  };
}

/** An animation is made after the move is saved, so whatever goes wrong with it, the still picture is shown. */
export function orStill<Made>({ logger }: Context, animation: Promise<Made>): Promise<Made | null> {
  return animation.catch((error: unknown) => {
    if (!(error instanceof Refusal)) logger.error({ err: error }, "An animation could not be made");
    return null;
  });
}

export function sharedStyle(context: Context, choice: DisplayChoice): Metadata {
  return styleOf(context, context.say.language, choice);
}

export function sharedPresentation(context: Context, metadata: Metadata): Presentation {
  const style = publicStyle.of({ metadata });
  if (!style) return ownPresentation(context, null);
  return {
    say: sentences[style.language],
    look: style.look,
    display: style.display,
    animated: false,
    live: context.live,
  };
}

export function sharedSentences(metadata: Metadata): Sentences {
  return sentences[publicStyle.of({ metadata })?.language ?? "en"];
}

/** Short enough that a list of names fits in a message beside the largest text board. */
const longestName = 32;

export function shownName(name: string): string {
  return plain(shorten(name, longestName));
}

export function participantName({ participants }: GameInfo, seat: number, say: Sentences): string {
  const participant = participants[seat];
  return participant?.userId ? shownName(participant.name) : say.common.formerPlayer;
}
