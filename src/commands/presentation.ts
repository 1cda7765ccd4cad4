import { z } from "zod";
import { languages, type Sentences, sentences } from "../i18n/index.ts";
import { Refusal } from "../refusal.ts";
import { defaultLook, type Look, lookSchema } from "../render/look.ts";
import type { Profile } from "../services/actor.ts";
import type { GameInfo, Notes } from "../services/answers.ts";
import type { Context } from "./contract.ts";
import { chooseDisplay, type DisplayChoice, displayFor } from "./display-options.ts";
import { type Display, displays, general, looks } from "./preferences.ts";
import { shorten } from "./ui/lengths.ts";
import { plain } from "./ui/markdown.ts";

/** How a game's screen is drawn. */
export interface Presentation extends Pick<Context, "live"> {
  readonly say: Sentences;
  readonly look: Look;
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

const styleSchema = z.object({
  language: z.enum(languages),
  look: lookSchema,
  display: z.enum(displays),
  /** The display was asked for in the command, and is not just the starter's own setting. */
  isForEveryone: z.boolean(),
});

/** A public message keeps its starter's style, or it would change language and colour with every press. */
export function sharedStyle(context: Profile & Pick<Context, "say">, choice: DisplayChoice): Notes {
  const [look, display] = [looks.of(context), displayFor(context, choice)];
  return { style: { language: context.say.language, look, display, isForEveryone: choice !== null } };
}

export function sharedPresentation(context: Context, ui: Notes): Presentation {
  const style = styleSchema.safeParse(ui.style).data;
  if (!style) return ownPresentation(context, null);
  return {
    say: sentences[style.language],
    look: style.look,
    display: style.display,
    animated: false,
    live: context.live,
  };
}

export function sharedSentences(ui: Notes): Sentences {
  return sentences[styleSchema.safeParse(ui.style).data?.language ?? "en"];
}

/** The display that a shared game was started with, as if the caller had chosen it just now. */
export function sharedDisplay(context: Context, ui: Notes): DisplayChoice {
  const style = styleSchema.safeParse(ui.style).data;
  return style?.isForEveryone ? chooseDisplay(context, style.display) : null;
}

/**
 * A game's notes without what is one seat's own: those named `2` or `…/2` for seat 2, and for seat 0 the
 * style. A display that was asked for in the command is the game's, and stays.
 */
export function withoutSeat(ui: Notes, seat: number): Notes {
  const kept = Object.fromEntries(
    Object.entries(ui).filter(([name]) => name.split("/").at(-1) !== `${seat}`),
  );
  if (seat !== 0 || ui.style === undefined) return kept;
  const { isForEveryone = false, display } = styleSchema.safeParse(ui.style).data ?? {};
  const style = {
    language: "en",
    look: defaultLook,
    display: isForEveryone ? display : "picture",
    isForEveryone,
  };
  return { ...kept, style };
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
