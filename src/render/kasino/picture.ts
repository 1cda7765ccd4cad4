import type { KasinoView } from "../../games/kasino/types.ts";
import type { Look } from "../look.ts";
import { encodePng } from "../paint/png.ts";
import type { TableMarks } from "./marks.ts";
import { sceneOf } from "./scene.ts";
import { tableCanvas } from "./table.ts";

/** A PNG that keeps its size through a match. */
export function drawTable(view: KasinoView, marks: TableMarks, look: Look): Buffer {
  return encodePng(tableCanvas(sceneOf(view, marks, look)));
}
