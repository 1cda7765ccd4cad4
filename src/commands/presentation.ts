import { z } from "zod";
import type { Draft } from "../host/draft.ts";
import type { Match } from "../host/match.ts";
import { nullOn } from "../host/problems.ts";
import { languages, type Sentences, sentences } from "../i18n/index.ts";
import { type Look, lookSchema } from "../render/look.ts";
import type { Context } from "./contract.ts";
import {
  chooseDisplay,
  type Display,
  type DisplayChoice,
  displayFor,
  displays,
  general,
  looks,
} from "./preferences.ts";
import { booleanOption, choiceOption } from "./ui/definitions.ts";
import { shorten } from "./ui/lengths.ts";
import { plain } from "./ui/markdown.ts";

export const displayOption = choiceOption(
  (say) => say.common.displayOption,
  displays,
  (say, display) => say.common.displays[display],
);
export const privateOption = booleanOption((say) => say.common.privateOption);

/** How a game's screen is drawn. */
export interface Presentation {
  readonly say: Sentences;
  readonly look: Look;
  readonly display: Display;
  readonly animated: boolean;
}

export function ownPresentation({ say, player }: Context, choice: DisplayChoice): Presentation {
  return {
    say,
    look: looks.of(player),
    display: displayFor(player, choice),
    animated: general.of(player).animations,
  };
}

/** An animation is a luxury: when the workers are full, the still picture will do. */
export function unlessBusy<Made>(animation: Promise<Made>): Promise<Made | null> {
  return animation.catch(nullOn("busy", "gone", "damaged"));
}

const styleSchema = z.object({
  language: z.enum(languages),
  look: lookSchema,
  display: z.enum(displays),
  /** The display was asked for in the command, and is not just the starter's own setting. */
  isForEveryone: z.boolean(),
});

function styleOf(match: Match): z.infer<typeof styleSchema> | undefined {
  return styleSchema.safeParse(match.remembered("style")).data;
}

/** A public message keeps its starter's style, or it would change language and colour with every press. */
export function rememberSharedStyle(
  draft: Draft,
  { language, player }: Context,
  choice: DisplayChoice,
): void {
  const display = displayFor(player, choice);
  draft.remember("style", { language, look: looks.of(player), display, isForEveryone: choice !== null });
}

export function sharedPresentation(context: Context, match: Match): Presentation {
  const style = styleOf(match);
  if (!style) return ownPresentation(context, null);
  return { say: sentences[style.language], look: style.look, display: style.display, animated: false };
}

/** The display that a shared game was started with, as if the caller had chosen it just now. */
export function sharedDisplay({ player }: Context, match: Match): DisplayChoice {
  const style = styleOf(match);
  return style?.isForEveryone ? chooseDisplay(player, style.display) : null;
}

/** Short enough that a list of names fits in a message beside the largest text board. */
const longestName = 32;

export function shownName(name: string): string {
  return plain(shorten(name, longestName));
}

export function sitterName(match: Match, seat: number, say: Sentences): string {
  const sitter = match.sitters[seat];
  return sitter?.userId ? shownName(sitter.name) : say.common.formerPlayer;
}
