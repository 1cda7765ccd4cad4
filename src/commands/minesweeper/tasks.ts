import type { Appearance } from "../../render/appearance.ts";
import { animateReplay } from "../../render/minesweeper/replay.ts";
import { boardsIn, type Recording } from "../../services/minesweeper/recording.ts";
import type { Task } from "../../workers/pool.ts";

export const replayTask: Task<{ recording: Recording; look: Appearance }, Uint8Array> = {
  name: "minesweeper/replay",
  run: ({ recording, look }) => animateReplay(boardsIn(recording), look),
};
