import { expect, test } from "vitest";
import { holdsLink, nameKey } from "../../src/names.ts";
import { hidePlayer, turnAllNicknamesOff, turnNicknameOff } from "../../src/services/moderation/actions.ts";
import { setAppearsGlobally, setNickname } from "../../src/services/preferences/profile.ts";
import { solveDaily } from "../support/daily.ts";
import { startLive } from "../support/live.ts";
import { type Player, refusalOf, startServices } from "../support/services.ts";

const elsewhere = { guild: "1300000000000000900" };
const nick = async (player: Player, nickname: string) => setNickname(await player.actor(), nickname);
const dailyBoard = async (viewer: Player, scope = "server") =>
  (await viewer.command("leaderboard", { ranking: "daily", scope })).text.replaceAll("\\", "");

test.each([
  "Admin is an idiot discord.gg/xyz",
  "https://x",
  "WWW.spam",
  "buy at Spam.COM",
  "t.me/spam",
  "discord . gg / xyz",
  "spam\u200b.\u200bfi",
  "ｓｐａｍ．ｃｏｍ",
  "spam(dot)com",
  "10.0.0.1",
  ".gg/xyz",
  "join gg/xyz",
])("%s holds a link", (name) => expect(holdsLink(name)).toBe(true));

test.each(["Mr. Green", "J.R.R.", "john.smith", "v1.2", "AC/DC", "egg/ham", "gg/wp", "Hmm...no"])(
  "%s holds none",
  (name) => expect(holdsLink(name)).toBe(false),
);

test("look-alikes share a key", () => {
  const copies = ["BILL", "BiII", "Ві11", "b i l l.", "𝐁𝐢𝐥𝐥", "Bi\u200bll", "Bíll"];
  expect(new Set(copies.map(nameKey))).toEqual(new Set([nameKey("Bill")]));
  expect(new Set(["Bill", "Bell", "🙂", "🙃", "!!", "??"].map(nameKey)).size).toBe(6);
});

test.each([
  ["turning it off", (mod, userId) => turnNicknameOff(mod, userId, true), "Ann"],
  ["turning them all off", (mod) => turnAllNicknamesOff(mod, true), "Ann"],
  // A hidden player's statistics are not shown at all.
  ["hiding its player", (mod, userId) => hidePlayer(mod, userId, true), undefined],
])("%s takes a nickname off every screen on that server, and no other", async (_, moderate, inStats) => {
  const world = await startServices();
  const [ann, mod] = [world.user({ name: "Ann" }), world.user({ canTimeOutMembers: true })];
  await nick(ann, "Rude");
  await setAppearsGlobally(await ann.actor(), true);
  const won = await solveDaily(world, ann);
  await moderate(await mod.actor(), ann.id);

  const screens = async (player: Player, viewer: Player) => [
    await player.press(won, "Share"),
    await player.command("minesweeper race"),
    await viewer.command("leaderboard", { ranking: "daily", scope: "global" }),
    await viewer.command("stats", { user: ann }),
  ];
  const names = (await screens(ann, mod)).map(({ text }) => text.match(/Ann|Rude/g)?.join());
  expect(names).toEqual(["Ann", "Ann", "Ann", inStats]);
  for (const ranking of ["daily", "league"])
    expect((await mod.command("leaderboard", { ranking })).text).not.toContain("Rude");
  expect((await ann.press(await ann.command("settings"), "Profile")).text).toContain("not shown here");
  for (const { text } of await screens(ann.in(elsewhere), mod.in(elsewhere))) expect(text).toContain("Rude");
});

test("the live board shows the names that its server does", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, mod] = [world.user({ name: "Ann" }), world.user({ canTimeOutMembers: true })];
  const page = await live.socket(ann);
  await expect(page.ask("common/settings", { nickname: "discord.gg/xyz" })).rejects.toThrow("nickname-link");
  await page.ask("common/settings", { nickname: "Rude" });
  await solveDaily(world, ann);
  const names = async () => {
    await page.ask("minesweeper/daily");
    const { entries } = await page.ask("minesweeper/times", { id: page.shown.id });
    return [...page.shown.players, ...entries].map(({ name }) => name);
  };
  expect(await names()).toEqual(["Rude", "Rude"]);
  await turnNicknameOff(await mod.actor(), ann.id, true);
  expect(await names()).toEqual(["Ann", "Ann"]);
  const viewer = await page.ask("common/settings", { nickname: "Ruder" });
  expect(viewer).toMatchObject({ nickname: "Ruder", shownNickname: null });
});

test("a link is refused, and one that is stored already is not shown", async () => {
  const world = await startServices();
  const ann = world.user({ name: "Ann" });
  const won = await solveDaily(world, ann);
  expect(await refusalOf(nick(ann, "see discord.gg/xyz"))).toBe("nickname-link");
  await world.db.updateTable("players").set({ nickname: "see discord.gg/xyz" }).execute();
  expect(await dailyBoard(ann)).toContain("🥇 Ann ·");
  expect((await ann.press(won, "Share")).text).toContain("**Ann**");
});

test("a nickname that passes for another member's name is told apart, even where that member is not shown", async () => {
  const world = await startServices();
  const [ann, bob, cat] = ["Ann", "Bob", "Cat"].map((name) => world.user({ name }));
  await nick(bob, "АNN");
  const won = await solveDaily(world, bob);
  expect(await dailyBoard(bob)).toContain("🥇 АNN ·");
  await nick(ann, "Ann");
  await solveDaily(world, ann, 90_000);
  expect(await dailyBoard(bob)).toMatch(/🥇 АNN \(Bob\) ·.*\n🥈 Ann ·/);
  expect((await bob.press(won, "Share")).text.replaceAll("\\", "")).toContain("АNN (Bob)");

  await nick(bob, "cat");
  const lobby = await cat.press(await bob.command("minesweeper race"), "Join");
  expect(lobby.text.replaceAll("\\", "")).toContain("- cat (Bob)\n- Cat");
});
