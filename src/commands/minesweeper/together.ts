import { minesweeper } from "../../games/minesweeper/game.ts";
import { cellCount } from "../../games/minesweeper/grid.ts";
import type { Rules } from "../../games/minesweeper/rules.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import { postForEveryone, requireAudience, requireRoomForAnother } from "../company.ts";
import { type Answer, type Context, type ControlHandler, Refusal } from "../contract.ts";
import { changeLobby, joinLobby, leaveLobby, requireOpener } from "../lobby.ts";
import type { DisplayChoice } from "../preferences.ts";
import { rememberSharedStyle } from "../presentation.ts";
import { update, updateAndTell } from "../ui/answers.ts";
import { controls } from "./controls.ts";
import { type MinesweeperDraft, placeAt } from "./desk.ts";
import { gameScreen } from "./screens/game.ts";
import { mostRacers, raceScreen } from "./screens/race.ts";
import { atBoard, justLook } from "./sitting.ts";

// Co-op and races.

export async function startCoop(context: Context, rules: Rules, display: DisplayChoice): Promise<Answer> {
  const { caller, host } = context;
  requireAudience(context);
  const setup = { mode: "coop", rules, day: null } as const;
  const match = await host.create(minesweeper, { ...caller, mode: setup.mode, setup }, async (draft) => {
    draft.sit(caller);
    rememberSharedStyle(draft, context, display);
    await draft.begin();
  });
  const undo = (): Promise<unknown> =>
    host.change(minesweeper, match.id, (draft) => draft.play(caller, { type: "give-up" }));
  return postForEveryone(context, await gameScreen(context, placeAt(match, null)), undo);
}

/** A race always has an end, so that nobody waits for ever for the board to be shown. */
function usualRaceSeconds({ size }: Rules): number {
  return (cellCount(size) > cellCount(presets.medium) ? 30 : 10) * 60;
}

export async function openRace(context: Context, asked: Rules, display: DisplayChoice): Promise<Answer> {
  const { caller, host } = context;
  requireAudience(context);
  await requireRoomForAnother(context, "race");
  const rules: Rules = { ...asked, kind: "no-guess", timeLimit: asked.timeLimit ?? usualRaceSeconds(asked) };
  const setup = { mode: "race", rules, day: null } as const;
  const match = await host.create(minesweeper, { ...caller, mode: setup.mode, setup }, (draft) => {
    draft.sit(caller);
    rememberSharedStyle(draft, context, display);
  });
  const undo = (): Promise<unknown> =>
    changeLobby(context, minesweeper, match.id, (draft) => draft.closeLobby());
  return postForEveryone(context, await raceScreen(context, match), undo);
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
