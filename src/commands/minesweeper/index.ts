import { z } from "zod";
import { timeLimits } from "../../games/minesweeper/rules.ts";
import { modes } from "../../games/minesweeper/state.ts";
import type { Sentences } from "../../i18n/index.ts";
import { Refusal } from "../../refusal.ts";
import { warmUpBoards } from "../../render/minesweeper/samples.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { hostedPuzzles } from "../../services/minesweeper/puzzles.ts";
import { type MinesweeperReason, MinesweeperRefusal } from "../../services/minesweeper/refusal.ts";
import { sibling } from "../../workers/pool.ts";
import type { Answer, Context, Options } from "../contract.ts";
import { chooseDisplay } from "../display-options.ts";
import type { GameFeature } from "../game-feature.ts";
import { displays } from "../preferences.ts";
import { parseInput } from "../ui/controls.ts";
import { choicesFrom, lastChoices } from "./choices.ts";
import { dailyControls, startDaily } from "./daily.ts";
import { definition } from "./definition.ts";
import { guide } from "./guide.ts";
import { moveCommand, playingControls, resumeCommand } from "./playing.ts";
import { minesweeperRankings } from "./rankings.ts";
import { historyLinks, resultControls } from "./result.ts";
import { reviewControls } from "./review.ts";
import { sameBoardControls } from "./same-board.ts";
import { dailyButton } from "./screens/daily.ts";
import { drawPuzzle } from "./screens/puzzle.ts";
import { minesweeperSettings } from "./settings.ts";
import { setupControls } from "./setup.ts";
import { sharedControls, startShared } from "./shared.ts";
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
      return resumeCommand(context, game, subcommand === "hint");
    case "move":
      return moveCommand(context, game, moves);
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

function ownRefusalText(reason: MinesweeperReason, { minesweeper: { refusals } }: Sentences): string {
  switch (reason.code) {
    case "size-and-custom":
      return refusals.sizeAndCustom;
    case "one-cell":
      return refusals.oneCell;
    case "time-limit":
      return refusals.timeLimit(timeLimits.shortest, timeLimits.longest);
    case "may-not-end":
      return refusals.mayNotEnd;
    case "daily-spent":
      return refusals.dailySpent;
    case "sealed":
      return refusals.sealed;
    case "still-open":
      return refusals.stillOpen;
    case "own-daily-open":
      return refusals.ownDailyOpen;
    case "challenge-full":
      return refusals.challengeFull(reason.most);
    case "too-many-repeats":
      return refusals.tooManyRepeats[reason.mode](reason.most);
    case "no-game":
      return refusals.noGame[reason.mode];
    default:
      return refusals[reason.code](String(reason.given), reason.most);
  }
}

function explain(refusal: Refusal, say: Sentences): string | null {
  const { reason } = refusal;
  if (reason.code === "not-seated")
    return say.minesweeper.refusals[reason.mode === "race" ? "notRacing" : "notYours"];
  return refusal instanceof MinesweeperRefusal ? ownRefusalText(refusal.reason, say) : null;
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
  explain,
  hosted,
  taskModule: sibling("tasks", import.meta.url),
  rankings: minesweeperRankings,
  puzzles: { hosted: hostedPuzzles, draw: drawPuzzle },
  history: historyLinks,
  guide,
  settings: minesweeperSettings,
  isLive: true,
  dailyButton,
  watch,
  warmUp: warmUpBoards,
};
