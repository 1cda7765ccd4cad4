import type { Variant } from "../../games/kasino/house-rules.ts";
import { nextToPlay } from "../../games/kasino/next-to-play.ts";
import { totalsOwnFirst } from "../../games/kasino/running-score.ts";
import { openGames } from "../access.ts";
import type { Actor } from "../actor.ts";
import type { Participant } from "../answers.ts";
import { hosted } from "./hosted.ts";

/** A match that the actor can go back to, as a menu lists it. */
export interface OpenMatch {
  readonly id: string;
  readonly variant: Variant;
  /** The other people at the table. */
  readonly others: readonly Participant[];
  /** By side, the actor's own first. */
  readonly totals: readonly number[];
  readonly waitsForActor: boolean;
}

export interface Unfinished {
  readonly solo?: OpenMatch;
  /** Those that wait for the actor first, and then the newest. */
  readonly tables: readonly OpenMatch[];
}

export async function unfinished(actor: Actor): Promise<Unfinished> {
  const matches = await openGames(actor, hosted, ["solo", "table"]);
  const listed = (mode: string): OpenMatch[] =>
    matches
      .filter((match) => match.mode === mode && match.status === "playing")
      .map((match) => {
        const view = match.viewFor(actor.userId);
        return {
          id: match.id,
          variant: view.rules.variant,
          others: match.participants.filter(({ seat }) => seat !== view.seat),
          totals: totalsOwnFirst(view),
          waitsForActor: nextToPlay(view) === view.seat,
        };
      });
  const tables = listed("table").sort(
    (one, other) => Number(other.waitsForActor) - Number(one.waitsForActor),
  );
  return { solo: listed("solo")[0], tables };
}
