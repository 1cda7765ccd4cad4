import { sql } from "kysely";
import { expect, test } from "vitest";
import { migrations } from "../../migrations/index.ts";
import { linkMs, serverRightMs, sessionMs, signedIn } from "../../src/services/sign-in/index.ts";
import { startServices } from "../support/services.ts";

test("stored sessions keep their server for 12 hours from when they were made, unless hidden there", async () => {
  const world = await startServices();
  const { db, backend } = world;
  await db.schema.alterTable("players").dropColumn("generation").execute();
  for (const column of ["confirmed_at", "browser"])
    await db.schema.alterTable("sign_ins").dropColumn(column).execute();
  for (const [user, kind, ageMs] of [
    ["recent", "session", serverRightMs - 1],
    ["old", "session", serverRightMs],
    ["hidden", "session", 0],
    ["linked", "link", 5],
  ] as const) {
    const expiry = world.now() - ageMs + (kind === "link" ? linkMs : sessionMs);
    await sql`insert into sign_ins (hash, kind, user_id, name, guild_id, channel_id, audience, locale, expires_at)
      values (${user}, ${kind}, ${user}, ${user}, '1', '2', 'others', 'fi', ${expiry})`.execute(db);
  }
  await db.insertInto("hidden_players").values({ scope: "1", user_id: "hidden" }).execute();
  await sql`insert into players (id, name) values ('recent', 'Kept'), ('old', '')`.execute(db);
  await db.transaction().execute((trx) => migrations["0011-sign-in-checks"].up(trx));

  const sessions = await Promise.all(["recent", "old", "hidden"].map((hash) => signedIn(backend, hash)));
  expect(sessions).toMatchObject(["1", null, null].map((guildId) => ({ guildId, generation: 0 })));
  const link = db.selectFrom("sign_ins").select("confirmed_at").where("kind", "=", "link");
  expect(await link.execute()).toEqual([{ confirmed_at: world.now() - 5 }]);
  const players = await db.selectFrom("players").select("name").orderBy("id").execute();
  expect(players.map(({ name }) => name)).toEqual(["hidden", "linked", "old", "Kept"]);
});
