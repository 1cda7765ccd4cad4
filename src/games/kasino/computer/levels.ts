import { seededRandom } from "../../random.ts";
import type { CardPlay, Level } from "../types.ts";
import { carefulPlay } from "./careful.ts";
import { greedyPlay } from "./greedy.ts";
import { searchedPlay } from "./hard.ts";
import type { Situation } from "./situation.ts";
import { waryPlay } from "./wary.ts";

/** The same situation and seed give the same play, unless `outOfTime` cuts the thinking short. */
export function choosePlay(
  level: Level,
  situation: Situation,
  seed: string,
  outOfTime: () => boolean,
): CardPlay {
  const oneMoveAhead = situation.rules.variant === "laisto" ? waryPlay : carefulPlay;
  switch (level) {
    case "easy":
      return greedyPlay(situation);
    case "normal":
      return oneMoveAhead(situation);
    case "hard":
      return searchedPlay(situation, seededRandom(seed), outOfTime) ?? oneMoveAhead(situation);
  }
}
