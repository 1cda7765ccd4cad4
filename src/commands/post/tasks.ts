import { drawResults, type ResultsCard } from "../../render/post/picture.ts";
import type { Task } from "../../workers/pool.ts";

export const resultsPictureTask: Task<ResultsCard, Uint8Array> = {
  name: "post/picture",
  isBrief: true,
  run: drawResults,
};
