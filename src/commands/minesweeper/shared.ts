import type { Rules } from "../../games/minesweeper/rules.ts";
import { Refusal } from "../../refusal.ts";
import type { Notes } from "../../services/answers.ts";
import { beginLobby, joinLobby, leaveLobby, rematch, teamLimit } from "../../services/lobbies.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { beginRacing, endTeamGame } from "../../services/minesweeper/playing.ts";
import { openRace, type SharedBoard, startCoop } from "../../services/minesweeper/starting.ts";
import type { Answer, Context, ControlHandler } from "../contract.ts";
import type { DisplayChoice } from "../display-options.ts";
import { sharedDisplay, sharedStyle } from "../presentation.ts";
import { postForEveryone, showJoined } from "../public-message.ts";
import { note, postPrivately, privateNote, update, updateAndTell } from "../ui/answers.ts";
import { controls } from "./controls.ts";
import { missingBoardScreen } from "./screens/race.ts";
import { teamLimitScreen } from "./screens/team-limit.ts";
import { drawBoard, drawPublic, showInPlace } from "./show.ts";
import { boardOf } from "./ui-state.ts";
import { turningFaceUp } from "./ui-updates.ts";

// Co-op and races.

async function postShared(context: Context, game: SharedBoard): Promise<Answer> {
  return postForEveryone(context, hosted, game, await drawPublic(context, game));
}

/** For `catch`: the refusal of one co-op game too many comes with a way out. */
function offeringToEnd({ say }: Context): (error: unknown) => Answer {
  return (error) => {
    if (!(error instanceof Refusal) || error.reason.code !== "too-many-teams") throw error;
    return postPrivately(teamLimitScreen(error.reason, say));
  };
}

export async function startShared(
  context: Context,
  mode: "coop" | "race",
  rules: Rules,
  display: DisplayChoice,
): Promise<Answer> {
  const start = mode === "coop" ? startCoop : openRace;
  return start(context, rules, { ui: sharedStyle(context, display) }).then(
    (game) => postShared(context, game),
    offeringToEnd(context),
  );
}

export async function playSharedAgain(context: Context, id: string, ui: Notes): Promise<Answer> {
  return rematch(context, hosted, id, sharedStyle(context, sharedDisplay(context, ui))).then(
    ({ game, isNew }) =>
      isNew ? postShared(context, game) : privateNote(context.say.minesweeper.race.joinedNext),
    offeringToEnd(context),
  );
}

export const sharedControls: readonly ControlHandler[] = [
  controls.endIdle.handle(async (context, { game }) => {
    await endTeamGame(context, game);
    const { say } = context;
    const limit = await teamLimit(context, hosted);
    return update(
      limit
        ? teamLimitScreen(limit, say, say.minesweeper.confirm.ended)
        : note(say.minesweeper.teamLimit.hasRoom),
    );
  }),

  controls.join.handle(async (context, { game }) => {
    const joined = await joinLobby(context, hosted, game);
    return showJoined(context, hosted, joined, await drawPublic(context, joined));
  }),
  controls.leave.handle(async (context, { game }) =>
    update(await drawPublic(context, await leaveLobby(context, hosted, game))),
  ),
  controls.begin.handle(async (context, { game }) =>
    update(await drawPublic(context, await beginLobby(context, hosted, game))),
  ),

  controls.myBoard.handle(async (context, { game }, { isOnPrivateMessage }) => {
    const result = await beginRacing(context, game, { ui: turningFaceUp(context) });
    const { session } = result;
    if (session.mode !== "race") throw new Refusal({ code: "not-understood" });
    if (isOnPrivateMessage) return showInPlace(context, result);
    // Updating the public message, and not just answering, leaves a fresh token to edit it with.
    return updateAndTell(
      await drawPublic(context, session),
      await drawBoard(context, boardOf(session)),
      session.view.result ? undefined : missingBoardScreen(game, context.say),
    );
  }),
];
