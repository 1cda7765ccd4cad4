import { expect, test } from "vitest";
import { cardName } from "../../src/games/kasino/cards.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import type { TestUser } from "../support/discord.ts";
import { play } from "../support/live/boards.ts";
import { cellsOf, facesOf, type } from "../support/minesweeper.ts";
import { gameIdOf, startWorld } from "../support/world.ts";
import { start } from "./support.ts";

const game = "minesweeper";
const signedOut = `Closed with ${closeCodes.signedOut}`;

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
  // The board is public, so someone else in its channel gets a link of their own, to watch it.
  const { welcome: his } = await follow(await world.user({ name: "Bob" }).choose(board, "Play live"));
  expect(his).toMatchObject({ viewer: { name: "Bob" }, destination: { game, id: gameIdOf(board) } });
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

test("Sign out everywhere closes a player's pages and Activities, and ends their links, and nobody else's", async () => {
  const { world, ann, follow, launch, enter } = await start();
  const pages = [await follow(await ann.command("play")), await enter(launch(ann))];
  const unused = await ann.command("play");
  const bobs = await follow(await world.user().command("play"));

  const settings = await ann.press(await ann.command("settings"), "Sign out everywhere");
  expect(settings.text).toContain("You are signed out");
  await world.app.sweep();
  for (const page of pages) {
    expect(await page.closed).toBe(closeCodes.signedOut);
    await expect(page.reconnect()).rejects.toThrow();
  }
  await expect(follow(unused)).rejects.toThrow(signedOut);
  await bobs.ask("common/settings");
  await follow(await ann.command("play"));
});

test("a link that is shared from the Activity opens its lobby anywhere on its server, and a false one does not", async () => {
  const { world, launch, enter, ann } = await start();
  const hers = await enter(launch(ann));
  await hers.ask("kasino/table", { variant: "standard", inPairs: false });
  const lobby = { game: "kasino", id: hers.shown.id };
  const link = await hers.ask("common/lobbyLink", lobby);
  expect(await hers.ask("common/lobbyLink", lobby)).toBe(link);
  await expect((await enter(launch(world.user()))).ask("common/lobbyLink", lobby)).rejects.toThrow(
    "not-joined",
  );

  for (const place of [{ dm: true }, { guild: "900" }]) {
    const outsider = await enter(launch(world.user(place)), link);
    for (const name of ["common/open", "common/join"])
      await expect(outsider.ask(name, lobby)).rejects.toThrow("link-elsewhere");
  }

  const follow = (customId: string) => enter(launch(world.user({ channel: "77" })), customId);
  expect((await follow("nonsense")).welcome.destination).toEqual({ game: null, id: null });
  const forger = await follow(`kasino.${lobby.id}.${"x".repeat(16)}`);
  for (const name of ["common/open", "common/join"])
    await expect(forger.ask(name, lobby)).rejects.toThrow("gone");
  const his = await follow(link);
  expect(his.welcome.destination).toEqual(lobby);
  await his.ask("common/open", lobby);
  await his.ask("common/join", lobby);
  await hers.until(({ shown }) => shown.players.length === 2);
  await hers.ask("common/begin", lobby);
  await expect((await follow(link)).ask("common/open", lobby)).rejects.toThrow("lobby-begun");
});

test("a shared link with no key leads to its game, and opens it to nobody new", async () => {
  const { world, launch, enter, ann } = await start();
  const hers = await enter(launch(ann));
  await hers.ask("kasino/table", { variant: "standard", inPairs: false });
  const lobby = { game: "kasino", id: hers.shown.id };
  const his = await enter(launch(world.user({ dm: true })), `kasino.${lobby.id}`);
  expect(his.welcome.destination).toEqual(lobby);
  await expect(his.ask("common/open", lobby)).rejects.toThrow("gone");
});

test("an open Activity hears of its own player's Open in Discord, in its own channel", async () => {
  const { world, launch, enter, ann } = await start();
  const pages = [ann, ann.in({ channel: "77" }), world.user()].map((user) => launch(user));
  const [here, ...others] = await Promise.all(pages.map((page) => enter(page)));
  await ann.press(await ann.command("play", { game: "casino" }), "Open in Discord");
  await world.app.sweep();
  await world.app.sweep();
  // An answer comes after whatever was pushed before it.
  await Promise.all([here, ...others].map((page) => page.ask("common/settings")));
  expect(here.launches).toMatchObject([{ game: "kasino" }]);
  expect(others.flatMap((page) => page.launches)).toEqual([]);
  const back = await here.reconnect();
  await world.app.sweep();
  expect(await back.until((page) => page.launches[0])).toEqual(here.launches[0]);
  expect((await enter(launch(ann))).welcome.destination.game).toBe("kasino");
});

test("the stand-in refuses the invitations and links that Discord would", async () => {
  const { world, launch, enter, ann } = await start();
  async function errorOf(user: TestUser, cmd: string, args?: object, signsIn = true) {
    const { frame, ...pass } = launch(user);
    const send = (name: string, given?: object) =>
      frame.receive([1, { cmd: name, nonce: "2", args: given }])[1];
    if (signsIn) send("AUTHENTICATE", { access_token: (await enter(pass)).welcome.accessToken });
    return send(cmd, args).data?.code;
  }
  expect(await errorOf(ann, "OPEN_INVITE_DIALOG")).toBeUndefined();
  expect(await errorOf(ann, "OPEN_INVITE_DIALOG", undefined, false)).toBe(4006);
  expect(await errorOf(ann.in({ dm: true }), "OPEN_INVITE_DIALOG")).toBe(4005);
  expect(await errorOf(ann.in({ noInvites: true }), "OPEN_INVITE_DIALOG")).toBe(4006);
  expect(await errorOf(ann, "SHARE_LINK", { message: "Hi", custom_id: "x".repeat(65) })).toBe(4000);
  expect(world.discord.violations.splice(0)).toHaveLength(4);
});
