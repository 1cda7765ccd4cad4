import { mineBody } from "../../../render/minesweeper/art.ts";
import type { GamePages } from "../contract.ts";
import { PlayPage, RaceLobby } from "./play.tsx";
import { ReviewPage } from "./review/index.tsx";
import { ReplayPage, RowPage } from "./review/replay.tsx";
import { SetupPage } from "./setup.tsx";
import { fieldVariables } from "./variables.ts";

export const minesweeper: GamePages = {
  name: "minesweeper",
  icon: mineBody,
  title: (say) => say.minesweeper.title,
  variables: fieldVariables,
  startAtOnce: ({ ask }) => ask("minesweeper/solo", {}),
  First: SetupPage,
  Play: PlayPage,
  Lobby: RaceLobby,
  pages: { review: ReviewPage, replay: ReplayPage, row: RowPage },
  moves: ["minesweeper/click", "minesweeper/giveUp"],
};
