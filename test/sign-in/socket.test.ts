import { expect, test } from "vitest";
import { hideSecrets } from "../../src/common/secrets.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { setPlaysPrivately } from "../../src/services/preferences/profile.ts";
import { eraseData, exportData } from "../../src/services/privacy/index.ts";
import { hashOf, linkMs, sessionMs } from "../../src/services/sign-in/index.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import { play, startSolo } from "../support/live/boards.ts";
import { PageSocket, secretOf, startLive } from "../support/live.ts";
import { winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

const game = "minesweeper";

async function start() {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user({ name: "Ann" });
  const signIn = (pass: object) => new PageSocket(live.url).signIn(pass);
  async function expectNothing(pass: object) {
    const page = new PageSocket(live.url);
    await page.opened();
    page.socket.send(JSON.stringify({ pass, tab: page.tab }));
    page.send("common/settings");
    await page.until(() => page.received.length).catch(() => null);
    expect(page.received).toEqual([]);
    expect(await page.closed).toBe(closeCodes.signedOut);
  }
  const rows = () => world.db.selectFrom("sign_ins").selectAll().execute();
  return {
    world,
    live,
    ann,
    signIn,
    expectNothing,
    rows,
    newLink: async () => secretOf(await live.link(ann)),
  };
}

test("a link works once, even for two who come at once", async () => {
  const { signIn, expectNothing, newLink } = await start();
  const link = await newLink();
  const tries = await Promise.allSettled([signIn({ link }), signIn({ link })]);
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expectNothing({ link });
  await expectNothing({ session: link });
});

test("a used link signs in again only with the retry key that used it, and only while that session lasts", async () => {
  const { ann, signIn, expectNothing, newLink, rows } = await start();
  const pass = { link: await newLink(), retryKey: "a".repeat(36) };
  const [first, second] = await Promise.all([signIn(pass), signIn(pass)]);
  const { session } = first.welcome;
  expect([second.welcome.session, (await signIn(pass)).welcome.session]).toEqual([session, session]);
  expect(await rows()).toHaveLength(1);
  await expectNothing({ link: pass.link });
  await expectNothing({ ...pass, retryKey: "b".repeat(36) });
  await expectNothing({ ...pass, link: "x".repeat(43) });
  await eraseData(await ann.actor());
  await expectNothing(pass);
});

test("a signed-in browser is asked about another's link or a dead one, which spends nothing", async () => {
  const { world, live, ann, signIn, newLink } = await start();
  const current = (await live.socket(ann)).welcome.session;
  async function conflictOver(pass: object) {
    const page = new PageSocket(live.url);
    await expect(page.signIn({ ...pass, current })).rejects.toThrow("Closed");
    return page.received.map((text) => JSON.parse(text));
  }
  const bobs = { link: secretOf(await live.link(world.user({ name: "Bob" }))), retryKey: "b".repeat(36) };
  const asked = (offered: string | null) => [{ type: "conflict", now: world.now(), current: "Ann", offered }];
  expect(await conflictOver(bobs)).toEqual(asked("Bob"));
  expect((await signIn(bobs)).welcome.viewer.name).toBe("Bob");
  // As after a welcome that was lost, and from another browser.
  expect(await conflictOver(bobs)).toEqual(asked("Bob"));
  expect(await conflictOver({ link: bobs.link })).toEqual(asked(null));
  const expired = await newLink();
  world.advance(linkMs);
  expect(await conflictOver({ link: expired })).toEqual(asked(null));

  // Her own link needs no question, and nor does a browser whose session has ended.
  await signIn({ link: await newLink(), current });
  world.advance(sessionMs);
  await signIn({ link: secretOf(await live.link(world.user())), current });
});

test("signing out ends the player's sessions in that browser, and no others", async () => {
  const { world, live, ann, signIn, expectNothing, newLink } = await start();
  const [here, elsewhere] = ["h".repeat(36), "e".repeat(36)];
  const page = await signIn({ link: await newLink(), browser: here });
  const olderTab = await signIn({ link: await newLink(), browser: here });
  const [leaving, ...staying] = [
    await live.socket(ann),
    await live.socket(ann),
    await signIn({ link: await newLink(), browser: elsewhere }),
    await signIn({ link: secretOf(await live.link(world.user())), browser: here }),
  ];
  for (const one of [page, leaving]) await one.ask("common/signOut");
  await live.sweep();
  for (const ended of [page, olderTab, leaving]) {
    expect(await ended.closed).toBe(closeCodes.signedOut);
    await expectNothing({ session: ended.welcome.session });
  }
  for (const other of staying) await other.ask("common/settings");
});

test("a link lasts ten minutes and a session a week, and then their rows go", async () => {
  const { world, signIn, expectNothing, newLink, rows } = await start();
  const [early, late] = [await newLink(), await newLink()];
  world.advance(linkMs - 1);
  const page = await signIn({ link: early });
  world.advance(1);
  await expectNothing({ link: late });
  await world.tidy();
  expect(await rows()).toHaveLength(1);
  world.advance(sessionMs);
  await expect(page.ask("common/settings")).rejects.toThrow(`Closed with ${closeCodes.signedOut}`);
  await expectNothing({ session: page.welcome.session });
  await world.tidy();
  expect(await rows()).toEqual([]);
});

test("a forged pass gets nothing, and nor does anything that is stored", async () => {
  const { live, ann, expectNothing, newLink, rows } = await start();
  const link = await newLink();
  const { session } = (await live.socket(ann)).welcome;
  expect(JSON.stringify(await rows())).not.toMatch(new RegExp(`${link}|${session}`));
  for (const secret of ["", "x".repeat(43), hashOf(link), hashOf(session)]) {
    await expectNothing({ link: secret });
    await expectNothing({ session: secret });
  }
  await expectNothing({ session: link });
  await expectNothing({ link: session });
  await expectNothing({ activity: { code: "any", instanceId: "any" } });
});

test("a link's secret is hidden in a log", async () => {
  const { live, ann } = await start();
  expect(hideSecrets(await live.link(ann))).toBe(`${live.url}#link=[hidden]`);
});

test("only a player's newest twenty links are kept", async () => {
  const { world, newLink, expectNothing, rows } = await start();
  const first = await newLink();
  for (let count = 0; count < 20; count++) {
    world.advance(1);
    await newLink();
  }
  expect(await rows()).toHaveLength(20);
  await expectNothing({ link: first });
});

test("Delete my data ends links and sessions, whether their pages are busy or idle", async () => {
  const { live, ann, expectNothing, newLink, rows } = await start();
  const [link, busy, idle] = [await newLink(), await live.socket(ann), await live.socket(ann)];
  await startSolo(busy);
  const exported = Buffer.from((await exportData(await ann.actor(), 1e6)).data).toString();
  expect(JSON.parse(exported).sign_ins).toHaveLength(3);
  expect(exported).not.toContain(hashOf(link));

  await eraseData(await ann.actor());
  expect(await rows()).toEqual([]);
  await expect(startSolo(busy)).rejects.toThrow(`Closed with ${closeCodes.signedOut}`);
  await live.sweep();
  expect(await idle.closed).toBe(closeCodes.signedOut);
  await expectNothing({ link });
});

test("another's private game gets nothing, and nor does a shared game of another channel", async () => {
  const { world, live, ann } = await start();
  await setPlaysPrivately(await ann.actor(), true);
  const page = await live.socket(ann);
  const ids = [await startSolo(page)];
  for (const mode of ["coop", "race"]) {
    await page.ask("minesweeper/shared", { mode, rules: usualRules });
    ids.push(page.shown.id);
  }
  const versions = () => Promise.all(ids.map(async (id) => (await world.row(id)).version));
  const before = await versions();
  const names = ["open", "join", "leave", "begin", "rematch"].map((name) => `common/${name}`);
  names.push(...["click", "hint", "reveal", "giveUp"].map((name) => `minesweeper/${name}`));
  for (const [where, tried] of [
    [{}, ids.slice(0, 1)],
    [{ channel: "77" }, ids],
  ]) {
    const stranger = await live.socket(world.user(where));
    for (const id of tried) {
      for (const name of names)
        await expect(stranger.ask(name, { game, id, seen: 0, verb: "open", cell: 0 })).rejects.toHaveProperty(
          "refused",
        );
      const replace = { id, seen: 0 };
      await expect(stranger.ask("minesweeper/solo", { rules: usualRules, replace })).rejects.toHaveProperty(
        "refused",
      );
    }
    expect(stranger.shown).toBeUndefined();
  }
  expect(await versions()).toEqual(before);
  await expect(live.link(world.user(), { game, id: ids[0] })).rejects.toThrow("not-seated");
});

test("games that differ only in hidden mines send the same bytes", async () => {
  async function bytesWith(mines: number[]) {
    const { world, live, ann } = await start();
    const page = await live.socket(ann);
    const id = await startSolo(page, { size: { width: 5, height: 5, mines: 4 } });
    await world.rig(id, (state) => {
      state.seed = String(mines);
      state.layout = { mines, start: 0, noGuess: true };
    });
    for (const [verb, cell] of [
      ["open", 0],
      ["flag", 24],
      ["mark", 14],
      ["chord", 0],
      ["open", 24],
    ])
      await play(page, verb, cell);
    await page.ask("minesweeper/hint", { id });
    await page.ask("common/list", { game });
    return page.received.slice(1).join("\n").replaceAll(id, "id");
  }
  expect(await bytesWith([6, 14, 20, 24])).toBe(await bytesWith([6, 4, 17, 22]));
});

test("no Discord id and no note of chat's reaches a page", async () => {
  const { world, live, ann } = await start();
  await winSolo(world, world.user({ name: "Secretive" }));
  const page = await live.socket(ann.in({ dm: true }));
  const board = await winSolo(world, ann.in({ dm: true }));
  await page.ask("common/open", { game, id: (await world.row(board)).id });
  expect((await page.ask("minesweeper/times", { id: page.shown.id })).entries).toHaveLength(2);
  expect(page.received.join()).not.toMatch(/\d{17}|Secretive|corner/);
});
