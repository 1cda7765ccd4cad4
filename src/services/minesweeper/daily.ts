import { createHmac } from "node:crypto";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { type Rules, usualRules } from "../../games/minesweeper/rules.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { Refusal } from "../../refusal.ts";
import { installationSecret } from "../../storage/meta.ts";
import { joinServer } from "../../storage/servers.ts";
import { requireOver, requirePlayer } from "../access.ts";
import type { Actor } from "../actor.ts";
import { readSession } from "../answers.ts";
import { createOwn, type OwnStart, ownGame, replaceOwn } from "../own-games.ts";
import { isRepeat, stamp } from "../repeats.ts";
import { look, touch, type UiUpdate } from "../sessions.ts";
import { finishedTry, requireUnspent } from "./daily-try.ts";
import { hosted, type MinesweeperSession } from "./hosted.ts";
import type { Asked, BoardStart, BoardStartOptions } from "./starting.ts";

/** The controls are the same for everyone too, as there is one leaderboard. */
const dailyRules: Rules = { ...usualRules, size: presets.medium };

async function puzzleOf(actor: Actor, day: number): Promise<OwnStart<MinesweeperTypes>> {
  await requireUnspent(actor, day);
  // Keyed with a secret, so that the source and the date are not enough to work the board out.
  const seed = createHmac("sha256", await installationSecret(actor.backend.db, "daily"))
    .update(String(day))
    .digest("hex");
  return { mode: "daily", setup: { mode: "daily", rules: dailyRules, day }, seed };
}

/** Asking for the daily on a server is playing there, though the one try was begun somewhere else. */
async function countHere(actor: Actor): Promise<void> {
  const { backend, guildId } = actor;
  if (guildId !== null) await joinServer(backend.db, guildId, actor, backend.today());
}

/** Today's board, or its result with the event `finished` if the one try is used. `resumedUi` is for one in play. */
export function startDaily(
  actor: Actor,
  options: BoardStartOptions & { readonly resumedUi?: UiUpdate<MinesweeperTypes> } = {},
): Promise<BoardStart> {
  return actor.backend.starts.run(actor.userId, async () => {
    const day = actor.backend.today();
    // In this order, a game that ends between the two questions is still found.
    const game = (await ownGame(actor, hosted, "daily")) ?? (await finishedTry(actor, day));
    if (!game) return createOwn(actor, hosted, { ...options, ...(await puzzleOf(actor, day)) });
    if (game.guildId !== actor.guildId) await countHere(actor);
    if (game.setup.day === day) return touch(actor, hosted, game.id, options.resumedUi);
    return { session: await look(actor, hosted, game.id), events: [{ type: "in-the-way" }] };
  });
}

export function nextDailyAt({ backend }: Actor): number {
  return backend.calendar.startOf(backend.today() + 1);
}

/** Gives up another day's board for today's. */
export async function replaceDaily(
  actor: Actor,
  { id, seen }: Asked,
  options: BoardStartOptions = {},
): Promise<BoardStart> {
  const day = actor.backend.today();
  const isAsAsked = (old: SavedGame<MinesweeperTypes>): boolean =>
    (old.setup.day ?? day) !== day && old.viewFor(actor.userId).actions === seen;
  return replaceOwn(actor, hosted, { id, isAsAsked }, { ...options, ...(await puzzleOf(actor, day)) });
}

/** A finished daily, to be told to the channel. */
export function shareDaily(actor: Actor, id: string): Promise<MinesweeperSession> {
  const request = `share/${actor.channelId}`;
  return actor.backend.host.change(hosted.rules, id, async (draft) => {
    requirePlayer(actor, hosted, draft);
    requireOver(actor, hosted, draft);
    if (draft.mode !== "daily") throw new Refusal({ code: "not-understood" });
    if (isRepeat(actor, request, draft.notes.shared)) throw new Refusal({ code: "already-posted" });
    draft.note({ shared: stamp(actor, request) });
    return (db) => readSession(db, actor, hosted, draft);
  });
}

/** For a share that never arrived, so that the next is no double press. */
export function retractShare(actor: Actor, id: string): Promise<boolean> {
  return actor.backend.host.change(hosted.rules, id, async (draft) => {
    requirePlayer(actor, hosted, draft);
    draft.note({ shared: undefined });
    return async () => true;
  });
}
