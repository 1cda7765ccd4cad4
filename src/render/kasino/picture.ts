import type { KasinoView } from "../../games/kasino/types.ts";
import type { Appearance } from "../appearance.ts";
import { encodePng } from "../paint/png.ts";
import type { TableOverlays } from "./overlays.ts";
import { sceneOf } from "./scene.ts";
import { tableCanvas } from "./table.ts";

/** A PNG that keeps its size through a match. */
export function drawTable(view: KasinoView, marks: TableOverlays, look: Appearance): Buffer {
  return encodePng(tableCanvas(sceneOf(view, marks, look)));
}
