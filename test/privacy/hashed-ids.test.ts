import { sql } from "kysely";
import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { hidePlayer, turnNicknameOff } from "../../src/services/moderation/actions.ts";
import { setNickname } from "../../src/services/preferences/profile.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { winSolo } from "../support/minesweeper.ts";
import { type Services, startServices } from "../support/services.ts";

async function everything({ db }: Services): Promise<string> {
  const tables = await db.introspection.getTables();
  const all = tables.map(async ({ name }) => (await sql`select * from ${sql.table(name)}`.execute(db)).rows);
  return JSON.stringify(await Promise.all(all));
}

test("deleting one's data gives no second daily, and its hash goes when the day does", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  await ann.command("minesweeper daily");
  for (const player of [ann, ann, bob]) await eraseData(await player.actor());
  await world.restart();
  await world.tidy();

  expect((await ann.command("minesweeper daily")).text).toContain("You had today's try");
  expect(await everything(world)).not.toContain(ann.id);
  expect((await bob.command("minesweeper daily")).buttons.length).toBeGreaterThan(25);

  world.advance(dayMs);
  await world.tidy();
  expect(await world.db.selectFrom("spent_tries").selectAll().execute()).toEqual([]);
  expect((await ann.command("minesweeper daily")).buttons.length).toBeGreaterThan(25);
});

test("a hidden player who deletes their data comes back hidden, and can still be brought back", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const mod = world.user({ canTimeOutMembers: true });
  await hidePlayer(await mod.actor(), ann.id, true);
  await turnNicknameOff(await mod.actor(), bob.id, true);
  for (const player of [ann, bob, mod]) await eraseData(await player.actor());
  await world.tidy();
  expect(await everything(world)).not.toMatch(new RegExp([ann.id, bob.id, mod.id].join("|")));

  expect((await setNickname(await bob.actor(), "Rude")).nickname).toBeNull();
  await winSolo(world, ann, { size: "medium", display: "text" });
  expect((await ann.command("leaderboard")).text).toContain("You have been hidden");

  await eraseData(await ann.actor());
  await mod.choose(await mod.command("admin"), "A former player");
  await winSolo(world, ann, { size: "medium", display: "text" });
  expect((await ann.command("leaderboard")).text).toContain("🥇 Ann");
});
