import type { Actor } from "../../services/actor.ts";
import { hasBegun } from "../../services/answers.ts";
import type { SharedGame } from "../../services/lobbies.ts";
import type { RankedEntry } from "../../services/rankings.ts";
import { readLeaderboard } from "../../services/rankings.ts";
import type { ShownEntry, ShownGame, ShownResult, ShownScores } from "../protocol/shown.ts";
import type { LiveGame } from "./live-game.ts";

/** Field by field, so that nothing that a service's answer gains can reach a page unasked. */
export function shownGame(actor: Actor, live: LiveGame, game: SharedGame): ShownGame {
  const { id, mode, version, setup, deadlineAt, participants } = game;
  const seatOf = (userId: string): number | null =>
    participants.find((participant) => participant.userId === userId)?.seat ?? null;
  const info = {
    game: live.hosted.rules.name,
    id,
    mode,
    version,
    setup,
    deadlineAt,
    players: participants.map(({ seat, userId, name, invited }) => ({ seat, name: userId && name, invited })),
    seat: seatOf(actor.userId),
    facts: live.showFacts(game.facts, actor),
  };
  if (!hasBegun(game)) return Object.assign(info, { status: game.status });
  const results = game.results.flatMap(({ userId, ...result }): ShownResult[] => {
    const seat = seatOf(userId);
    return seat === null ? [] : [{ ...result, seat }];
  });
  const next = typeof game.ui.rematch === "string" ? game.ui.rematch : null;
  return Object.assign(info, { status: game.status, hasLeft: game.hasLeft, view: game.view, results, next });
}

export function shownEntry(
  actor: Actor,
  { userId, name, value, marked }: Omit<RankedEntry, "rank">,
): ShownEntry {
  return { name, value, isViewer: userId === actor.userId, isMarked: Boolean(marked) };
}

/** Of all time, on this server, or outside a server among everyone. */
export async function shownScores(actor: Actor, board: string, wanted: number): Promise<ShownScores> {
  const { page, pageCount, entries } = await readLeaderboard(actor, {
    board,
    scope: "server",
    period: "all",
    page: wanted,
  });
  return {
    page,
    pageCount,
    entries: entries.map((entry) => ({ ...shownEntry(actor, entry), rank: entry.rank })),
  };
}
