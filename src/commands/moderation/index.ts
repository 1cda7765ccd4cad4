import { Refusal } from "../../common/refusal.ts";
import { failAs } from "../../services/faults.ts";
import { moderatedResult } from "../../services/moderation/access.ts";
import { hidePlayer, ruleOnResult, turnNicknameOff } from "../../services/moderation/actions.ts";
import { readActions, readPlayerRecord, readSetAsideResults } from "../../services/moderation/reading.ts";
import type { Context, ControlHandler } from "../contract.ts";
import type { GameFeatures } from "../game-feature.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { controls, type PlayerAction, resultValue } from "./controls.ts";
import { rowControls } from "./rows.ts";
import { logScreen, playerScreen, setAsideScreen, watchScreen } from "./screens.ts";

function act(context: Context, action: PlayerAction, userId: string, gameId?: string): Promise<void> {
  if (action === "hide" || action === "unhide") return hidePlayer(context, userId, action === "hide");
  if (action === "strike" || action === "restore")
    return ruleOnResult(context, userId, parseInput(field.gameId, gameId), action === "restore");
  return turnNicknameOff(context, userId, action === "nickname-off");
}

export function moderationControls(games: GameFeatures): ControlHandler[] {
  return [
    ...rowControls(games),

    controls.player.handle(async (context, _, { values }) => {
      const player = await readPlayerRecord(context, parseInput(field.userId, values[0]));
      return update(playerScreen({ context, games }, player));
    }),

    controls.result.handle(async (context, _, { values }) => {
      const player = await readPlayerRecord(context, ...parseInput(resultValue.schema, values[0]));
      return update(playerScreen({ context, games }, player));
    }),

    controls.act.handle(async (context, { action, user, game }) => {
      await act(context, action, user, game);
      const player = await readPlayerRecord(context, user, game).catch(failAs("saved"));
      return update(playerScreen({ context, games }, player, context.say.moderation.player.done[action]));
    }),

    controls.watch.handle(async (context, { user, game, page }) => {
      const result = await moderatedResult(context, user, game);
      const feature = games.find(({ hosted }) => hosted.rules.name === result.game);
      if (!feature?.watch) throw new Refusal({ code: "result-gone" });
      const watched = await feature.watch(context, result, page ?? 0);
      const shown = watchScreen({ context, games }, result, watched, page ?? 0);
      return page === undefined ? postPrivately(shown) : update(shown);
    }),

    controls.setAside.handle(async (context, { page }) =>
      update(setAsideScreen({ context, games }, await readSetAsideResults(context, page))),
    ),

    controls.log.handle(async (context, { page }) =>
      update(logScreen({ context, games }, await readActions(context, page))),
    ),
  ];
}
