import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { Calendar } from "../src/games/calendar.ts";
import { presets } from "../src/games/minesweeper/sizes.ts";
import { flatten } from "../src/playground/discord/rules/components.ts";
import { samplePictures } from "../src/registry.ts";
import { loadResvg } from "../src/render/paint/sprites.ts";
import { warmUpPictures } from "../src/render/warm-up.ts";
import { closeAfter, openDatabase } from "../src/storage/database.ts";
import { listen } from "../src/web/server/listener.ts";
import { type TestUser, until } from "../test/support/discord.ts";
import { startSolo } from "../test/support/live/boards.ts";
import { secretOf } from "../test/support/live/links.ts";
import { PageSocket } from "../test/support/live/socket.ts";
import { gameIdOf, noon, openWorld, type World } from "../test/support/open-world.ts";
import { target } from "./figures.ts";
import { runParts } from "./load.ts";
import { timeCommands, timeControls, timeRareControls } from "./requests/chat.ts";
import { Holds } from "./requests/holds.ts";
import { days, fillLargeServer, memberId, players } from "./requests/large-server.ts";
import { type Inputs, timePages, timeTabs } from "./requests/pages.ts";
import { acceptLate } from "./requests/rare-controls.ts";
import { sized } from "./size.ts";

interface Scene {
  readonly world: World;
  readonly holds: Holds;
  readonly bystander: PageSocket;
  /** One of the server's players, who may also manage it. */
  member(place: number): TestUser;
  pageOf(user: TestUser): Promise<PageSocket>;
}

/** `npm run bench -- requests [part…]` */
export async function run(chosen: readonly string[]): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "mokki-bench-"));
  const [filled, calendar] = [join(folder, "filled.db"), new Calendar()];
  const onCopy = (measure: (scene: Scene) => Promise<boolean[]>) => async (): Promise<boolean[]> => {
    if (!existsSync(filled))
      await closeAfter(await openDatabase(filled), (db) =>
        fillLargeServer(db, calendar, calendar.dayOf(noon)),
      );
    const path = join(mkdtempSync(join(folder, "part-")), "mokki.db");
    copyFileSync(filled, path);
    // Or the bot's first checkpoint would wait for the whole copy to reach the disk.
    const copy = await open(path, "r+");
    await copy.sync().finally(() => copy.close());
    return inScene(path, measure);
  };
  const parts = {
    crowds: onCopy(crowds),
    commands: onCopy(commands),
    controls: onCopy(controls),
    rare: onCopy(rareControls),
    pages: onCopy(pages),
  };
  const setting = `One server of ${players} players with ${days} days of dailies, while another player clicks on a page`;
  // As in `mokki start`, before any worker thread has begun.
  const began = performance.now();
  loadResvg();
  console.log(`Loading resvg holds the event loop for ${(performance.now() - began).toFixed(0)} ms, once`);
  return runParts(parts, chosen, setting).finally(() => rmSync(folder, { recursive: true }));
}

/** The bot, the stand-in and the players share one event loop, so the waits include the others' work too. */
async function inScene(
  databaseUrl: string,
  measure: (scene: Scene) => Promise<boolean[]>,
): Promise<boolean[]> {
  const listener = await listen("127.0.0.1", 0);
  const url = `http://127.0.0.1:${listener.port}/`;
  const live = { url, clientSecret: "secret", serve: listener.serve };
  const discord = { activities: true, channelMessages: true, answerWithinMs: 3000, editWithinMs: 2000 };
  const world = await openWorld({ databaseUrl, live, sweepsByItself: true, ...discord });
  async function pageOf(user: TestUser): Promise<PageSocket> {
    const parts = flatten((await user.command("play", { game: "casino" })).raw?.components ?? []);
    const [link = ""] = parts.flatMap((part) => ("url" in part && part.url) || []);
    return new PageSocket(url).signIn({ link: secretOf(link) });
  }
  try {
    // Tests turn this off.
    await sql`pragma synchronous = full`.execute(world.db);
    const bystander = await pageOf(world.user({ guild: "77" }));
    await startSolo(bystander, { size: presets.medium });
    const holds = new Holds(bystander);
    const member = (place: number): TestUser =>
      world.user({ id: memberId(place), name: `Member ${place}`, permissions: "ManageGuild" });
    await holds.measure("Nothing, for comparison", () => sleep(sized(2000, 10)));
    // As `mokki start` does at its first request, which here was the bystander's.
    const isWarm = await holds.measure("Warming up the pictures", () => warmUpPictures(samplePictures));
    const met = [isWarm, ...(await measure({ world, holds, bystander, member, pageOf }))];
    const faults = [...world.errors, ...world.discord.violations.map(({ reason }) => reason)];
    if (faults.length > 0) throw new Error(faults.join("\n"));
    return met;
  } finally {
    await world.close();
    await listener.close();
  }
}

