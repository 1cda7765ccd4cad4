import { type Advice, advise } from "../../games/kasino/advice.ts";
import { kasino } from "../../games/kasino/game.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import { thinkingTask } from "../../host/thinking.ts";
import type { Task } from "../../host/workers.ts";
import { animateTurn } from "../../render/kasino/animation.ts";
import type { TableMarks } from "../../render/kasino/marks.ts";
import type { Look } from "../../render/look.ts";

export const think: Task = thinkingTask(kasino);

export const adviceTask: Task<{ view: KasinoView; seed: string }, Advice> = {
  name: "kasino/advice",
  run: ({ view, seed }) => advise(view, seed),
};

export const animationTask: Task<{ view: KasinoView; marks: TableMarks; look: Look }, Uint8Array> = {
  name: "kasino/animation",
  run: ({ view, marks, look }) => animateTurn(view, marks, look),
};
