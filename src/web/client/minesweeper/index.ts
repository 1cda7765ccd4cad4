import { mineBody } from "../../../render/minesweeper/art.ts";
import type { GamePages } from "../contract.ts";
import { PlayPage } from "./play.tsx";
import { ReviewPage } from "./review/index.tsx";
import { ReplayPage } from "./review/replay.tsx";
import { SetupPage } from "./setup.tsx";
import { fieldVariables } from "./variables.ts";

export const minesweeper: GamePages = {
  name: "minesweeper",
  icon: mineBody,
  title: (say) => say.minesweeper.title,
  variables: fieldVariables,
  First: SetupPage,
  Play: PlayPage,
  pages: { review: ReviewPage, replay: ReplayPage },
};
