import { expect, test } from "vitest";
import { fi } from "../../src/i18n/fi/index.ts";
import { playTurn } from "../support/kasino.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

test("How to play teaches the house rules in force", async () => {
  const ann = (await startServices()).user();
  let rules = await ann.press(await ann.command("casino"), "House rules");
  for (const rule of ["Play to 11 points", "No sweeps"]) rules = await ann.choose(rules, rule);
  let page = await ann.press(await ann.press(rules, "Main menu"), "How to play");
  for (let turned = 0; turned < 4; turned++) page = await ann.press(page, "Next");
  expect(page.text).toContain("5/5");
  expect(page.text).toContain("leads with 11 or more");
});

test("a challenger can withdraw", async () => {
  const world = await startServices();
  const ann = world.user();
  const challenge = await ann.command("casino", { opponent: world.user() });
  expect((await ann.press(challenge, "Withdraw")).text).toContain("was closed");
});

test("a Finnish hint's verb agrees with its cards", () => {
  expect(fi.kasino.hint.points("A♣", 1, 1)).toBe("A♣ tuo 1 pisteen.");
  expect(fi.kasino.hint.points("A♣ A♦", 2, 2)).toBe("A♣ A♦ tuovat 2 pistettä.");
  expect(fi.kasino.hint.keeps("K♦ 2♦", 2)).toContain("säästyvät");
});

test("Finnish does not call laisto's target a win", async () => {
  const aino = (await startServices()).user({ locale: "fi" });
  const { text } = await aino.command("casino", { level: "easy", variant: "laisto", display: "text" });
  expect(text).toContain("16 pisteeseen");
});

test("a Finnish laisto sheet does not call a majority a win", async () => {
  const ann = (await startServices()).user();
  let table = await ann.command("casino", { level: "easy", variant: "laisto" });
  while (!/Round 1 scores/.test(table.text)) table = await playTurn(ann, table);
  const { text } = await ann.in({ locale: "fi" }).control(table, `ks.show:${gameIdOf(table)}`);
  expect(text).toMatch(/Eniten patoja \(\d+\)/);
  expect(text).not.toMatch(/(kortti|pata)voitto/i);
});
