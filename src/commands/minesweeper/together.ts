import { minesweeper } from "../../games/minesweeper/game.ts";
import { cellCount } from "../../games/minesweeper/grid.ts";
import type { Rules } from "../../games/minesweeper/rules.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import {
  postForEveryone,
  requireAudience,
  requireOnlooker,
  requireRoomForAnother,
  sequelTo,
} from "../company.ts";
import { type Answer, type Context, type ControlHandler, Refusal } from "../contract.ts";
import { changeLobby, joinLobby, leaveLobby, requireOpener } from "../lobby.ts";
import type { DisplayChoice } from "../preferences.ts";
import { rememberSharedStyle, sharedDisplay } from "../presentation.ts";
import { update, updateAndTell } from "../ui/answers.ts";
import { controls } from "./controls.ts";
import type { MinesweeperDraft, MinesweeperMatch } from "./desk.ts";
import { gameScreen } from "./screens/game.ts";
import { mostRacers, raceScreen } from "./screens/race.ts";
import { atBoard, justLook, publicScreen } from "./sitting.ts";

// Co-op and races.

type SharedMode = "coop" | "race";

/** A race always has an end, so that nobody waits for ever for the board to be shown. */
function raceRules(asked: Rules): Rules {
  const usualSeconds = (cellCount(asked.size) > cellCount(presets.medium) ? 30 : 10) * 60;
  return { ...asked, kind: "no-guess", timeLimit: asked.timeLimit ?? usualSeconds };
}

/** A team's board is ready at once, and a race waits in its lobby. */
async function createShared(
  context: Context,
  mode: SharedMode,
  rules: Rules,
  display: DisplayChoice,
): Promise<MinesweeperMatch> {
  const { caller, host } = context;
  requireAudience(context);
  if (mode === "race") await requireRoomForAnother(context, mode);
  const setup = { mode, rules: mode === "race" ? raceRules(rules) : rules, day: null };
  return host.create(minesweeper, { ...caller, mode, setup }, async (draft) => {
    draft.sit(caller);
    rememberSharedStyle(draft, context, display);
    if (mode === "coop") await draft.begin();
  });
}

async function postShared(context: Context, match: MinesweeperMatch): Promise<Answer> {
  const undo = (): Promise<unknown> =>
    context.host.change(minesweeper, match.id, async (draft) =>
      draft.status === "lobby" ? draft.closeLobby() : draft.play(context.caller, { type: "give-up" }),
    );
  return postForEveryone(context, await publicScreen(context, match), undo);
}

export async function startShared(
  context: Context,
  mode: SharedMode,
  rules: Rules,
  display: DisplayChoice,
): Promise<Answer> {
  return postShared(context, await createShared(context, mode, rules, display));
}

export async function playSharedAgain(
  context: Context,
  mode: SharedMode,
  finished: MinesweeperMatch,
): Promise<Answer> {
  requireOnlooker(context, finished);
  const { sequel, isNew } = await sequelTo(context, minesweeper, finished, () =>
    createShared(context, mode, finished.setup.rules, sharedDisplay(context, finished)),
  );
  if (!isNew) throw new Refusal(context.say.minesweeper.refusals.startedAgain);
  return postShared(context, sequel);
}

async function inLobby(
  context: Context,
  game: string,
  edit: (draft: MinesweeperDraft) => Promise<void> | void,
): Promise<Answer> {
  const match = await changeLobby(context, minesweeper, game, edit);
  if (match.mode !== "race") throw new Refusal(context.say.common.problems.notUnderstood);
  return update(await raceScreen(context, match));
}

export const togetherControls: readonly ControlHandler[] = [
  controls.join.handle((context, { game }) =>
    inLobby(context, game, (draft) => joinLobby(context, draft, mostRacers)),
  ),

  controls.leave.handle((context, { game }) => inLobby(context, game, (draft) => leaveLobby(context, draft))),

  controls.begin.handle((context, { game }) =>
    inLobby(context, game, async (draft) => {
      requireOpener(context, draft);
      if (draft.sitters.length < 2) throw new Refusal(context.say.common.lobby.tooFew);
      await draft.begin();
    }),
  ),

  // Updating the public message, and not just answering, leaves a fresh token to edit it with.
  controls.myBoard.handle(async (context, { game }) => {
    const { place } = await atBoard(context, game, justLook);
    if (place.view.mode !== "race") throw new Refusal(context.say.common.problems.notUnderstood);
    return updateAndTell(await raceScreen(context, place.match), await gameScreen(context, place));
  }),
];
