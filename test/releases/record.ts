import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { startApp } from "../../src/app.ts";
import { type Shown, startDiscord, until } from "../support/discord.ts";
import { playTurn } from "../support/kasino.ts";

// Records a new release's fixture: npx tsx test/releases/record.ts test/releases/format-N
// It refuses a folder that exists, as a released fixture is never made again.

const [folder] = process.argv.slice(2);
mkdirSync(folder);
const savedAt = Date.UTC(2026, 11, 25, 12);
const discord = await startDiscord({ now: () => savedAt, answerWithinMs: 30_000, editWithinMs: 30_000 });
const app = await startApp({
  token: discord.token,
  apiUrl: discord.apiUrl,
  shards: null,
  guildId: null,
  databaseUrl: ":memory:",
  logger: pino({ level: "error" }),
  now: () => savedAt,
});
const [ann, bob, cai] = ["Ann", "Bob", "Cai"].map((name) => discord.user({ name }));
const messages: { name: string; user: string; controls: { id: string; value?: string }[] }[] = [];

function keep(name: string, user: typeof ann, message: Shown): Shown {
  const buttons = message.buttons
    .filter(({ disabled }) => !disabled)
    .map(({ customId }) => ({ id: customId }));
  const selects = message.selects.map(({ customId, options }) => ({ id: customId, value: options[0].value }));
  messages.push({ name, user: user.name, controls: [...buttons, ...selects] });
  return message;
}

async function privately(user: typeof ann, message: Shown, label: string): Promise<Shown> {
  const pressed = await user.press(message, label);
  return until(() => discord.followUps(pressed)[0]);
}

await ann.command("minesweeper start", { size: "medium" });
await ann.command("minesweeper move", { moves: "h8" });
const { state } = await app.backend.db.selectFrom("games").select("state").executeTakeFirstOrThrow();
const mines = JSON.parse(`${state}`).layout.mines.map(
  (cell: number) => `${"ABCDEFGHIJKLMNOP"[cell % 16]}${1 + (cell >> 4)}`,
);
keep("result", ann, await ann.command("minesweeper move", { moves: `f ${mines.join(" ")}` }));
const settings = await ann.choose(await ann.command("settings"), "Theme: Classic");
keep("settings", ann, await ann.submit(await ann.press(settings, "Nickname"), "Annikki"));
keep("leaderboard", ann, await ann.command("leaderboard"));

await ann.command("minesweeper start", { size: "large", controls: "swift", "time-limit": 3600 });
keep("solo", ann, await ann.command("minesweeper move", { moves: "o8" }));
keep("daily", ann, await ann.command("minesweeper daily"));
const team = await ann.command("minesweeper coop", { size: "medium" });
keep("coop", bob, await bob.press(team, team.rows[2][2]));
const race = await ann.press(
  await bob.press(await ann.command("minesweeper race", { size: "medium" }), "Join"),
  "Start",
);
keep("race", bob, race);
keep("race board", ann, await privately(ann, race, "My board"));
keep("race lobby", cai, await bob.command("minesweeper race"));

keep("kasino", ann, await playTurn(ann, await ann.command("casino", { level: "hard" })));
const duel = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
const first = duel.text.includes("**Ann**'s turn") ? ann : bob;
keep("kasino duel", bob, duel);
keep("kasino hand", first, await privately(first, duel, "My hand"));
const table = await cai.press(
  await cai.press(keep("kasino menu", cai, await cai.command("casino")), "Play with friends"),
  "Start",
);
keep("kasino table", cai, await privately(cai, table, "My hand"));
keep("kasino challenge", cai, await bob.command("casino", { opponent: cai }));

await sql`pragma page_size = 1024`.execute(app.backend.db);
await sql`vacuum into ${join(folder, "mokki.db")}`.execute(app.backend.db);
const users = Object.fromEntries([ann, bob, cai].map(({ name, id }) => [name, id]));
writeFileSync(join(folder, "messages.json"), `${JSON.stringify({ savedAt, users, messages }, null, 2)}\n`);
await app.stop();
await discord.close();
