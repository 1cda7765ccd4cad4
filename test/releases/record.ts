import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { startApp } from "../../src/app.ts";
import { joinAsGuest } from "../../src/services/guests/joining.ts";
import { tradeLink } from "../../src/services/sign-in/index.ts";
import { savedRow } from "../support/database.ts";
import { type Shown, serverOnShard, startDiscord, until } from "../support/discord.ts";
import { handOf, playTurn } from "../support/kasino.ts";
import { secretOf } from "../support/live/links.ts";
import { provenBatch, type } from "../support/minesweeper.ts";
import { gameIdOf } from "../support/open-world.ts";
import { playersRole, tourDailyPost, tourKasinoCoach, tourMinesweeperCoach } from "../support/tour.ts";
import { Winner } from "../support/winner.ts";

// Records a new release's fixture: npm run build && npx tsx test/releases/record.ts test/releases/format-N
// It refuses a folder that exists, as a released fixture is never made again.

const [folder] = process.argv.slice(2);
mkdirSync(folder);
const savedAt = Date.UTC(2026, 11, 25, 12);
let time = savedAt - 3_600_000;
const discord = await startDiscord({
  now: () => time,
  answerWithinMs: 30_000,
  // A slow press that answers with a follow-up is waited out for this long.
  editWithinMs: 5000,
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
const [fay, gus, hal, ida, jon, kim] = ["Fay", "Gus", "Hal", "Ida", "Jon", "Kim"].map((name) =>
  discord.user({ name }),
);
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

// Hal will have been away for an hour when it is taken up.
const forgotten = await hal.command("casino", { opponent: ida });
await app.dispatcher.idle();
time = savedAt - 60_000;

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

keep("away table", ida, await ida.press(forgotten, "Join"));
const waiting = await kim.choose(
  await kim.press(await kim.command("casino"), "Play with friends"),
  "3 players",
);
keep("waiting table", kim, waiting);
const offer = await kim.press(waiting, "Invite a guest");
const guest = {
  link: new URL(offer.buttons.find(({ url }) => url).url).hash.replace("#guest=", ""),
  key: randomUUID(),
};
await joinAsGuest(app.backend, { ...guest, locale: "en" }, "Mummo");
keep("guest link", kim, await discord.changed(offer, ({ selects }) => selects.length > 0));

// Its first turn's mention is due in 30 s.
const slow = await jon.choose(await jon.command("casino", { opponent: fay }), "10 minutes for a turn");
keep("slow duel", fay, await fay.press(slow, "Join"));

const lobby = await gus.press(await fay.command("event", { rounds: 2, size: "medium" }), "Join");
const round = keep("minesweeper event", fay, await fay.press(lobby, "Start"));
keep("event panel", fay, await fay.press(round, "More"));
let board = await fay.press(round, "Play");
const fingerprinted = gameIdOf(board);
for (;;) {
  const { moves, wins } = provenBatch(JSON.parse(`${(await savedRow(app.backend.db, fingerprinted)).state}`));
  if (wins) break;
  board = await type(fay, moves, "event");
}
keep("event board", fay, board);

// A channel has one event at a time.
const places = { kasinoEvent: "1300000000000000003", strictServer: serverOnShard(1) };
const [lea, max] = ["Lea", "Max"].map((name) => discord.user({ name, channel: places.kasinoEvent }));
const evening = await lea.press(
  await max.press(await lea.command("event", { game: "casino", rounds: 1 }), "Join"),
  "Start",
);
keep("kasino event", lea, evening);
const hands = [await lea.press(evening, "Play"), await max.press(evening, "Play")];
const mover = hands.findIndex((hand) => !handOf(hand)[0].disabled);
keep("event hand", [lea, max][mover], await playTurn([lea, max][mover], hands[mover]));

await dee.press(await dee.command("admin"), "Stop announcing records");
const admin = dee.in({ guild: places.strictServer });
for (const label of [
  "Make private by default",
  "Keep events to moderators",
  "Turn nicknames off",
  "Switch guests off",
])
  await admin.press(await admin.command("admin"), label);
keep("switches", dee, await admin.command("admin"));

const session = await tradeLink(app.backend, secretOf((await dee.command("play")).buttons[0].url));
await app.dispatcher.idle();
// Finished games are stored packed.
await app.backend.upkeep.run();

await sql`pragma page_size = 1024`.execute(app.backend.db);
await sql`vacuum into ${join(folder, "mokki.db")}`.execute(app.backend.db);
const users = Object.fromEntries(
  [ann, bob, cai, dee, eve, fay, gus, hal, ida, jon, kim, lea, max].map(({ name, id }) => [name, id]),
);
writeFileSync(
  join(folder, "messages.json"),
  `${JSON.stringify({ savedAt, users, session, guest, places, fingerprinted, messages }, null, 2)}\n`,
);
await app.stop();
await discord.close();
