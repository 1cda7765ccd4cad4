import type { Actor } from "../../../services/actor.ts";
import { readTimes, timesShown } from "../../../services/minesweeper/times.ts";
import type { ShownTimes } from "../../protocol/minesweeper.ts";
import { shownEntry } from "../shown.ts";

/** The leaders and the player's own row, or on a size with no leaderboard the player's own best times. */
export async function shownTimes(actor: Actor, id: string): Promise<ShownTimes> {
  const { gapMs, fastest, standings } = await readTimes(actor, id);
  const own = { name: actor.nickname ?? actor.name, isViewer: true, isMarked: false };
  if (!standings) {
    const entries = fastest.map(({ gameId, durationMs }, index) => ({
      ...own,
      isViewer: gameId === id,
      value: durationMs,
      rank: index + 1,
    }));
    return { gapMs, place: null, areOwn: true, entries };
  }
  const row = standings.own === "hidden" ? null : standings.own;
  const leaders = standings.entries
    .slice(0, timesShown)
    .map((it) => ({ ...shownEntry(actor, it), rank: it.rank }));
  return {
    gapMs,
    place: row && { rank: row.rank, playerCount: standings.playerCount },
    areOwn: false,
    entries:
      row && row.rank > timesShown ? [...leaders, { ...own, rank: row.rank, value: row.value }] : leaders,
  };
}
