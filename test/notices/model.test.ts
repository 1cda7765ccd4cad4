import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../src/games/random.ts";
import { type TestUser, until } from "../support/discord.ts";
import { playTurn } from "../support/kasino.ts";
import { minutes, openShared, playOnPage, publicIn, seconds, startBoth } from "./support.ts";

const seeds = (process.env.MODEL_SEEDS ?? "usual").split(" ");
const stepsInMatch = 8;

const mixes = seeds.flatMap((seed) =>
  ["chat", "page"].flatMap((openedIn) => [true, false].map((mayPost) => ({ seed, openedIn, mayPost }))),
);

/** Some people, each in chat and on a page. */
async function gather(mix: (typeof mixes)[number], people: number) {
  const both = await startBoth({ channelMessages: mix.mayPost });
  const { world, ann, bob, openPage } = both;
  // A message rests between edits by the monotonic clock, which would be nearly all of these tests' time.
  const [realNow, skipped] = [performance.now.bind(performance), { ms: 0 }];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => realNow() + skipped.ms);
  onTestFinished(() => clock.mockRestore());
  async function pass(ms = 0): Promise<void> {
    await both.pass(ms);
    await rest();
  }
  /** Lets the edits on their way arrive, and skips the rest that follows them. */
  async function rest(): Promise<void> {
    await world.app.dispatcher.idle();
    skipped.ms += 2 * seconds;
  }
  const random = seededRandom(`${mix.seed} ${mix.openedIn} ${mix.mayPost}`);
  const users = [ann, bob, world.user({ name: "Cai" }), world.user({ name: "Dan" })].slice(0, people);
  const pages = await Promise.all(users.map(openPage));

  async function restart(): Promise<void> {
    await world.restart();
    for (const [seat, page] of pages.entries()) pages[seat] = await page.reconnect();
  }

  return {
    ...both,
    pass,
    rest,
    random,
    users,
    pages,
    restart,
    /** Lets a moment or a long silence pass, at times with a restart. */
    async idle(): Promise<void> {
      if (random.below(4) === 0) await restart();
      await pass(random.below(3) === 0 ? 20 * minutes : 30 * seconds);
    },
    /** Every message with these words that the channel has ever been sent. */
    sent: (words: string) =>
      new Set(ann.received().flatMap((shown) => (shown.text.includes(words) ? shown.id : []))).size,
    /** The first page has opened a lobby: the channel is shown it once, or its opener knows that it is not. */
    async expectAnnounced(): Promise<string> {
      const { game, id } = pages[0].shown;
      await pass();
      await pages[0].ask("common/open", { game, id });
      const posts = publicIn(ann).filter(({ buttons }) => buttons.some((it) => it.customId.includes(id)));
      expect(posts).toHaveLength(pages[0].shown.unheard ? 0 : 1);
      if (mix.mayPost) expect(posts).toHaveLength(1);
      return id;
    },
  };
}

const tables = mixes.map((mix, at) => ({ ...mix, people: [2, 3, 4, 2][at % 4] }));

