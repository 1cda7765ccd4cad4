import { expect, onTestFinished, test } from "vitest";
import { cardName } from "../../src/games/kasino/cards.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { ActivityFrame } from "../../src/playground/discord/activity-frame.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import { listen } from "../../src/web/server/listener.ts";
import { findButton, type TestUser } from "../support/discord.ts";
import { play } from "../support/live/boards.ts";
import { PageSocket, secretOf } from "../support/live.ts";
import { cellsOf, facesOf, type } from "../support/minesweeper.ts";
import { gameIdOf, startWorld } from "../support/world.ts";

const game = "minesweeper";
const signedOut = `Closed with ${closeCodes.signedOut}`;

async function start(clientSecret: string | null = "right") {
  const listener = await listen("127.0.0.1", 0);
  onTestFinished(listener.close);
  const url = `http://127.0.0.1:${listener.port}/mokki/`;
  const live = { url, clientSecret, serve: listener.serve };
  const world = await startWorld({ live, activities: true, clientSecret: "right" });
  const { standIn, bot } = world.discord;

  /** What the SDK does in Discord's frame. */
  function launch(user: TestUser) {
    const frame = new ActivityFrame(standIn, { user, place: user.place, locale: "fi" });
    frame.receive([
      0,
      { v: 1, client_id: bot.id, frame_id: new URLSearchParams(frame.query).get("frame_id") },
    ]);
    const args = { client_id: bot.id, response_type: "code", scope: ["identify"] };
    const { code } = frame.receive([1, { cmd: "AUTHORIZE", nonce: "1", args }])[1].data;
    return { frame, code, instanceId: frame.instanceId };
  }

  return {
    world,
    url,
    launch,
    ann: world.user({ name: "Ann" }),
    follow: (answer) =>
      new PageSocket(url).signIn({ link: secretOf(findButton(answer, "Open in browser").url) }),
    enter: ({ code, instanceId }) =>
      new PageSocket(url, undefined, 0, `https://${bot.id}.discordsays.com`).signIn({
        activity: { code, instanceId },
      }),
  };
}

test("without PUBLIC_URL, /play says how to turn it on, and a board offers nothing", async () => {
  const ann = (await startWorld()).user();
  expect(await ann.command("play")).toMatchObject({
    private: true,
    buttons: [],
    text: expect.stringContaining("PUBLIC_URL"),
  });
  expect(JSON.stringify((await ann.command("minesweeper start")).selects)).not.toContain("Play live");
});

test("/play passes over a race that goes on without its player", async () => {
  const { world, ann, follow } = await start(null);
  await ann.command("casino", { level: "easy" });
  world.advance(1000);
  const race = await ann.press(
    await world.user().press(await ann.command("minesweeper race"), "Join"),
    "Start",
  );
  await ann.press(race, "My board");
  await type(ann, (await cellsOf(world, race)).mines[0], "race");
  expect((await follow(await ann.command("play"))).welcome.destination.game).toBe("kasino");
});

test("/play and Play live answer privately, with a link to the game in progress", async () => {
  const { world, url, ann, follow } = await start(null);
  expect((await follow(await ann.command("play"))).welcome.destination).toEqual({ game: null, id: null });
  const board = await ann.command("minesweeper start", { size: "large" });
  expect((await follow(await ann.command("play"))).welcome.destination).toEqual({ game, id: null });

  const offer = await ann.choose(board, "Play live");
  expect(offer).toMatchObject({ private: true, buttons: [{ url: expect.stringContaining(`${url}#link=`) }] });
  const { welcome } = await follow(offer);
  expect(welcome).toMatchObject({ viewer: { name: "Ann" }, destination: { game, id: gameIdOf(board) } });
  expect((await world.user().choose(board, "Play live")).buttons).toEqual([]);
});

