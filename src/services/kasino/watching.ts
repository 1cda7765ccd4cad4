import type { KasinoView } from "../../games/kasino/types.ts";
import { replay } from "../../host/log.ts";
import type { Actor } from "../actor.ts";
import { asPublic } from "../answers.ts";
import { type ModeratedResult, readPlayedGame } from "../moderation/reading.ts";
import { hosted, type KasinoSession } from "./hosted.ts";

export interface WatchedMatch {
  readonly session: KasinoSession;
  /** For each deal, a spectator's view after its last play. */
  readonly deals: readonly KasinoView[];
}

/** For a moderator. */
export async function watchMatch(actor: Actor, result: ModeratedResult): Promise<WatchedMatch> {
  const session = asPublic(await readPlayedGame(actor, hosted, result));
  const views = replay(hosted.rules, await actor.backend.host.log(hosted.rules, session.id), null);
  const deals = new Map<string, KasinoView>();
  for (const view of views) {
    const deal = view.history.at(-1)?.deal;
    if (deal !== undefined) deals.set(`${view.round}/${deal}`, view);
  }
  return { session, deals: deals.size > 0 ? [...deals.values()] : views.slice(-1) };
}
