import type { KasinoView } from "../../games/kasino/types.ts";
import { animateTurn } from "../../render/kasino/animation.ts";
import type { TableMarks } from "../../render/kasino/marks.ts";
import type { Look } from "../../render/look.ts";
import type { Task } from "../../workers/pool.ts";

export const animationTask: Task<{ view: KasinoView; marks: TableMarks; look: Look }, Uint8Array> = {
  name: "kasino/animation",
  run: ({ view, marks, look }) => animateTurn(view, marks, look),
};
