import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { startApp } from "../../src/app.ts";
import { tradeLink } from "../../src/services/sign-ins.ts";
import { type Shown, startDiscord, until } from "../support/discord.ts";
import { playTurn } from "../support/kasino.ts";
import { secretOf } from "../support/live/links.ts";
import { playersRole, tourDailyPost, tourKasinoCoach, tourMinesweeperCoach } from "../support/tour.ts";
import { Winner } from "../support/winner.ts";

// Records a new release's fixture: npx tsx test/releases/record.ts test/releases/format-N
// It refuses a folder that exists, as a released fixture is never made again.

const [folder] = process.argv.slice(2);
mkdirSync(folder);
const savedAt = Date.UTC(2026, 11, 25, 12);
let time = savedAt - 60_000;
const discord = await startDiscord({
  now: () => time,
  answerWithinMs: 30_000,
  editWithinMs: 30_000,
  channelMessages: true,
});
const app = await startApp({
  token: discord.token,
  apiUrl: discord.apiUrl,
  shards: null,
  guildId: null,
  databaseUrl: ":memory:",
  logger: pino({ level: "error" }),
  now: () => time,
  live: { url: "https://mokki.example/", serve: () => {} },
});
const [ann, bob, cai, eve] = ["Ann", "Bob", "Cai", "Eve"].map((name) => discord.user({ name }));
const dee = discord.user({ name: "Dee", permissions: "ManageGuild" });
const messages: { name: string; user: string; controls: { id: string; value?: string }[] }[] = [];

function controlsOf({ buttons, selects }: Shown) {
  const picks = { role: playersRole(discord), user: ann.id };
  return [
    ...buttons
      .filter(({ disabled, customId }) => !disabled && customId)
      .map(({ customId }) => ({ id: customId })),
    ...selects.map(({ customId, kind, options }) => ({
      id: customId,
      value: picks[kind] ?? options[0].value,
    })),
  ];
}

function keep(name: string, user: typeof ann, message: Shown): Shown {
  messages.push({ name, user: user.name, controls: controlsOf(message) });
  return message;
}

/** Keeps one of each control that the user has been shown and that no kept message has. */
function keepTheRest(name: string, user: typeof ann): void {
  const nameOf = ({ id }: { id: string }) => id.split(":")[0];
  const kept = new Set(messages.flatMap(({ controls }) => controls.map(nameOf)));
  const rest = user
    .received()
    .flatMap(controlsOf)
    .filter((control) => !kept.has(nameOf(control)));
  const controls = [...new Map(rest.map((control) => [nameOf(control), control])).values()];
  messages.push({ name, user: user.name, controls });
}

async function privately(user: typeof ann, message: Shown, label: string): Promise<Shown> {
  const pressed = await user.press(message, label);
  return until(() => discord.followUps(pressed)[0]);
}

const winner = new Winner(
  ann.id,
  app.backend.db,
  async (name, options) => (await ann.command(name, options)).text,
);
const finish = await winner.prepare();
time = savedAt;
await finish();
keep("result", ann, ann.received().at(-1));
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

await tourMinesweeperCoach(dee, eve);
await tourKasinoCoach(dee);
keep("laisto", dee, await playTurn(dee, await dee.command("casino", { level: "normal", variant: "laisto" })));
const pairs = await eve.choose(
  await eve.press(await eve.command("casino"), "Play with friends"),
  "4 players in pairs",
);
keep("pairs", eve, await privately(eve, await eve.press(pairs, "Start"), "My hand"));
await tourDailyPost(discord, dee);
const rows = await dee.press(await dee.command("leaderboard"), "Moderate");
await dee.choose(rows, rows.selects[0].options[0].value);
await dee.command("stats");
keepTheRest("coach and admin", dee);
const session = await tradeLink(app.backend, secretOf((await dee.command("play")).buttons[0].url));
// Finished games are stored packed.
await app.backend.upkeep.run();

await sql`pragma page_size = 1024`.execute(app.backend.db);
await sql`vacuum into ${join(folder, "mokki.db")}`.execute(app.backend.db);
const users = Object.fromEntries([ann, bob, cai, dee, eve].map(({ name, id }) => [name, id]));
writeFileSync(
  join(folder, "messages.json"),
  `${JSON.stringify({ savedAt, users, session, messages }, null, 2)}\n`,
);
await app.stop();
await discord.close();
