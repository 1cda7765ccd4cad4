import { expect, test } from "vitest";
import { leaderboardButton } from "../../src/commands/leaderboards/link.ts";
import { sentences } from "../../src/i18n/index.ts";
import { rowsOf, startRankedBot, sweep } from "../e2e/results.ts";

test("a stranger's press and a game's button each post a private copy, and leave the message alone", async () => {
  const { discord, record } = await startRankedBot();
  const [ann, bob] = [discord.user({ name: "Ann" }), discord.user({ name: "Bob" })];
  await record(bob, sweep(bob, 20, "large"));
  const board = await ann.command("leaderboard", { ranking: "score" });

  const copy = await bob.choose(board, "Global · All time");
  expect(copy).toMatchObject({ kind: "message", private: true });
  expect(copy.text).toContain("Your rank: **1**");
  expect((await bob.choose(copy, "This server · All time")).kind).toBe("update");

  const link = leaderboardButton(
    { say: sentences.en },
    { game: "minesweeper", ranking: "time", size: "large" },
  );
  const opened = await ann.forge.press(board, link.custom_id);
  expect([opened.private, rowsOf(opened)]).toEqual([true, ["Bob · 20.0 s"]]);
  expect(discord.latest(board).text).toBe(board.text);
});
