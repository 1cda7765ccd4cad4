import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { type Rules, usualRules } from "../../games/minesweeper/rules.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { joinServer } from "../../storage/admin/servers.ts";
import { increaseCounter } from "../../storage/engine/counters.ts";
import type { Actor } from "../actor.ts";
import { playerView, touch } from "../play/actions.ts";
import { contestSeed } from "../play/contests.ts";
import type { DisplayChoice } from "../play/display-options.ts";
import { ownGame, replaceOwn, type StartOptions } from "../play/own-games.ts";
import { changeScreen } from "./chat/window-moves.ts";
import { finishedTry, requireUnspent } from "./daily-try.ts";
import { hosted } from "./hosted.ts";
import type { BoardStart, ReplacedGame } from "./starting.ts";
import { type Contest, dealTry, takeTry } from "./tries.ts";

/** The controls are the same for everyone too, as there is one leaderboard. */
const dailyRules: Rules = { ...usualRules, size: presets.medium };

function dailyContest(actor: Actor, display?: DisplayChoice): Contest {
  const { db } = actor.backend;
  const day = actor.backend.today();
  return {
    // In this order, a game that ends between the two reads is still found.
    ownTry: async () => (await ownGame(actor, hosted, "daily")) ?? finishedTry(actor, day),
    async resume(game) {
      // Asking for the daily on a server counts as playing there, even if the try began somewhere else.
      if (actor.guildId !== null && game.guildId !== actor.guildId)
        await joinServer(db, actor.guildId, actor, day);
      if (game.setup.day === day)
        return touch(actor, hosted, game.id, (draft) => display && changeScreen(actor, draft, { display }));
      return { snapshot: await playerView(actor, hosted, game.id), events: [{ type: "in-the-way" }] };
    },
    async nextTry() {
      await requireUnspent(actor, day);
      const seed = await contestSeed(db, "daily", String(day));
      const tryNumber = await increaseCounter(db, "dailies");
      return { mode: "daily", setup: { mode: "daily", rules: dailyRules, day }, seed, tryNumber };
    },
  };
}

/** Today's board, or its result with the event `finished` if the one try is used. `display` is for one in play. */
export function startDaily(
  actor: Actor,
  options: StartOptions & { readonly display?: DisplayChoice } = {},
): Promise<BoardStart> {
  return takeTry(actor, dailyContest(actor, options.display), options);
}

export function nextDailyAt({ backend }: Actor): number {
  return backend.calendar.startOf(backend.today() + 1);
}

/** Gives up another day's board for today's. */
export async function replaceDaily(
  actor: Actor,
  { id, seen }: ReplacedGame,
  options: StartOptions = {},
): Promise<BoardStart> {
  const day = actor.backend.today();
  const isAsAsked = (old: SavedGame<MinesweeperTypes>): boolean =>
    (old.setup.day ?? day) !== day && old.viewFor(actor.userId).actions === seen;
  return replaceOwn(
    actor,
    hosted,
    { id, isAsAsked },
    { ...options, ...(await dealTry(dailyContest(actor))) },
  );
}
