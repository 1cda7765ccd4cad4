import { z } from "zod";
import type { Language } from "../../common/languages.ts";
import { Refusal } from "../../common/refusal.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { isDaily } from "../../games/minesweeper/modes.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import { readShownName } from "../../storage/stats/index.ts";
import type { Actor } from "../actor.ts";
import { requireOver, requirePlayer } from "../play/access.ts";
import { pressSchema, refuseDoublePress } from "../play/double-press.ts";
import { readSnapshot } from "../play/game-snapshot.ts";
import { hosted, type MinesweeperSnapshot } from "./hosted.ts";

// Posting a finished daily in a channel. In chat the post is the press's answer. A page records a notice instead.

export const shareNotice = "minesweeper/share";

/** The latest share. One from a page `isPending` until the outbox has delivered it. */
const sharePress = gameMetadata("shared", pressSchema.extend({ isPending: z.boolean().optional() }));

/** A page's player is waiting to hear, so a notice that has not left by now is dropped. */
const sendWithinMs = 8000;
/** The time that a notice which left at the last moment has to arrive. */
const arriveWithinMs = 3000;

export type ShareStatus = "sending" | "posted" | "not-posted";

export interface Share {
  readonly status: ShareStatus;
  readonly snapshot: MinesweeperSnapshot;
}

type Daily = SavedGame<MinesweeperTypes>;

const requestOf = ({ channelId }: Actor): string => `share/${channelId}`;

function requireOwnDaily(actor: Actor, game: Daily): void {
  requirePlayer(actor, hosted, game);
  requireOver(actor, hosted, game);
  if (!isDaily(game)) throw new Refusal({ code: "not-understood" });
}

function statusOf(actor: Actor, game: Daily, patienceMs = sendWithinMs + arriveWithinMs): ShareStatus {
  const press = sharePress.of(game);
  if (press?.request !== requestOf(actor)) return "not-posted";
  if (!press.isPending) return "posted";
  return actor.backend.now() - press.at < patienceMs ? "sending" : "not-posted";
}

/** Returns a finished daily for posting in the channel, and refuses a double press. */
export function shareDaily(actor: Actor, id: string): Promise<MinesweeperSnapshot> {
  const request = requestOf(actor);
  return actor.backend.host.change(
    hosted.rules,
    id,
    async (draft) => {
      requireOwnDaily(actor, draft);
      refuseDoublePress(actor, request, sharePress.of(draft));
      draft.setMetadata(sharePress.entry({ request, at: actor.backend.now() }));
      return draft;
    },
    (db, game) => readSnapshot(db, actor, hosted, game),
  );
}

/** Undoes a share that Discord refused, so that a retry is not taken for a double press. */
export function retractShare(actor: Actor, id: string): Promise<boolean> {
  return actor.backend.host.change(hosted.rules, id, async (draft) => {
    requirePlayer(actor, hosted, draft);
    draft.setMetadata(sharePress.entry(undefined));
    return true;
  });
}

/** Has the daily posted in the page's channel, unless it is there or on its way already, or nobody would see it. */
export function shareFromPage(actor: Actor, id: string, language: Language): Promise<Share> {
  const { backend, guildId, channelId, audience } = actor;
  return backend.host.change(
    hosted.rules,
    id,
    async (draft) => {
      requireOwnDaily(actor, draft);
      if (channelId === null || audience !== "others" || statusOf(actor, draft) !== "not-posted")
        return draft;
      draft.setMetadata(sharePress.entry({ request: requestOf(actor), at: backend.now(), isPending: true }));
      draft.notify(shareNotice, { guildId, channelId, data: { language } });
      return draft;
    },
    async (db, game) => ({
      status: statusOf(actor, game),
      snapshot: await readSnapshot(db, actor, hosted, game),
    }),
  );
}

export async function readShareStatus(actor: Actor, id: string): Promise<ShareStatus> {
  const game = await actor.backend.host.load(hosted.rules, id);
  requireOwnDaily(actor, game);
  return statusOf(actor, game);
}

/** The daily that a notice is to show in the onlooker's channel. Null if it is too late, or its player is gone. */
export async function readPendingShare(onlooker: Actor, id: string): Promise<MinesweeperSnapshot | null> {
  const { db, host } = onlooker.backend;
  const game = await host.load(hosted.rules, id);
  const userId = game.participants[0]?.userId;
  if (!userId || statusOf(onlooker, game, sendWithinMs) !== "sending") return null;
  const name = await readShownName(db, userId, onlooker.guildId);
  return name === null ? null : readSnapshot(db, { ...onlooker, userId, name }, hosted, game);
}

export async function settleShare(onlooker: Actor, id: string, isPosted: boolean): Promise<void> {
  await onlooker.backend.host.change(hosted.rules, id, async (draft) => {
    const { request, at = 0, isPending } = sharePress.of(draft) ?? {};
    if (isPending && request === requestOf(onlooker))
      draft.setMetadata(sharePress.entry(isPosted ? { request, at } : undefined));
    return true;
  });
}
