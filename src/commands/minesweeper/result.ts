import { hosted } from "../../services/minesweeper/hosted.ts";
import { readRecording } from "../../services/minesweeper/review.ts";
import { lookOrWatch } from "../../services/sessions.ts";
import type { Answer, Context, ControlHandler, Press } from "../contract.ts";
import { carriedOver } from "../display-options.ts";
import { looks } from "../preferences.ts";
import { postPrivately, screen } from "../ui/answers.ts";
import { picture } from "../ui/components.ts";
import { lastChoices } from "./choices.ts";
import { controls } from "./controls.ts";
import { playSharedAgain } from "./shared.ts";
import { choicesAfter, startSolo } from "./starting.ts";
import { replayTask } from "./tasks.ts";

// The controls of a result.

async function playAgain(context: Context, id: string, { request }: Press): Promise<Answer> {
  const played = await lookOrWatch(context, hosted, id);
  if (played.mode === "coop" || played.mode === "race") return playSharedAgain(context, id, played.ui);
  const choices = choicesAfter(context, played);
  if (played.mode === "solo")
    return startSolo(context, { ...choices, options: carriedOver(choices.options) }, { request });
  const afterDaily = { rules: lastChoices(context).rules, options: { ...choices.options, private: true } };
  return startSolo(context, afterDaily, {
    request,
    notice: `ℹ️ ${context.say.minesweeper.daily.soloInstead}`,
  });
}

export const resultControls: readonly ControlHandler[] = [
  controls.again.handle((context, { game }, press) => playAgain(context, game, press)),

  controls.replay.handle(async (context, { game }) => {
    const job = { recording: await readRecording(context, game), look: looks.of(context) };
    const data = await context.workers.run(replayTask, job, context.userId, "replay");
    const upload = { name: "replay.gif", data };
    return postPrivately(screen([picture(upload, context.say.minesweeper.result.replayAltText)], [upload]));
  }),
];
