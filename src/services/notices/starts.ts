import type { Draft } from "../../host/draft.ts";
import type { Actor } from "../actor.ts";
import { loadIfThere } from "../play/access.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { isMentionable } from "./outbox.ts";
import { previousGame } from "./rematches.ts";
import { type Mention, mentionable } from "./turns.ts";
import { lateStarters } from "./unheard.ts";

// Telling the players of a game without turns, such as a race, that it has begun.

/** People who joined a lobby on its message see it begin there, so they are first given a moment. */
const patienceMs = 30_000;

export function startKind({ rules }: HostedGame): string {
  return `${rules.name}/start`;
}

/** The notice is recorded again at the end, and when a player deletes their data, which removes its message. */
export function noticeStart(hosted: HostedGame, draft: Draft, now: number): void {
  const { savedStatus, status } = draft;
  const isChange =
    savedStatus === "lobby"
      ? status === "playing"
      : savedStatus === "playing" && (status !== "playing" || isMentionable(draft.erased));
  if (!isChange || !hosted.shared?.notStarted || hosted.modes[draft.mode] !== "lobby") return;
  const isUnseen = draft.isFromPage || previousGame.of(draft) !== undefined;
  draft.notify(startKind(hosted), { sendAt: status === "playing" && !isUnseen ? now + patienceMs : now });
}

/** Whom a game that has begun waits for. Null if there is nobody to mention. */
export async function readStart(
  actor: Actor,
  hosted: HostedGame,
  id: string,
): Promise<Omit<Mention, "turn"> | null> {
  const game = await loadIfThere(actor, hosted, id);
  if (game?.status !== "playing") return null;
  const userIds = await mentionable(actor, game, lateStarters(hosted, game.viewFor(null)));
  return userIds.length > 0 ? { gameId: id, userIds, metadata: game.metadata } : null;
}
