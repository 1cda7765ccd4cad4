import type { Compilable } from "kysely";
import type { Database } from "../database.ts";
import { unpackClaims } from "./claims.ts";
import type { ResultRow } from "./tables.ts";

// A rating is the player's own, struck matches and all. A server shows it without the points of those it struck.

export type StruckMatch = Pick<ResultRow, "user_id" | "game" | "claims" | "rating_before"> & {
  /** The server that struck it. */
  readonly scope: string;
};

export function struckMatchesOf(db: Database, userIds: readonly string[]): Compilable<StruckMatch> {
  return db
    .selectFrom("rulings")
    .innerJoin("results", (join) =>
      join.onRef("results.game_id", "=", "rulings.game_id").onRef("results.user_id", "=", "rulings.user_id"),
    )
    .select(["rulings.user_id", "rulings.guild_id as scope", "game", "claims", "rating_before"])
    .where("rulings.user_id", "in", userIds)
    .where("counts", "=", 0)
    .where("rating_before", "is not", null);
}

/** Those of one player's struck matches that moved their rating on a server's ladder, and by how much. */
export function struckOnLadder(
  struck: readonly StruckMatch[],
  scope: string,
  ladder: string,
): { readonly game: string; readonly points: number }[] {
  return struck
    .filter((match) => match.scope === scope)
    .flatMap(({ game, claims, rating_before }) =>
      unpackClaims(claims)
        .filter(({ keep, board }) => keep === "rating" && board === ladder)
        .map(({ value }) => ({ game, points: value - (rating_before ?? value) })),
    );
}

/** A rating as a server shows it. `struck` are the matches of that one player. */
export function ratingOn(
  struck: readonly StruckMatch[],
  scope: string,
  ladder: string,
  rating: number,
): number {
  return struckOnLadder(struck, scope, ladder).reduce((left, { points }) => left - points, rating);
}
