import * as daily from "../../services/minesweeper/daily.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { look } from "../../services/sessions.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import type { DisplayChoice } from "../display-options.ts";
import { post, postPrivately } from "../ui/answers.ts";
import { firstScreen } from "../unseen.ts";
import { controls } from "./controls.ts";
import { boardPreferences } from "./preferences.ts";
import { nextDailyText, sharedDailyScreen } from "./screens/daily.ts";
import { inTheWayScreen } from "./screens/questions.ts";
import { drawBoard, showInPlace } from "./show.ts";
import { startOptions } from "./starting.ts";
import { boardOf } from "./ui-state.ts";
import { setting } from "./ui-updates.ts";

export async function startDaily(context: Context, display: DisplayChoice): Promise<Answer> {
  const started = await daily.startDaily(context, {
    ...startOptions({ display: display ?? boardPreferences.of(context).display }),
    resumedUi: display ? setting({ display }) : undefined,
  });
  const board = boardOf(started.session);
  if (started.events.some(({ type }) => type === "in-the-way")) {
    const abandonId = controls.abandonDaily.id({ game: board.id, seen: board.view.actions });
    return postPrivately(inTheWayScreen(board, abandonId, true, context.say));
  }
  const state = { ...board.state, display: display ?? board.state.display };
  const notice = board.view.result && nextDailyText(daily.nextDailyAt(context), context.say);
  const shown = await drawBoard(context, { ...board, state }, notice);
  return firstScreen(context, hosted, started, postPrivately(shown));
}

export const dailyControls: readonly ControlHandler[] = [
  controls.daily.handle((context) => startDaily(context, null)),

  controls.share.handle(async (context, { game }) => ({
    ...post(sharedDailyScreen(await daily.shareDaily(context, game), context.say), false),
    retract: () => daily.retractShare(context, game),
  })),

  controls.abandonDaily.handle(async (context, { game, seen }) => {
    const { display } = boardOf(await look(context, hosted, game)).state;
    const started = await daily.replaceDaily(context, { id: game, seen }, startOptions({ display }));
    return firstScreen(context, hosted, started, await showInPlace(context, started));
  }),
];
