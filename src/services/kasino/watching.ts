import type { KasinoView } from "../../games/kasino/types.ts";
import { replay } from "../../host/log.ts";
import type { Actor } from "../actor.ts";
import { type RowResult, readRowGame } from "../leaderboards/replays.ts";
import { type ModeratedResult, readPlayedGame } from "../moderation/reading.ts";
import { asPublic } from "../play/game-snapshot.ts";
import { hosted, type KasinoSnapshot } from "./hosted.ts";

export interface WatchedMatch {
  readonly snapshot: KasinoSnapshot;
  /** For each deal, a spectator's view after its last play. */
  readonly deals: readonly KasinoView[];
}

/** For a moderator. */
export async function watchMatch(actor: Actor, result: ModeratedResult): Promise<WatchedMatch> {
  return dealByDeal(actor, await readPlayedGame(actor, hosted, result));
}

/** The match behind a leaderboard's row, as a spectator has it. */
export async function rowMatch(actor: Actor, row: RowResult): Promise<KasinoSnapshot> {
  return asPublic(await readRowGame(actor, hosted, row));
}

export async function watchRow(actor: Actor, row: RowResult): Promise<WatchedMatch> {
  return dealByDeal(actor, await rowMatch(actor, row));
}

async function dealByDeal(actor: Actor, finished: KasinoSnapshot): Promise<WatchedMatch> {
  const snapshot = asPublic(finished);
  const views = replay(hosted.rules, await actor.backend.host.log(hosted.rules, snapshot.id), null);
  const deals = new Map<string, KasinoView>();
  for (const view of views) {
    const deal = view.history.at(-1)?.deal;
    if (deal !== undefined) deals.set(`${view.round}/${deal}`, view);
  }
  return { snapshot, deals: deals.size > 0 ? [...deals.values()] : views.slice(-1) };
}
