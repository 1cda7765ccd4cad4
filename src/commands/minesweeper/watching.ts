import { watchBoard } from "../../services/minesweeper/watching.ts";
import type { ModeratedResult } from "../../services/moderation/reading.ts";
import type { Context } from "../contract.ts";
import type { Watched } from "../game-feature.ts";
import { looks } from "../preferences.ts";
import { screen } from "../ui/answers.ts";
import { picture, text } from "../ui/components.ts";
import { replayTask } from "./tasks.ts";

export async function watch(context: Context, result: ModeratedResult): Promise<Watched> {
  const { say, workers, userId } = context;
  const words = say.minesweeper.watching;
  const { batches, recording } = await watchBoard(context, result);
  const actions = batches.reduce((sum, size) => sum + size, 0);
  const figures = words.sent(actions, batches.length, Math.max(0, ...batches));
  if (!recording) return { screen: screen([text(figures, `🔒 ${words.sealed}`)]), pageCount: 1 };
  const data = await workers.run(replayTask, { recording, look: looks.of(context) }, userId, "replay");
  const upload = { name: "replay.gif", data };
  const replay = picture(upload, say.minesweeper.result.replayAltText);
  return { screen: screen([replay, text(figures)], [upload]), pageCount: 1 };
}
