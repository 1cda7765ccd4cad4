import { Refusal } from "../../common/refusal.ts";
import { isRace, type Mode } from "../../games/minesweeper/modes.ts";
import type { Rules } from "../../games/minesweeper/rules.ts";
import { boardOf } from "../../services/minesweeper/chat/screen-state.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { beginRacing, endTeamGame } from "../../services/minesweeper/playing.ts";
import { openSharedBoard, type SharedBoard } from "../../services/minesweeper/starting.ts";
import type { DisplayChoice } from "../../services/play/display-options.ts";
import { readLobbyOrView } from "../../services/play/game-lists.ts";
import { hasBegun, type Metadata } from "../../services/play/game-snapshot.ts";
import { rematch, teamLimit } from "../../services/play/lobbies.ts";
import { sharedDisplay } from "../../services/play/style.ts";
import type { Answer, Context, ControlHandler, Screen } from "../contract.ts";
import { sharedStyle } from "../play/presentation.ts";
import { lobbyHandlers, postForEveryone, tracked } from "../play/public-message.ts";
import { note, postPrivately, update, updateAndTell } from "../ui/answers.ts";
import { controls, raceLobby } from "./controls.ts";
import { missingBoardScreen } from "./screens/race.ts";
import { teamLimitScreen } from "./screens/team-limit.ts";
import { drawBoard, drawPublic, showAnew, showInPlace } from "./show.ts";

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
  mode: Mode,
  rules: Rules,
  display: DisplayChoice,
): Promise<Answer> {
  return openSharedBoard(context, mode, rules, { metadata: sharedStyle(context, display) }).then(
    (game) => postShared(context, game),
    offeringToEnd(context),
  );
}

/** For someone who has joined a race from the result of the last. It turns into their way in when the race begins. */
function joinedScreen(context: Context, lobby: SharedBoard): Screen {
  async function redraw(): Promise<Screen | null> {
    const race = await readLobbyOrView(context, hosted, lobby.id);
    if (race.status === "lobby") return null;
    return hasBegun(race)
      ? drawBoard(context, boardOf(race))
      : note(`🚪 ${context.say.common.lobby[race.status]}`);
  }
  const joined = { ...note(context.say.minesweeper.race.joinedNext), carriesNotices: true };
  return tracked(joined, lobby, lobby.participants.length - 1, redraw);
}

export async function playSharedAgain(context: Context, id: string, metadata: Metadata): Promise<Answer> {
  return rematch(context, hosted, id, sharedStyle(context, sharedDisplay(context, metadata))).then(
    ({ game, isNew }) => (isNew ? postShared(context, game) : postPrivately(joinedScreen(context, game))),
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

  ...lobbyHandlers(raceLobby, hosted, drawPublic),

  controls.mentionedBoard.handle(async (context, { game }) =>
    showAnew(context, await beginRacing(context, game), true),
  ),

  controls.myBoard.handle(async (context, { game }, { isOnPrivateMessage }) => {
    const result = await beginRacing(context, game);
    const { snapshot } = result;
    if (!isRace(snapshot)) throw new Refusal({ code: "not-understood" });
    if (isOnPrivateMessage) return showInPlace(context, result);
    // Updating the public message, and not just answering, leaves a fresh token to edit it with.
    return updateAndTell(
      await drawPublic(context, snapshot),
      await drawBoard(context, boardOf(snapshot)),
      snapshot.view.result ? undefined : missingBoardScreen(game, context.say),
    );
  }),
];
