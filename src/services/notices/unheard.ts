import { z } from "zod";
import { nullIfUnreadable } from "../../common/refusal.ts";
import type { Seat } from "../../games/contract.ts";
import type { Draft } from "../../host/draft.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import { keepingScreensCurrent } from "../play/current-versions.ts";
import { type GameSnapshot, hasBegun, type Lobby, type Metadata } from "../play/game-snapshot.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { awaitedIn } from "../play/hosted-game.ts";
import { isMentionable } from "./outbox.ts";

// When chat has no way to deliver a notice, the game's screens say so, and the players can pass the word on.

/** The game was opened on a page, and its channel has not been shown it. */
export const unposted = gameMetadata("unposted", z.literal(true));

/** The seat that the game waits for, whose player could not be mentioned. */
export const unmentionedSeat = gameMetadata("unmentioned", z.int());

/** The game has no turns, and its players could not be told that it had begun. */
const hadUnheardStart = gameMetadata("unheardStart", z.literal(true));

/** Those who have yet to start playing, but for the opener, who began it. */
export function lateStarters(hosted: HostedGame, view: unknown): Seat[] {
  return hosted.shared?.notStarted?.(view).filter((seat) => seat !== 0) ?? [];
}

/** Who has not been told: a player, or with a null seat the channel. */
export interface Unheard {
  readonly seat: Seat | null;
}

/** What the player in `seat` should know. Only the opener hears of the channel, and only while others can join. */
export function unheardFor(
  hosted: HostedGame,
  game: Lobby | GameSnapshot,
  seat: Seat | null,
): Unheard | null {
  const awaited = hasBegun(game) && hadUnheardStart.of(game) ? lateStarters(hosted, game.publicView) : [];
  const unmentioned =
    unmentionedSeat.of(game) ?? awaited.find((at) => isMentionable(game.participants[at]?.userId));
  if (seat !== null && unmentioned !== undefined && unmentioned !== seat) return { seat: unmentioned };
  const isJoinable = game.status === (hosted.modes[game.mode] === "team" ? "playing" : "lobby");
  return seat === 0 && isJoinable && unposted.of(game) ? { seat: null } : null;
}

/** Sets metadata, and has the screens drawn again if that changed it. */
async function change(
  actor: Actor,
  hosted: HostedGame,
  id: string,
  value: (game: Draft) => Metadata,
): Promise<void> {
  await actor.backend.host
    .change(hosted.rules, id, async (draft) => {
      const changes = value(draft);
      if (Object.entries(changes).every(([name, wanted]) => draft.metadata[name] === wanted)) return;
      draft.setMetadata(changes);
      await keepingScreensCurrent(draft, () => draft.redraw());
    })
    .catch(nullIfUnreadable);
}

export function reportPosted(actor: Actor, hosted: HostedGame, id: string, isPosted: boolean): Promise<void> {
  return change(actor, hosted, id, () => unposted.entry(isPosted ? undefined : true));
}

export function reportStart(actor: Actor, hosted: HostedGame, id: string, isHeard: boolean): Promise<void> {
  return change(actor, hosted, id, () => hadUnheardStart.entry(isHeard ? undefined : true));
}

export function reportMentioned(
  actor: Actor,
  hosted: HostedGame,
  id: string,
  turn: unknown,
  isMentioned: boolean,
): Promise<void> {
  return change(actor, hosted, id, (game) => {
    const awaited = awaitedIn(hosted, game);
    if (!awaited || awaited.turn !== turn) return {};
    return unmentionedSeat.entry(isMentioned ? undefined : (awaited.missing?.[0] ?? awaited.seat));
  });
}
