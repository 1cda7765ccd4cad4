import { expect, test } from "vitest";
import { rowsOf, startRankedBot, sweep } from "./results.ts";

test.each(["\u3164", "\u2800", "\u200b\u200d"])(
  "a Discord name of %j gives way to the next that can be seen",
  async (blank) => {
    const { discord, record } = await startRankedBot();
    const [ann, ghost] = [discord.user({ name: "Ann", nick: blank }), discord.user({ name: blank })];
    await record(ann, sweep({ id: ann.id, name: blank }, 10));
    await record(ghost, sweep(ghost, 20));
    await ann.command("help");
    expect(rowsOf(await ghost.command("leaderboard", { ranking: "score" }))).toEqual([
      "Ann · 990",
      `user${ghost.id} · 980`,
    ]);
  },
);

test("a renamed player has the new name as soon as they are seen, on that server alone", async () => {
  const { discord, record } = await startRankedBot();
  const [ann, bob] = [discord.user({ name: "Ann" }), discord.user()];
  await record(ann, sweep(ann, 10));
  await record(ann.in({ guild: "77" }), sweep(ann, 10));
  await ann.in({ nick: "Annikki" }).command("help");
  expect(rowsOf(await bob.command("leaderboard", { ranking: "score" }))).toEqual(["Annikki · 990"]);
  expect(rowsOf(await bob.in({ guild: "77" }).command("leaderboard", { ranking: "score" }))).toEqual([
    "Ann · 990",
  ]);
});

test("someone who has never played is not stored by being seen", async () => {
  const { discord, db } = await startRankedBot();
  await discord.user().command("leaderboard", { ranking: "score" });
  expect(await db.selectFrom("players").selectAll().execute()).toEqual([]);
});
