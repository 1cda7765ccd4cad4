import { seededRandom } from "../../random.ts";
import type { CardPlay, Level } from "../types.ts";
import { carefulPlay } from "./careful.ts";
import { greedyPlay } from "./greedy.ts";
import { searchedPlay } from "./hard.ts";
import type { Situation } from "./situation.ts";
import { carefulLaistoPlay } from "./wary.ts";

/** The same situation and seed give the same play, unless `outOfTime` cuts the thinking short. */
export function choosePlay(
  level: Level,
  situation: Situation,
  seed: string,
  outOfTime: () => boolean,
): CardPlay {
  switch (level) {
    case "easy":
      return greedyPlay(situation);
    case "normal":
      return oneMovePlay(situation);
    case "hard":
      return searchedPlay(situation, seededRandom(seed), outOfTime) ?? oneMovePlay(situation);
  }
}

export function oneMovePlay(situation: Situation): CardPlay {
  return situation.rules.variant === "laisto" ? carefulLaistoPlay(situation) : carefulPlay(situation);
}