/** The longest jobs, each before anything has been cached for it. */
async function crowds({ world, holds, member }: Scene): Promise<boolean[]> {
  const [admin, ten] = [member(0), Array.from({ length: 10 }, (_, place) => member(place + 1))];
  const { requests } = world.discord;
  let [firstMs, answered] = [0, 0];
  const league = (period: string) => async (): Promise<void> => {
    const [began, before] = [performance.now(), requests.length];
    const answers = Promise.all(
      ten.map((user) => user.command("leaderboard", { ranking: "league", period })),
    );
    await until(
      () => requests.slice(before).filter(({ path }) => path.includes("/callback")).length >= ten.length,
    );
    firstMs = Math.max(firstMs, performance.now() - began);
    answered += (await answers).filter(({ text }) => text.includes("Member")).length;
  };
  const met = [
    await holds.measure("Ten at once for last week's league", league("last-week")),
    await holds.measure("Ten at once for the league's champions", league("all")),
    await holds.measure("The same again", league("all")),
    target(
      `${answered} of 30 got their list, and each was answered or deferred in ${firstMs.toFixed(0)} ms (at most 3000)`,
      answered === 30 && firstMs <= 3000,
    ),
  ];
  await admin.press(await admin.command("admin"), "Post here");
  await world.db
    .updateTable("daily_posts")
    .set((row) => ({ done_day: row("done_day", "-", 1), posted_day: row("posted_day", "-", 7) }))
    .execute();
  const posts = (): number => requests.filter(({ path }) => /^.*\/channels\/\d+\/messages/.test(path)).length;
  const before = posts();
  met.push(
    await holds.measure("The daily post", () =>
      world.app.poster.run().then(() => until(() => posts() > before)),
    ),
  );
  const question = await admin.press(await admin.command("admin"), /^Reset/);
  met.push(
    await holds.measure("A reset of the server", async () => {
      await admin.press(question, "Yes, reset");
      await world.app.dispatcher.idle();
    }),
  );
  return met;
}

async function commands({ holds, member }: Scene): Promise<boolean[]> {
  return [await timeCommands(holds, member(0), member(1))];
}

async function controls({ world, holds, member }: Scene): Promise<boolean[]> {
  return [await timeControls(holds, world, [member(0), member(1)])];
}

async function rareControls({ world, holds, member }: Scene): Promise<boolean[]> {
  return [await timeRareControls(holds, world, member)];
}

async function pages({ world, holds, bystander, member, pageOf }: Scene): Promise<boolean[]> {
  const [ann, inputs] = [member(0), new Map() as Inputs];
  const openEvent = async (): Promise<string> => gameIdOf(await ann.command("event"));
  const acceptLateMatch = async (): Promise<string> =>
    gameIdOf(await acceptLate(world, member(2), member(1)));
  const cast = { ann: await pageOf(ann), bob: await pageOf(member(1)), openEvent, acceptLateMatch };
  return [await timePages(holds, cast, inputs), await timeTabs(bystander, () => pageOf(ann), inputs)];
}
