import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type App, startApp } from "../../src/app.ts";
import { type Playground, startPlayground } from "../../src/playground/index.ts";
import { openPhone, type Phone } from "./support.ts";

let playground: Playground;
let app: App;
let phone: Phone;

beforeAll(async () => {
  let seeds = 0;
  playground = await startPlayground({ port: 0 });
  app = await startApp({
    token: playground.token,
    apiUrl: playground.apiUrl,
    shards: null,
    guildId: null,
    databaseUrl: ":memory:",
    logger: pino({ level: "error" }),
    newSeed: () => `browser ${++seeds}`,
  });
  await app.backend.workers.start();
  phone = await openPhone(playground.url);
});

afterAll(async () => {
  await phone.close();
  await app.stop();
  await playground.close();
});

const newestText = async () => (await phone.newest()).innerText();
const cardLabel = /^(10|[2-9AJQK])[♠♥♦♣]/;

/** Plays the newest message's turn: the first capture of a green card, or else the first card. */
async function playTurn(): Promise<void> {
  const message = await phone.newest();
  if ((await message.innerText()).includes("Next round")) return phone.press("Next round");
  const green = message.locator(".button.success:enabled", { hasText: cardLabel });
  const captures = (await green.count()) > 0;
  await phone.press((captures ? green : message.locator(".button:enabled", { hasText: cardLabel })).first());
  if (captures) await phone.press(/^Take /);
}

test("a game of Minesweeper is won by pressing, and its winner is on the leaderboard", async () => {
  await phone.command("/minesweeper start size:small");
  await phone.press(phone.buttonAt(2, 2));
  const { state } = await app.backend.db.selectFrom("games").select("state").executeTakeFirstOrThrow();
  const saved = JSON.parse(`${state}`);
  // The mines are read from the database, so the win is given its verdict in advance.
  saved.boards[0].held = false;
  await app.backend.db
    .updateTable("games")
    .set({ state: JSON.stringify(saved) })
    .execute();
  await phone.press("Flag");
  for (const mine of saved.layout.mines) {
    for (let flagged = false; !flagged; ) {
      const [, letter, number] = /([A-I])(\d)–/.exec(await newestText()) ?? [];
      const [column, row] = [(mine % 9) - "ABCDE".indexOf(letter), Math.floor(mine / 9) - Number(number) + 1];
      const arrow = (column < 0 && "⬅️") || (column > 4 && "➡️") || (row < 0 && "⬆️") || (row > 4 && "⬇️");
      await phone.press(arrow || phone.buttonAt(row, column));
      flagged = !arrow && !(await newestText()).includes("had just moved");
    }
  }
  expect(await newestText()).toContain("Victory");
  expect(await (await phone.command("/leaderboard")).innerText()).toContain("🥇 Aino");
});

test("a Kasino match against the computer is played to its end", async () => {
  await phone.command("/casino");
  await phone.press("Normal");
  while (!/Victory|Game over/.test(await newestText())) await playTurn();
  await phone.choose("Match record");
  expect(await newestText()).toContain("kasino-match.jsonl");
});

test("two people play a Kasino match, each from a private hand", async () => {
  await phone.command("/casino");
  await phone.press("House rules");
  await phone.choose("Play one round");
  const table = await phone.command("/casino opponent:Eero");
  await phone.switchUser("Eero");
  await phone.press("Join", table);
  for (const name of ["Eero", "Aino"]) {
    await phone.switchUser(name);
    await phone.press("My hand", table);
    await phone.page.locator("article").last().getByText("Refresh").waitFor();
  }
  let player = /It is (\w+)'s turn/.exec(await table.innerText())?.[1];
  while (!/Victory|Game over/.test(await newestText())) {
    await phone.switchUser(`${player}`);
    await phone.page
      .locator("article")
      .last()
      .getByText(/Your turn|Next round/)
      .first()
      .waitFor();
    await playTurn();
    player = /It is (\w+)'s turn/.exec(await newestText())?.[1] ?? player;
  }
  await table.getByText("Victory for").waitFor();
  expect(await table.innerText()).toMatch(/Victory for (Aino|Eero)/);
});
