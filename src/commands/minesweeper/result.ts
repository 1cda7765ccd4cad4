import { isRepeatMode } from "../../games/minesweeper/state.ts";
import { Refusal } from "../../refusal.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { readRecording } from "../../services/minesweeper/review.ts";
import { look, lookOrWatch } from "../../services/sessions.ts";
import type { Answer, Context, ControlHandler, Press } from "../contract.ts";
import { carriedOver } from "../display-options.ts";
import type { HistoryLinks } from "../history/contract.ts";
import { looks } from "../preferences.ts";
import { ownPresentation } from "../presentation.ts";
import { postPrivately, screen } from "../ui/answers.ts";
import { picture } from "../ui/components.ts";
import { lastChoices } from "./choices.ts";
import { controls } from "./controls.ts";
import { startPractice } from "./same-board.ts";
import { displayAfter } from "./screens/game.ts";
import { resultScreen } from "./screens/result.ts";
import { playSharedAgain } from "./shared.ts";
import { choicesAfter, startSolo } from "./starting.ts";
import { replayTask } from "./tasks.ts";
import { boardOf } from "./ui-state.ts";

// The controls of a result.

async function playAgain(context: Context, id: string, { request }: Press): Promise<Answer> {
  const played = await lookOrWatch(context, hosted, id);
  if (played.mode === "coop" || played.mode === "race") return playSharedAgain(context, id, played.ui);
  if (isRepeatMode(played.view.mode)) return startPractice(context, id);
  const choices = choicesAfter(context, played);
  if (played.mode === "solo")
    return startSolo(context, { ...choices, options: carriedOver(choices.options) }, { request });
  const afterDaily = { rules: lastChoices(context).rules, options: { ...choices.options, private: true } };
  return startSolo(context, afterDaily, {
    request,
    notice: `ℹ️ ${context.say.minesweeper.daily.soloInstead}`,
  });
}

export const historyLinks: HistoryLinks = (game) => ({
  result: controls.result.id({ game }),
  replay: controls.replay.id({ game }),
  review: controls.review.id({ game }),
});

export const resultControls: readonly ControlHandler[] = [
  controls.result.handle(async (context, { game }) => {
    const session = await look(context, hosted, game);
    const { result } = session.view;
    if (!result) throw new Refusal({ code: "not-understood" });
    const presentation = ownPresentation(context, displayAfter(context, session));
    return postPrivately(resultScreen(boardOf(session), result, presentation, { isPrivateCopy: true }));
  }),

  controls.again.handle((context, { game }, press) => playAgain(context, game, press)),

  controls.replay.handle(async (context, { game }) => {
    const job = { recording: await readRecording(context, game), look: looks.of(context) };
    const data = await context.workers.run(replayTask, job, context.userId, "replay");
    const upload = { name: "replay.gif", data };
    return postPrivately(screen([picture(upload, context.say.minesweeper.result.replayAltText)], [upload]));
  }),
];