// Each turn is played in chat or on the page at random, with restarts and long silences between them.
test.each(tables)(
  "whoever a table or its rematch waits for is mentioned once, or the others know that they are not (%o)",
  async ({ people, ...mix }) => {
    const scene = await gather(mix, people);
    const { world, ann, users, pages, random, pass } = scene;
    const game = "kasino";
    const mentions = () => scene.sent("your turn in Kasino");
    const met = new Set<string>();

    async function playInChat(user: TestUser, id: string): Promise<void> {
      const before = mentions();
      const pressed = await user.forge.press(await user.command("help"), `ks.show:${id}`);
      await pass();
      expect(mentions(), "Nobody is mentioned for their own press").toBe(before);
      await playTurn(user, await until(() => world.discord.latest(pressed)));
    }

    async function playOn(id: string, sentBefore: number): Promise<void> {
      for (let step = 0, sent = sentBefore; step < stepsInMatch; step++) {
        await scene.idle();
        for (const page of pages) await page.ask("common/open", { game, id });
        const { turn } = pages[0].shown.view;
        const isMentioned = mentions() > sent;
        for (const other of pages.filter((_, seat) => seat !== turn))
          expect(other.shown.unheard, `Step ${step}`).toEqual(isMentioned ? null : { seat: turn });
        expect(mentions() - sent, `Step ${step}`).toBeLessThanOrEqual(1);
        if (isMentioned) expect(publicIn(ann, /your turn/).at(-1)?.pings).toEqual([users[turn].id]);
        if (mix.mayPost) expect(publicIn(ann, /your turn/), `Step ${step}`).toHaveLength(1);
        met.add(isMentioned ? "mentioned" : "unheard");

        sent = mentions();
        if (random.below(2) === 0) await playOnPage(pages[turn], id);
        else await playInChat(users[turn], id);
      }
    }

    if (mix.openedIn === "page") await openShared(pages[0], "table");
    else await ann.press(await ann.command("casino", { display: "text" }), "Play with friends");
    await pages[0].ask("common/open", { game });
    const id = await scene.expectAnnounced();
    for (const change of [{ seats: people }, { minutes: 0 }])
      await pages[0].ask("kasino/arrange", { id, change });
    for (const user of users.slice(1)) await user.press(publicIn(user)[0], "Join");
    await playOn(id, 0);

    for (const page of people === 2 ? [pages[0]] : pages) await page.ask("kasino/leave", { id, seen: 0 });
    await scene.idle();
    await pages[0].ask("common/rematch", { game, id });
    const next = await scene.expectAnnounced();
    const sent = mentions();
    for (const page of pages.slice(1)) await page.ask("common/rematch", { game, id });
    await playOn(next, sent);
    if (mix.seed === "usual")
      expect([...met].sort()).toEqual(mix.mayPost ? ["mentioned"] : ["mentioned", "unheard"]);
  },
);

test.each(mixes)(
  "whoever a race or the next one waits for is mentioned once, or its opener knows that they are not (%o)",
  async (mix) => {
    const scene = await gather(mix, 3);
    const { ann, users, pages, random, pass, rest } = scene;
    const game = "minesweeper";
    if (mix.openedIn === "page") await openShared(pages[0], "race");
    else await ann.command("minesweeper race");
    await pages[0].ask("common/open", { game });
    const met = new Set<string>();

    for (let race = 0; race < 3; race++) {
      const id = await scene.expectAnnounced();
      for (const seat of [1, 2]) {
        const lobby = publicIn(ann).find(({ buttons }) => buttons.some((it) => it.customId.includes(id)));
        if (lobby && random.below(2) === 0) await users[seat].press(lobby, "Join");
        else await pages[seat].ask("common/join", { game, id });
        await rest();
      }
      // A restart takes every token away.
      if (race === 1) await scene.restart();
      const sent = scene.sent("the race has begun");
      await pages[0].ask("common/begin", { game, id });
      await pass(30 * seconds);
      const count = scene.sent("the race has begun") - sent;
      for (const seat of [1, 2, null]) {
        await pages[0].ask("common/open", { game, id });
        expect(pages[0].shown.unheard, `Race ${race}`).toEqual(count === 0 && seat ? { seat } : null);
        if (seat) await pages[seat].ask("minesweeper/reveal", { id });
        await rest();
      }
      const pinged = publicIn(ann, /the race has begun/).at(-1)?.pings;
      if (count > 0) expect([count, pinged]).toEqual([1, [users[1].id, users[2].id]]);
      met.add(count > 0 ? "mentioned" : "unheard");
      await pass(11 * minutes);
      await scene.idle();
      await pages[0].ask("common/rematch", { game, id });
    }
    expect([...met].sort()).toEqual(mix.mayPost ? ["mentioned"] : ["mentioned", "unheard"]);
  },
);
