import { languages } from "../../common/languages.ts";
import { sentences } from "../../i18n/index.ts";
import { boardPreferences } from "../../services/minesweeper/chat/preferences.ts";
import { boardOf } from "../../services/minesweeper/chat/screen-state.ts";
import * as daily from "../../services/minesweeper/daily.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import * as sharing from "../../services/minesweeper/sharing.ts";
import { playerView } from "../../services/play/actions.ts";
import type { DisplayChoice } from "../../services/play/display-options.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import type { NoticeHandler } from "../notices/contract.ts";
import { firstScreen } from "../play/retract.ts";
import { post, postPrivately } from "../ui/answers.ts";
import { controls } from "./controls.ts";
import { nextDailyText, sharedDailyScreen } from "./screens/daily.ts";
import { inTheWayScreen } from "./screens/questions.ts";
import { drawBoard, showInPlace } from "./show.ts";
import { startOptions } from "./starting.ts";

export async function startDaily(context: Context, display: DisplayChoice): Promise<Answer> {
  const started = await daily.startDaily(context, {
    ...startOptions({ display: display ?? boardPreferences.of(context).display }),
    display,
  });
  const board = boardOf(started.snapshot);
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
    ...post(sharedDailyScreen(await sharing.shareDaily(context, game), context.say), false),
    retract: () => sharing.retractShare(context, game),
  })),

  controls.abandonDaily.handle(async (context, { game, seen }) => {
    const { display } = boardOf(await playerView(context, hosted, game)).state;
    const started = await daily.replaceDaily(context, { id: game, seen }, startOptions({ display }));
    return firstScreen(context, hosted, started, await showInPlace(context, started));
  }),
];

/** A daily that its player has shared from the live board. */
export const shareNotices: NoticeHandler = {
  kind: sharing.shareNotice,
  earlier: "keep",
  async draw(context, { subject, data }) {
    const snapshot = await sharing.readPendingShare(context, subject);
    const language = languages.find((it) => it === data.language) ?? "en";
    return snapshot && sharedDailyScreen(snapshot, sentences[language]);
  },
  report: (context, { subject }, isHeard) => sharing.settleShare(context, subject, isHeard),
};