test("a chat message keeps up with live moves, in a few edits", async () => {
  const { world, ann, follow } = await start();
  const board = await ann.command("minesweeper start", { display: "text" });
  const page = await follow(await ann.command("play"));
  await page.ask("common/open", { game });
  const began = performance.now();
  await play(page, "mark", 0);
  await world.discord.changed(board, (latest) => facesOf(latest).startsWith("?"));
  for (let cell = 1; cell < 27; cell++) await play(page, "mark", cell);
  await world.discord.changed(board, (latest) => facesOf(latest).startsWith("?????????/".repeat(3)));
  const edits = world.discord.requests.filter(({ method }) => method === "PATCH");
  expect(edits.length).toBeLessThanOrEqual(1 + (performance.now() - began) / 1500);
});

test("Play live on a Kasino table leads to that seat, and the table's message keeps up", async () => {
  const { world, ann, follow } = await start();
  const bob = world.user({ name: "Bob" });
  const solo = await ann.command("casino", { level: "easy" });
  const match = { game: "kasino", id: gameIdOf(solo) };
  expect((await follow(await ann.choose(solo, "Play live"))).welcome.destination).toEqual(match);
  const { welcome } = await follow(await ann.command("play", { game: "casino" }));
  expect(welcome.destination).toEqual({ ...match, id: null });

  const table = await bob.press(await ann.command("casino", { opponent: bob, display: "text" }), "Join");
  const leader = [ann, bob][(await world.state(table)).match.round.leader];
  const page = await follow(await leader.press(table, "Play live"));
  await page.ask("common/open", page.welcome.destination);
  const { id, version: seen, view } = page.shown;
  await page.ask("kasino/play", { id, seen, play: view.hand[0], take: [] });
  await world.discord.changed(table, ({ text }) => text.includes(`laid **${cardName(view.hand[0])}**`));
});

test("the button beside the link opens the Activity at that game", async () => {
  const { world, url, ann, launch, enter } = await start();
  const board = await ann.command("minesweeper start");
  expect((await ann.press(await ann.choose(board, "Play live"), "Open in Discord")).kind).toBe("activity");
  const { welcome } = await enter(launch(ann));
  expect(welcome).toMatchObject({
    viewer: { name: "Ann", language: "fi" },
    destination: { id: gameIdOf(board) },
  });
  expect(world.discord.standIn.activities.ownerOf(welcome.accessToken).user.id).toBe(ann.id);
  expect((await enter(launch(ann))).welcome.destination).toEqual({ game: null, id: null });
  const policy = (await fetch(url)).headers.get("content-security-policy");
  expect(policy).toContain("frame-ancestors 'self' https://discord.com ");
});

test("people in one instance find each other's games, and those in another do not", async () => {
  const { world, ann, launch, enter } = await start();
  const pages = [];
  for (const user of [ann, world.user(), world.user({ channel: "77" })])
    pages.push(await enter(launch(user)));
  await pages[0].ask("minesweeper/shared", { mode: "race", rules: usualRules });
  const [here, elsewhere] = await Promise.all(
    pages.slice(1).map((page) => page.ask("common/list", { game })),
  );
  expect(elsewhere.joinable).toEqual([]);
  await pages[1].ask("common/join", here.joinable[0]);
  await pages[0].until(({ shown }) => shown.players.length === 2);
});

test("a false code, a used one, a false instance and another's instance each get nothing", async () => {
  const { world, ann, launch, enter } = await start();
  const used = launch(ann);
  await enter(used);
  const theirs = launch(world.user({ channel: "77" })).instanceId;
  const ended = launch(ann.in({ channel: "88" }));
  ended.frame.close();
  const passes = [
    used,
    ended,
    { ...used, code: "false" },
    { ...launch(ann), instanceId: "i-1-gc-1-1" },
    { ...launch(ann), instanceId: theirs },
  ];
  for (const pass of passes) await expect(enter(pass)).rejects.toThrow(signedOut);
});

test("a wrong client secret is named in the log, and not repeated there", async () => {
  const { world, ann, launch, enter } = await start("s3cret");
  await expect(enter(launch(ann))).rejects.toThrow(`Closed with ${closeCodes.tryAgain}`);
  expect(world.discord.violations.splice(0)).toMatchObject([{ reason: "invalid_client" }]);
  const [logged] = world.errors.splice(0);
  expect(logged).toContain("Check DISCORD_CLIENT_SECRET");
  expect(logged).not.toContain("s3cret");
});
