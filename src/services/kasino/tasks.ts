import { type Advice, advise } from "../../games/kasino/advice.ts";
import { kasino } from "../../games/kasino/game.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import { thinkingTask } from "../../host/auto-move.ts";
import type { Task } from "../../workers/pool.ts";

export const think: Task = { ...thinkingTask(kasino), isBrief: true };

export const adviceTask: Task<{ view: KasinoView; seed: string }, Advice> = {
  name: "kasino/advice",
  run: ({ view, seed }) => advise(view, seed),
};
