import { suitArt } from "../../../render/kasino/art.ts";
import type { GamePages } from "../contract.ts";
import { TableLobby } from "./lobby.tsx";
import { MenuPage } from "./menu.tsx";
import { PlayPage } from "./play.tsx";
import { ReviewPage } from "./review/index.tsx";
import { ReplayPage, RowPage } from "./review/replay.tsx";
import { Settings } from "./settings.tsx";
import { cardVariables } from "./variables.ts";

export const kasino: GamePages = {
  name: "kasino",
  icon: suitArt.S,
  title: (say) => say.kasino.title,
  variables: cardVariables,
  First: MenuPage,
  Play: PlayPage,
  Lobby: TableLobby,
  pages: { review: ReviewPage, replay: ReplayPage, row: RowPage },
  moves: [
    "kasino/play",
    "kasino/nextRound",
    "kasino/leave",
    "kasino/side",
    "kasino/arrange",
    "kasino/settings",
  ],
  Settings,
};
