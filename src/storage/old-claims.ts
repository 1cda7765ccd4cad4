import type { Game } from "../games/contract.ts";
import { chunks } from "../games/lists.ts";
import type { Database } from "./database.ts";
import { readGame } from "./games.ts";
import { parseJsonObject } from "./json.ts";
import { packClaims } from "./leaderboards/claims.ts";
import { enqueue } from "./round-trips.ts";
import { letOthersIn } from "./steps.ts";

const gamesInOneStep = 16;

/** Works out the claims of a player's results from before claims were stored. It is done once, when first needed. */
export async function fillInClaims(db: Database, userId: string, game: Game): Promise<void> {
  const missing = await db
    .selectFrom("results")
    .select(["game_id", "streak", "rating_after"])
    .where((eb) => eb.and({ user_id: userId, game: game.name }))
    .where("claims", "is", null)
    .where((eb) => eb.or([eb.and({ won: 1, assisted: 0 }), eb("rating_after", "is not", null)]))
    .execute();
  for (const some of chunks(missing, gamesInOneStep)) {
    const found: { gameId: string; claims: string }[] = [];
    for (const row of some) {
      const saved = await readGame(db, row.game_id);
      const state = game.stateSchema.safeParse(parseJsonObject(`${saved?.row.state}`));
      const seat = saved?.seats.find(({ user_id }) => user_id === userId)?.seat;
      const result = state.success && game.outcome(state.data)?.find((it) => it.seat === seat);
      found.push({ gameId: row.game_id, claims: result ? packClaims(result, row) : "[]" });
    }
    await db.transaction().execute(async (trx) => {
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
