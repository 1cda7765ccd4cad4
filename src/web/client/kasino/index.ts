import { suitArt } from "../../../render/kasino/art.ts";
import type { GamePages } from "../contract.ts";
import { MenuPage } from "./menu.tsx";
import { PlayPage } from "./play.tsx";
import { ReviewPage } from "./review/index.tsx";
import { ReplayPage } from "./review/replay.tsx";
import { Settings } from "./settings.tsx";
import { cardVariables } from "./variables.ts";

export const kasino: GamePages = {
  name: "kasino",
  icon: suitArt.S,
  title: (say) => say.kasino.title,
  variables: cardVariables,
  First: MenuPage,
  Play: PlayPage,
  pages: { review: ReviewPage, replay: ReplayPage },
  Settings,
};
