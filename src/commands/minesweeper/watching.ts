import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { RowResult } from "../../services/leaderboards/replays.ts";
import type { Recording } from "../../services/minesweeper/recording.ts";
import { rowRecording } from "../../services/minesweeper/row-replay.ts";
import { type RepeatedTry, watchBoard } from "../../services/minesweeper/watching.ts";
import type { ModeratedResult } from "../../services/moderation/reading.ts";
import { looks } from "../../services/preferences/general.ts";
import type { Context, Replay, Screen, Upload } from "../contract.ts";
import { screen } from "../ui/answers.ts";
import { picture, present, text } from "../ui/components.ts";
import { mention } from "../ui/markdown.ts";
import { replayTask } from "./tasks.ts";

async function replayOf(context: Context, recording: Recording, name: string): Promise<Upload> {
  const job = { recording, look: looks.of(context) };
  return { name, data: await context.workers.run(replayTask, job, context.userId, "long") };
}

export async function replayScreen(context: Context, recording: Recording): Promise<Screen> {
  const upload = await replayOf(context, recording, "replay.gif");
  return screen([picture(upload, context.say.minesweeper.result.replayAltText)], [upload]);
}

export async function rowReplay(context: Context, row: RowResult): Promise<Replay> {
  return { screen: await replayScreen(context, await rowRecording(context, row)), pageCount: 1 };
}

function repeatText(repeats: RepeatedTry | "deleted", say: Sentences): string {
  const words = say.minesweeper.watching;
  if (repeats === "deleted") return `⚖️ ${words.repeatsDeleted}`;
  const { userId, sameMoves, assisted, isFinished } = repeats;
  const about = present([
    userId ? mention(userId) : words.playedElsewhere,
    assisted && say.common.assisted,
    !isFinished && words.unfinished,
  ]);
  return `⚖️ ${words.repeats(sameMoves)}\n${about.join(dot)}`;
}

export async function watch(context: Context, result: ModeratedResult): Promise<Replay> {
  const { say } = context;
  const words = say.minesweeper.watching;
  const { batches, recording, repeats } = await watchBoard(context, result);
  const actions = batches.reduce((sum, size) => sum + size, 0);
  const figures = words.sent(actions, batches.length, Math.max(0, ...batches));
  const repeated = repeats && repeatText(repeats, say);
  if (!recording) return { screen: screen([text(figures, repeated, `🔒 ${words.sealed}`)]), pageCount: 1 };
  const own = await replayOf(context, recording, "replay.gif");
  const earlier = repeats === "deleted" ? null : repeats?.recording;
  const other = earlier && (await replayOf(context, earlier, "earlier.gif"));
  const components = [
    picture(own, say.minesweeper.result.replayAltText),
    text(figures, repeated, other && `-# ${words.earlierReplay}`),
    other && picture(other, words.earlierReplay),
  ];
  return { screen: screen(components, [own, other]), pageCount: 1 };
}
