import { z } from "zod";
import type { Seat } from "../../games/contract.ts";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import { readProfile } from "../../storage/preferences/profiles.ts";
import type { Actor } from "../actor.ts";
import { loadIfThere } from "../play/access.ts";
import type { Metadata } from "../play/game-snapshot.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { awaitedIn } from "../play/hosted-game.ts";
import { hasLiveMoves } from "../play/idempotency.ts";
import { preferences } from "../preferences/index.ts";
import { isMentionable } from "./outbox.ts";
import { unmentionedSeat } from "./unheard.ts";

// Telling players that a game waits for them.

export const turnMentions = preferences("mentions", z.object({ turns: z.boolean().default(true) }));

/** The turn that the game's latest notice is for. With it, a move needs no query to tell whether that has changed. */
const noticedTurn = gameMetadata(
  "mention",
  z.object({ turn: z.string().optional(), missing: z.array(z.int()).readonly().optional() }),
);

/** An open page shows the turn at once, so its player is mentioned only if they have not moved by then. */
const pagePatienceMs = 30_000;

export interface Mention {
  readonly gameId: string;
  readonly userIds: readonly string[];
  readonly turn: string;
  readonly metadata: Metadata;
}

export function turnKind({ rules }: HostedGame): string {
  return `${rules.name}/turn`;
}

/**
 * Records a notice when a game comes to wait for someone else, or one of several whom it mentioned deletes their
 * data. Its delivery also removes the mention before.
 */
export function noticeTurn(hosted: HostedGame, draft: Draft, now: number): void {
  const awaited = awaitedIn(hosted, draft);
  const noticed = noticedTurn.of(draft);
  const isNews =
    awaited?.turn !== noticed?.turn ||
    awaited?.missing?.some((seat) => !noticed?.missing?.includes(seat)) ||
    noticed?.missing?.some((seat) => draft.participants[seat]?.userId === draft.erased);
  if (isNews || awaited?.missing?.length !== noticed?.missing?.length)
    draft.setMetadata(
      noticedTurn.entry(awaited ? { turn: awaited.turn, missing: awaited.missing } : undefined),
    );
  if (!isNews) return;
  draft.setMetadata(unmentionedSeat.entry(undefined));
  const participants = draft.participants.filter(({ seat }) => seat === awaited?.seat);
  const isOnPage = hasLiveMoves({ metadata: draft.metadata, participants });
  draft.notify(turnKind(hosted), {
    data: { turn: awaited?.turn },
    sendAt: Math.max(awaited?.mentionAt ?? 0, isOnPage ? now + pagePatienceMs : now),
  });
}

/** The players in some seats who can be mentioned, and have not switched that off. */
export async function mentionable(
  { backend }: Actor,
  game: SavedGame,
  seats: readonly Seat[],
): Promise<string[]> {
  const userIds = seats.map((seat) => game.participants[seat]?.userId).filter(isMentionable);
  const profiles = await Promise.all(userIds.map((userId) => readProfile(backend.db, userId)));
  return userIds.filter((_, at) => profiles[at] && turnMentions.of(profiles[at]).turns);
}

/** Whom a game waits for now. Null if there is nobody to mention. */
export async function readMention(actor: Actor, hosted: HostedGame, id: string): Promise<Mention | null> {
  const game = await loadIfThere(actor, hosted, id);
  const awaited = game && awaitedIn(hosted, game);
  if (!awaited) return null;
  const userIds = awaited.missing
    ? awaited.missing.map((seat) => game.participants[seat]?.userId).filter(isMentionable)
    : await mentionable(actor, game, [awaited.seat]);
  return userIds.length > 0 ? { gameId: id, userIds, turn: awaited.turn, metadata: game.metadata } : null;
}
