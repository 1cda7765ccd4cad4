import { type Kysely, sql } from "kysely";

/**
 * Early versions emptied the seat of a player who deleted their data, but left that seat's keys in the game's
 * metadata: `2` and `…/2` for seat 2, and for seat 0 the language and colours in `style`.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ game_id: string; seat: number }>`
    select game_id, seat from seats where user_id is null`.execute(db);
  for (const { game_id, seat } of rows) {
    const game = await sql<{ screens: string }>`select screens from games where id = ${game_id}`.execute(db);
    const screens = withoutSeat(game.rows[0]?.screens ?? "{}", seat);
    await sql`update games set screens = ${screens} where id = ${game_id}`.execute(db);
  }
}

function withoutSeat(screens: string, seat: number): string {
  try {
    const metadata = JSON.parse(screens);
    for (const key of Object.keys(metadata)) if (key.split("/").at(-1) === `${seat}`) delete metadata[key];
    if (seat === 0 && metadata.style) {
      // A display that was asked for in the command belongs to the game, and stays.
      const { isForEveryone = false, display } = metadata.style;
      metadata.style = {
        language: "en",
        look: {},
        display: isForEveryone ? display : "picture",
        isForEveryone,
      };
    }
    return JSON.stringify(metadata);
  } catch {
    // Damaged metadata is read as empty anyway.
    return "{}";
  }
}
