import { expect, test } from "vitest";
import { gamesWithNim } from "../../examples/nim/demo/games.ts";
import { rowsOf } from "../e2e/results.ts";
import type { Shown, TestUser } from "../support/discord.ts";
import { visit } from "../support/guests.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { startWorld } from "../support/world.ts";

const withNim = () => startWorld({ games: gamesWithNim });
const labelsOf = ({ buttons }: Shown) => buttons.map(({ label }) => label);

async function takeInTurn(from: Shown, ...turns: [TestUser, number][]): Promise<Shown> {
  let shown = from;
  for (const [user, count] of turns) shown = await user.press(shown, `Take ${count}`);
  return shown;
}

test("it is played from /help, survives a restart, and is ranked and counted under its own names", async () => {
  const world = await withNim();
  const ann = world.user({ name: "Ann" });
  const start = await takeInTurn(await ann.press(await ann.command("help"), "Play Nim"), [ann, 2]);
  expect(start.pictures).toHaveLength(1);
  await world.restart();
  const won = await takeInTurn(start, [ann, 1], [ann, 2]);
  expect(won.text).toMatch(/^## Victory\n.*Last stick/);
  expect(rowsOf(await ann.press(won, "Leaderboard"))).toEqual(["Ann · 1"]);
  expect(rowsOf(await ann.command("leaderboard", { game: "nim", ranking: "wins" }))).toEqual(["Ann · 1"]);
  expect((await ann.command("stats")).text).toMatch(
    /Nim.*\*\*Easy\*\* · won 1 of 1.*Achievements 1\/1: Last stick/s,
  );
});

test("a second press on the same screen takes nothing more", async () => {
  const ann = (await withNim()).user();
  const start = await ann.command("nim", { level: "easy" });
  const { customId } = start.buttons[0];
  const next = await ann.press(start, "Take 1");
  expect(next.text).toContain("5 sticks");
  expect((await ann.forge.press(next, customId)).text).toContain("5 sticks");
});

test("it gets the lobby, the rematch and leaving on erasure from the services", async () => {
  const world = await withNim();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const lobby = await ann.command("nim");
  expect([lobby.text, labelsOf(lobby)]).toEqual([
    expect.stringMatching(/Nim.*- Ann.*Closes/s),
    ["Join", "Leave"],
  ]);
  const duel = await bob.press(lobby, "Join");
  expect((await bob.press(duel, "Take 1")).text).toBe("It is not your turn.");
  const lost = await takeInTurn(duel, [ann, 2], [bob, 2], [ann, 2], [bob, 1]);
  expect(lost.text).toBe("## Bob wins");
  const rematch = await ann.press(lost, "Rematch");
  await bob.press(lost, "Rematch");
  const next = await world.discord.changed(rematch, ({ text }) => !text.includes("Closes"));
  expect(next.text).toBe("**7 sticks** · Ann to play");
  await ann.press(await ann.press(await ann.command("settings"), "Delete my data"), "Yes, delete everything");
  expect((await bob.press(next, "Take 1")).text).toBe("## Bob wins");
  expect((await bob.command("stats")).text).toMatch(/\*\*Duel\*\* · won 2 of 2/);
});

test("a Finnish player gets its English words inside the Finnish lobby", async () => {
  const aino = (await withNim()).user({ locale: "fi" });
  const lobby = await aino.command("nim");
  expect([lobby.text, labelsOf(lobby)]).toEqual([
    expect.stringContaining("Take one or two"),
    ["Liity", "Poistu"],
  ]);
  expect((await aino.press(lobby, "Poistu")).text).toContain("Aula suljettiin");
});

test("a guest plays the duel that they were invited to, and can start nothing", async () => {
  const world = await startServices({ games: gamesWithNim });
  const ann = await (await startLive(world)).socket(world.user({ name: "Ann" }));
  await ann.ask("nim/duel", {});
  const { id } = ann.shown;
  const guest = await visit((await ann.ask("guests/invite", { kind: "nim", id })).link.url, "Mummo");
  await ann.ask("nim/play", { id, seen: 7, move: { type: "take", count: 2 } });
  await guest.ask("nim/play", { id, seen: 5, move: { type: "take", count: 1 } });
  expect(guest.shown.view.sticks).toBe(4);
  await expect(guest.ask("nim/solo", { level: "easy" })).rejects.toThrow("not-for-guests");
});
