import { watchMatch } from "../../services/kasino/watching.ts";
import type { ModeratedResult } from "../../services/moderation/reading.ts";
import type { Context } from "../contract.ts";
import type { Watched } from "../game-feature.ts";
import { ownPresentation } from "../presentation.ts";
import { screen } from "../ui/answers.ts";
import { text } from "../ui/components.ts";
import { sceneOf } from "./scene.ts";
import { tableFigure } from "./screens/figure.ts";
import { sheetText } from "./screens/sheet.ts";
import { playText } from "./screens/wording.ts";

/** A page for each deal. */
export async function watch(context: Context, result: ModeratedResult, page: number): Promise<Watched> {
  const { session, deals } = await watchMatch(context, result);
  const view = deals[Math.min(page, deals.length - 1)] ?? session.view;
  const scene = {
    ...sceneOf(context, { ...session, view }),
    ...ownPresentation(context, null),
    isSolo: false,
  };
  const deal = view.history.at(-1)?.deal ?? view.deal;
  const plays = view.history
    .filter((played) => played.deal === deal)
    .map((played) => playText(scene, played));
  const { component, upload } = tableFigure(scene);
  const heading = `**${context.say.moderation.watching.deal(view.round, deal)}**`;
  const sheet = view.phase !== "playing" && view.sheet && text(sheetText(scene, view.sheet));
  return { screen: screen([text(heading, ...plays), component, sheet], [upload]), pageCount: deals.length };
}
