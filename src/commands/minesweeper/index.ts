import { z } from "zod";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { modes } from "../../games/minesweeper/state.ts";
import { sibling } from "../../host/workers.ts";
import { type Answer, type Context, type Options, Refusal } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { chooseDisplay, displays } from "../preferences.ts";
import { postPrivately, screen } from "../ui/answers.ts";
import { text } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";
import { afterwardsControls } from "./afterwards.ts";
import { choicesFrom, lastChoices } from "./choices.ts";
import { dailyControls, startDaily } from "./daily.ts";
import { askForHint, typeMoves } from "./deeds.ts";
import { definition } from "./definition.ts";
import { findGame } from "./finding.ts";
import { guide } from "./guide.ts";
import { playingControls } from "./playing.ts";
import { minesweeperRankings } from "./rankings.ts";
import { figureOf } from "./screens/board.ts";
import { gameScreen, presentationOf } from "./screens/game.ts";
import { setupControls } from "./setup.ts";
import { atBoard, type Deed, type Done, justLook, showAnew, withPublicMessage } from "./sitting.ts";
import { startingControls, startSolo } from "./starting.ts";
import { startShared, togetherControls } from "./together.ts";

const optionsSchema = z
  .object({ game: z.enum(modes), moves: z.string(), display: z.enum(displays) })
  .partial();

/** The team's board has one set of buttons, on its public message, so a private copy has none. */
async function showTeamBoard(context: Context, done: Done): Promise<Answer> {
  const { place, remarks } = done;
  if (place.view.result)
    return withPublicMessage(context, done, postPrivately(await gameScreen(context, place, remarks)));
  const figure = figureOf(place, presentationOf(context, place));
  const copy = screen([figure.component, remarks.notice && text(remarks.notice)], [figure.upload]);
  return withPublicMessage(context, done, postPrivately(copy));
}

async function run(context: Context, options: Options, subcommand: string | null): Promise<Answer> {
  const { game, moves = "", display } = parseInput(context, optionsSchema, options);
  const atFoundBoard = async (deed: Deed): Promise<Done> =>
    atBoard(context, await findGame(context, game), deed);
  switch (subcommand) {
    case "start":
      return startSolo(
        context,
        Object.keys(options).length === 0 ? lastChoices(context) : choicesFrom(context, options),
      );
    case "resume":
      return showAnew(context, await atFoundBoard(justLook));
    case "hint":
      return showAnew(context, await atFoundBoard(askForHint));
    case "move": {
      const done = await atFoundBoard((sitting) => typeMoves(sitting, moves));
      return done.place.seat === null ? showTeamBoard(context, done) : showAnew(context, done, true);
    }
    case "daily":
      return startDaily(context, chooseDisplay(context.player, display));
    case "coop":
    case "race":
      return startShared(
        context,
        subcommand,
        choicesFrom(context, options).rules,
        chooseDisplay(context.player, display),
      );
    default:
      throw new Refusal(context.say.common.problems.notUnderstood);
  }
}

export const minesweeperFeature: GameFeature = {
  command: { definition, run },
  controls: [
    ...startingControls,
    ...playingControls,
    ...afterwardsControls,
    ...setupControls,
    ...dailyControls,
    ...togetherControls,
  ],
  rules: minesweeper,
  rankings: minesweeperRankings,
  guide,
  // A team plays on without them.
  leavingMove: (match) => (match.mode === "coop" ? null : { type: "give-up" }),
  taskModule: sibling("tasks", import.meta.url),
};
