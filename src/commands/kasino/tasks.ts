import type { KasinoView } from "../../games/kasino/types.ts";
import type { Appearance } from "../../render/appearance.ts";
import { animateTurn } from "../../render/kasino/animation.ts";
import type { TableOverlays } from "../../render/kasino/overlays.ts";
import type { Task } from "../../workers/pool.ts";

export const animationTask: Task<{ view: KasinoView; marks: TableOverlays; look: Appearance }, Uint8Array> = {
  name: "kasino/animation",
  run: ({ view, marks, look }) => animateTurn(view, marks, look),
};
