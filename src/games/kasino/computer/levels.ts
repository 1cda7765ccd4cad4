import type { CardPlay, Level } from "../types.ts";
import { carefulPlay } from "./careful.ts";
import { greedyPlay } from "./greedy.ts";
import type { Situation } from "./situation.ts";

export function choosePlay(
  level: Level,
  situation: Situation,
  _seed: string,
  _outOfTime: () => boolean,
): CardPlay {
  return level === "easy" ? greedyPlay(situation) : carefulPlay(situation);
}
