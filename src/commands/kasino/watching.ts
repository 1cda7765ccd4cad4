import { playText } from "../../i18n/wording/kasino/players.ts";
import { type WatchedMatch, watchMatch, watchRow } from "../../services/kasino/watching.ts";
import type { RowResult } from "../../services/leaderboards/replays.ts";
import type { ModeratedResult } from "../../services/moderation/reading.ts";
import type { Context, Replay } from "../contract.ts";
import { ownPresentation } from "../play/presentation.ts";
import { screen } from "../ui/answers.ts";
import { text } from "../ui/components.ts";
import { sceneOf } from "./scene.ts";
import { tableFigure } from "./screens/figure.ts";
import { sheetText } from "./screens/sheet.ts";

export async function watch(context: Context, result: ModeratedResult, page: number): Promise<Replay> {
  return dealScreen(context, await watchMatch(context, result), page);
}

export async function rowReplay(context: Context, row: RowResult, page: number): Promise<Replay> {
  return dealScreen(context, await watchRow(context, row), page);
}

/** A page for each deal. */
function dealScreen(context: Context, { snapshot, deals }: WatchedMatch, page: number): Replay {
  const view = deals[Math.min(page, deals.length - 1)] ?? snapshot.view;
  const scene = {
    ...sceneOf(context, { ...snapshot, view }),
    ...ownPresentation(context, null),
    isSolo: false,
  };
  const deal = view.history.at(-1)?.deal ?? view.deal;
  const plays = view.history
    .filter((played) => played.deal === deal)
    .map((played) => playText(scene, played));
  const { component, upload } = tableFigure(scene);
  const heading = `**${context.say.kasinoReview.moment(view.round, deal)}**`;
  const sheet = view.phase !== "playing" && view.sheet && text(sheetText(scene, view.sheet));
  return { screen: screen([text(heading, ...plays), component, sheet], [upload]), pageCount: deals.length };
}
