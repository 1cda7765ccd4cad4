import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { modes } from "../../games/minesweeper/modes.ts";
import { explain } from "../../i18n/wording/minesweeper/refusals.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { hostedPuzzles } from "../../services/minesweeper/puzzles.ts";
import { chooseDisplay } from "../../services/play/display-options.ts";
import { displays } from "../../services/preferences/general.ts";
import { sibling } from "../../workers/pool.ts";
import type { Answer, Context, Options } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { publicNotices } from "../notices/games.ts";
import { startNotices } from "../notices/mentions.ts";
import { parseInput } from "../ui/controls.ts";
import { choicesFrom, lastChoices } from "./choices.ts";
import { dailyControls, shareNotices, startDaily } from "./daily.ts";
import { definition } from "./definition.ts";
import { minesweeperEvents } from "./events.ts";
import { guide } from "./guide.ts";
import { askingWhichBoard, moveCommand, playingControls, resumeCommand } from "./playing.ts";
import { minesweeperRankings } from "./rankings.ts";
import { bestTimeNotices } from "./record-notice.ts";
import { historyLinks, resultControls } from "./result.ts";
import { reviewControls } from "./review.ts";
import { sameBoardControls } from "./same-board.ts";
import { dailyButton } from "./screens/daily.ts";
import { drawPuzzle } from "./screens/puzzle.ts";
import { raceStartScreen } from "./screens/race-start.ts";
import { minesweeperSettings } from "./settings.ts";
import { setupControls } from "./setup.ts";
import { sharedControls, startShared } from "./shared.ts";
import { drawPublic } from "./show.ts";
import { startingControls, startSolo } from "./starting.ts";
import { watch } from "./watching.ts";

const optionsSchema = z
  .object({ game: z.enum(modes), moves: z.string(), display: z.enum(displays) })
  .partial();

async function run(context: Context, options: Options, subcommand: string | null): Promise<Answer> {
  const { game, moves = "", display } = parseInput(optionsSchema, options);
  switch (subcommand) {
    case "start":
      return startSolo(
        context,
        Object.keys(options).length === 0 ? lastChoices(context) : choicesFrom(context, options),
      );
    case "resume":
    case "hint":
      return resumeCommand(context, game, subcommand === "hint").catch(askingWhichBoard(context));
    case "move":
      return moveCommand(context, game, moves).catch(askingWhichBoard(context));
    case "daily":
      return startDaily(context, chooseDisplay(context, display));
    case "coop":
    case "race":
      return startShared(
        context,
        subcommand,
        choicesFrom(context, options).rules,
        chooseDisplay(context, display),
      );
    default:
      throw new Refusal({ code: "not-understood" });
  }
}

export const minesweeperFeature: GameFeature = {
  command: { definition, run },
  controls: [
    ...startingControls,
    ...playingControls,
    ...resultControls,
    ...reviewControls,
    ...sameBoardControls,
    ...setupControls,
    ...dailyControls,
    ...sharedControls,
  ],
  notices: [
    publicNotices(hosted, drawPublic),
    startNotices(hosted, raceStartScreen),
    shareNotices,
    bestTimeNotices,
  ],
  explain,
  hosted,
  taskModule: sibling("tasks", import.meta.url),
  rankings: minesweeperRankings,
  puzzles: { hosted: hostedPuzzles, draw: drawPuzzle },
  events: minesweeperEvents,
  history: historyLinks,
  guide,
  settings: minesweeperSettings,
  dailyButton,
  watch,
};
