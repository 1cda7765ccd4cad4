import type { Compilable } from "kysely";
import type { Database } from "../database.ts";
import type { ResultRow, StandingRow } from "../result-tables.ts";
import { together } from "../round-trips.ts";
import { unpackClaims } from "./claims.ts";

// A streak or a rating is the player's own, struck results and all. It reaches a server without them.

export type Struck = Pick<ResultRow, "user_id" | "game" | "sequence" | "claims" | "rating_before"> & {
  /** The server that struck it. */
  readonly scope: string;
};

/** What one struck result adds to a player's present streak or rating. */
export type Excess = Pick<StandingRow, "user_id" | "scope" | "board" | "value">;

export function struckOf(db: Database, userIds: readonly string[]): Compilable<Struck> {
  return db
    .selectFrom("rulings")
    .innerJoin("results", (join) =>
      join.onRef("results.game_id", "=", "rulings.game_id").onRef("results.user_id", "=", "rulings.user_id"),
    )
    .select(["rulings.user_id", "rulings.guild_id as scope", "game", "sequence", "claims", "rating_before"])
    .where("rulings.user_id", "in", userIds)
    .where("counts", "=", 0);
}

/** `reached` is a player's new value on a board, if they have one. Only a struck streak costs a round trip. */
export async function readExcess(
  db: Database,
  struck: readonly Struck[],
  reached: (userId: string, board: string) => number | undefined,
): Promise<Excess[]> {
  const claims = struck.flatMap((result) =>
    unpackClaims(result.claims).map((claim) => ({ ...result, ...claim })),
  );
  const ratings = claims.filter(({ keep }) => keep === "rating");
  const streaks = claims.filter(
    ({ keep, user_id, board, value }) => keep === "streak" && (reached(user_id, board) ?? 0) > value,
  );
  // The search ends where the struck win's own run did, however many games have come since.
  const restarts = await together(
    db,
    streaks.map(({ user_id, game, sequence, board, value }) =>
      db
        .selectFrom("results")
        .select("sequence")
        .where((eb) => eb.and({ user_id, game }))
        .where("sequence", ">", sequence)
        .where("streak", "<=", value)
        .where("claims", "like", `%"${board}"%`)
        .orderBy("sequence")
        .limit(1),
    ),
  );
  return [
    ...ratings.map((it) => ({ ...it, value: it.value - (it.rating_before ?? it.value) })),
    ...streaks.filter((_, index) => restarts[index]?.length === 0).map((it) => ({ ...it, value: 1 })),
  ];
}
