import type { Game } from "../games/contract.ts";
import { chunks } from "../games/lists.ts";
import type { Database } from "./database.ts";
import { readGame } from "./games.ts";
import { parseJsonObject } from "./json.ts";
import { packClaims } from "./leaderboards/claims.ts";
import { lockGames } from "./locks.ts";
import type { ResultRow } from "./result-tables.ts";
import { enqueue } from "./round-trips.ts";
import { letOthersIn, stretches } from "./steps.ts";

const resultsInOneStep = 1000;
const gamesInOneStep = 16;

/** Works out the claims of a player's results from before claims were stored. It is done once, when first needed. */
export async function fillInClaims(db: Database, userId: string, game: Game): Promise<void> {
  for await (const some of withoutClaims(db, userId, game.name)) {
    const found: { gameId: string; claims: string }[] = [];
    for (const row of some) {
      const saved = await readGame(db, row.game_id);
      const state = game.stateSchema.safeParse(parseJsonObject(`${saved?.row.state}`));
      const seat = saved?.seats.find(({ user_id }) => user_id === userId)?.seat;
      const result = state.success && game.outcome(state.data)?.find((it) => it.seat === seat);
      found.push({ gameId: row.game_id, claims: result ? packClaims(result, row) : "[]" });
    }
    await db.transaction().execute(async (trx) => {
      await lockGames(
        trx,
        found.map(({ gameId }) => gameId),
      );
      for (const { gameId, claims } of found)
        await enqueue(
          trx,
          trx
            .updateTable("results")
            .set({ claims })
            .where((eb) => eb.and({ game_id: gameId, user_id: userId })),
        );
    });
    await letOthersIn();
  }
}

async function* withoutClaims(
  db: Database,
  userId: string,
  game: string,
): AsyncGenerator<Pick<ResultRow, "game_id" | "streak" | "rating_after">[]> {
  const theirs = db.selectFrom("results").where((eb) => eb.and({ user_id: userId, game }));
  for await (const stretch of stretches(theirs, { by: "sequence", size: resultsInOneStep })) {
    const missing = await theirs
      .select(["game_id", "streak", "rating_after"])
      .where(stretch)
      .where("claims", "is", null)
      .where((eb) => eb.or([eb.and({ won: 1, assisted: 0 }), eb("rating_after", "is not", null)]))
      .execute();
    yield* chunks(missing, gamesInOneStep);
  }
}
