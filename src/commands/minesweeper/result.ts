import { Refusal } from "../../common/refusal.ts";
import { isDaily, playAgainStarts } from "../../games/minesweeper/modes.ts";
import { boardOf } from "../../services/minesweeper/chat/screen-state.ts";
import { nextSoloRules } from "../../services/minesweeper/choices.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { readRecording } from "../../services/minesweeper/review.ts";
import { playerOrPublicView, playerView } from "../../services/play/actions.ts";
import { carriedOver } from "../../services/play/display-options.ts";
import type { Answer, Context, ControlHandler, Press } from "../contract.ts";
import type { HistoryLinks } from "../history/contract.ts";
import { ownPresentation } from "../play/presentation.ts";
import { postPrivately } from "../ui/answers.ts";
import { controls } from "./controls.ts";
import { startPractice } from "./same-board.ts";
import { displayAfter } from "./screens/game.ts";
import { resultScreen } from "./screens/result.ts";
import { playSharedAgain } from "./shared.ts";
import { displayOptionsOf, startSolo } from "./starting.ts";
import { replayScreen } from "./watching.ts";

// The controls of a result.

async function playAgain(context: Context, id: string, { request }: Press): Promise<Answer> {
  const played = await playerOrPublicView(context, hosted, id);
  const next = playAgainStarts(played);
  if (next === "rematch") return playSharedAgain(context, id, played.metadata);
  if (next === "same-board") return startPractice(context, id);
  const [rules, last] = [nextSoloRules(context, played.view), displayOptionsOf(played)];
  const options = next === "same-rules" ? carriedOver(last) : { ...last, private: true };
  const notice = isDaily(played) ? `ℹ️ ${context.say.minesweeper.daily.soloInstead}` : undefined;
  return startSolo(context, { rules, options }, { request, notice });
}

export const historyLinks: HistoryLinks = (game) => ({
  result: controls.result.id({ game }),
  replay: controls.replay.id({ game }),
  review: controls.review.id({ game }),
});

export const resultControls: readonly ControlHandler[] = [
  controls.result.handle(async (context, { game }) => {
    const snapshot = await playerView(context, hosted, game);
    const { result } = snapshot.view;
    if (!result) throw new Refusal({ code: "not-understood" });
    const presentation = ownPresentation(context, displayAfter(context, snapshot));
    return postPrivately(resultScreen(boardOf(snapshot), result, presentation, { isPrivateCopy: true }));
  }),

  controls.again.handle((context, { game }, press) => playAgain(context, game, press)),

  controls.replay.handle(async (context, { game }) =>
    postPrivately(await replayScreen(context, await readRecording(context, game))),
  ),
];
