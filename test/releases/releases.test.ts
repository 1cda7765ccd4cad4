import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { breakMs } from "../../src/games/events/game.ts";
import { copyCheck } from "../../src/games/minesweeper/audit/copies.ts";
import { sentences } from "../../src/i18n/index.ts";
import { hashOf, signedIn } from "../../src/services/sign-in/index.ts";
import { findOriginal } from "../../src/storage/moderation/fingerprints.ts";
import { savedRow } from "../support/database.ts";
import { type Shown, type TestUser, until } from "../support/discord.ts";
import { startBotWithPages, visit } from "../support/guests.ts";
import { handOf, has, playToEnd, playTurn } from "../support/kasino.ts";
import { flagAll } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { startWorld, type World } from "../support/world.ts";

// Each folder holds what one release saved, and the controls that its messages showed.

interface Recording {
  savedAt: number;
  users: Record<string, string>;
  /** Dee's on the live board. From format 2. */
  session?: string;
  /** Mummo's pass to Kim's table. This and the next two are from format 3. */
  guest?: { link: string; key: string };
  places?: { kasinoEvent: string; strictServer: string };
  /** The id of Fay's board in the event. */
  fingerprinted?: string;
  messages: { name: string; user: string; controls: { id: string; value?: string }[] }[];
}

function copyOf(file: string): string {
  const scratch = mkdtempSync(join(tmpdir(), "mokki-release-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  copyFileSync(file, join(scratch, "mokki.db"));
  return join(scratch, "mokki.db");
}

async function pass(world: World, ms = 0): Promise<void> {
  await world.jump(ms);
  await world.app.sweep();
  await world.app.dispatcher.idle();
}

describe.each(readdirSync(import.meta.dirname).filter((name) => name.startsWith("format-")))(
  "%s",
  (release) => {
    const folder = join(import.meta.dirname, release);
    const { savedAt, users, session, guest, places, fingerprinted, messages }: Recording = JSON.parse(
      readFileSync(join(folder, "messages.json"), "utf8"),
    );

    async function open() {
      const saved = { databaseUrl: copyOf(join(folder, "mokki.db")), startAt: savedAt };
      const world = await (guest
        ? startBotWithPages({ ...saved, channelMessages: true })
        : startWorld(saved));
      const as = (name: string) => world.user({ name, id: users[name], permissions: "ManageGuild" });
      return { world, as };
    }

    test.each(messages)(
      "every control of the $name message is still understood",
      async ({ user, controls }) => {
        const { as } = await open();
        const player = as(user);
        const message = await player.command("help");
        const { problems } = sentences.en.common;
        for (const { id, value } of controls) {
          const { text } = await (value
            ? player.forge.choose(message, id, [value])
            : player.forge.press(message, id));
          for (const problem of [
            problems["not-understood"],
            problems.gone,
            problems.damaged,
            problems.unexpected,
          ])
            expect(text, id).not.toContain(problem);
        }
      },
    );

    test("its results and settings are there", async () => {
      const { as } = await open();
      expect((await as("Bob").command("leaderboard")).text).toContain("🥇 Annikki");
      expect((await as("Ann").command("settings")).selects[0].picked).toEqual(["classic"]);
    });

    test("its finished game is in the history, with a result, a replay, a review and a retry", async () => {
      const { as } = await open();
      const ann = as("Ann");
      const list = await ann.command("history");
      const result = await ann.press(list, "Result");
      expect(result.text).toContain("Victory");
      expect((await ann.press(list, "Replay")).pictures[0].bytes.toString("latin1", 0, 3)).toBe("GIF");
      expect((await ann.press(list, "Review")).text).toContain("Efficiency");
      expect((await ann.press(result, "Practice")).text).toContain("Practice");
    });

    test.each(["solo", "daily", "coop", "race"])("its %s game plays on to a win", async (game) => {
      const { world, as } = await open();
      const ann = as("Ann");
      expect(
        (await flagAll(world, ann, await ann.command("minesweeper resume", { game }), game)).text,
      ).toContain(game === "race" ? "Cleared" : "Victory");
    });

    test.each([
      ["Ann", null],
      ["Cai", "Back to your table"],
    ])("%s's Kasino match plays on to its end", async (name, way) => {
      const { as } = await open();
      const user = as(name);
      const shown = await user.command("casino");
      expect((await playToEnd(user, way ? await user.press(shown, way) : shown)).length).toBeGreaterThan(8);
    });

    test.runIf(session)(
      "its packed match, puzzle rating, daily post and live session are there",
      async () => {
        const { world, as } = await open();
        const dee = as("Dee");
        const review = await dee.press(await dee.command("history", { game: "casino" }), "Review");
        expect((await dee.press(review, "Try it again")).text).toContain("Round 1");
        expect((await dee.command("leaderboard", { ranking: "puzzles" })).text).toContain("🥇 Dee");
        expect((await dee.command("admin")).text).toContain(
          `every day at <t:${Date.UTC(2026, 11, 26) / 1000}:t>`,
        );
        expect(await signedIn(world.app.backend, hashOf(`${session}`))).toMatchObject({ userId: users.Dee });
      },
    );

    test("the Kasino moves that it saved are reviewed", async () => {
      const ann = (await open()).as("Ann");
      const asked = await ann.choose(await ann.command("casino", { display: "text" }), "Give up");
      const result = await ann.press(asked, "Yes, give up");
      expect((await ann.press(result, "Review")).text).toMatch(/Round 1: [▁-█]+ \d+%/);
    });

    if (!guest || !places || !fingerprinted) return;

    /** Presses the saved control whose id matches, as on the message that showed it. */
    async function pressSaved(user: TestUser, name: string, id: RegExp) {
      const control = messages
        .find((message) => message.name === name)
        ?.controls.find((it) => id.test(it.id));
      return user.forge.press(await user.command("help"), `${control?.id}`);
    }

    test.each([
      ["Dee", "practice"],
      ["Eve", "challenge"],
    ])("%s's %s game plays on to a win", async (name, game) => {
      const { world, as } = await open();
      const user = as(name);
      const board = await user.command("minesweeper resume", { game });
      expect((await flagAll(world, user, board, game)).text).toContain("Victory");
    });

    test("its Minesweeper event plays on from mid-round to a winner", async () => {
      const { world, as } = await open();
      const [fay, gus] = [as("Fay"), as("Gus")];
      const begun = await fay.command("minesweeper resume", { game: "event" });
      expect((await flagAll(world, fay, begun, "event")).text).toContain("Victory");
      const shown = await gus.command("event");
      const win = async (player: TestUser) => {
        const board = await player.press(await player.command("event"), "Play");
        world.advance(1000);
        await flagAll(world, player, board, "event");
      };
      expect(shown.text).toMatch(/Round 1/);
      await win(gus);
      await world.app.sweep();
      world.advance(breakMs);
      await world.app.sweep();
      expect((await fay.command("event")).text).toContain("Round 2");
      for (const player of [fay, gus]) await win(player);
      await world.app.sweep();
      expect((await fay.command("leaderboard")).text).toContain("Latest event champion: **Fay**");
    });

    test("its Kasino event plays on from mid-round to a winner", async () => {
      const { world, as } = await open();
      const players = ["Lea", "Max"].map((name) => as(name).in({ channel: places.kasinoEvent }));
      const rounds = [await players[0].command("event"), await players[1].command("event")];
      expect(rounds[0].text).toMatch(/Kasino event.*Round 1/s);
      const mayMove = (hand: Shown) =>
        has(hand, "Next round") || handOf(hand).some(({ disabled }) => !disabled);
      for (let turn = 0; ; turn++) {
        const player = players[turn % 2];
        const hand = await player.press(rounds[turn % 2], "Play");
        const after = mayMove(hand) ? await playTurn(player, hand) : hand;
        if (has(after, "Play again")) break;
      }
      await pass(world);
      const stats = await Promise.all(players.map((player) => player.command("stats")));
      expect(stats.map(({ text }) => text.match(/1 event · .*/)?.[0]).toSorted()).toEqual([
        "1 event · 0 podiums · 0 wins",
        "1 event · 1 podium · 1 win",
      ]);
    });

    test("its guest has their seat, and its link fills the waiting table", async () => {
      const { as } = await open();
      const { origin } = new URL(`${(await as("Kim").command("play")).buttons[0].url}`);
      const link = `${origin}/#guest=${guest.link}`;
      const mummo = await visit(link, undefined, guest.key);
      expect(mummo.shown).toMatchObject({ status: "lobby", seat: 1 });
      expect((await visit(link, "Ukki")).shown).toMatchObject({ status: "playing", seat: 2 });
      await until(() => mummo.shown.status === "playing");
      expect(mummo.shown.view.hand).toHaveLength(4);
    });

    test("its away player loses nothing by an hour's wait, and can come to the table", async () => {
      const { world, as } = await open();
      const hal = as("Hal");
      const seats = async () => {
        const [{ id }] = messages.find(({ name }) => name === "away table")?.controls ?? [];
        const { state, status } = await savedRow(world.db, id.split(":")[1]);
        return { status, isAway: `${state}`.includes("from-start") };
      };
      await pass(world, 3_600_000);
      expect(await seats()).toEqual({ status: "playing", isAway: true });
      // Ida, who joined an hour ago, is waited for in turn.
      for (const player of [hal, as("Ida")]) await pressSaved(player, "away table", /hand/i);
      await world.app.dispatcher.idle();
      expect(await seats()).toEqual({ status: "playing", isAway: false });
    });

    test("its pending notice is sent when it falls due", async () => {
      const { world, as } = await open();
      const jon = as("Jon");
      const mentions = () =>
        jon
          .sees()
          .filter(({ pings }) => pings.some((id) => id === users.Jon || id === users.Fay))
          .filter(({ text }) => text.includes("your turn"));
      await pass(world, 29_000);
      expect(mentions()).toEqual([]);
      await pass(world, 1000);
      expect(mentions()).toHaveLength(1);
    });

    test("its fingerprints are those that a copy of the same moves has today", async () => {
      const { world } = await open();
      const fingerprints = copyCheck.fingerprints(
        JSON.parse(`${(await savedRow(world.db, fingerprinted)).state}`),
        0,
      );
      expect(fingerprints.length).toBeGreaterThan(3);
      const original = await findOriginal(world.db, users.Gus, { fingerprints, least: fingerprints.length });
      expect(original?.gameId).toBe(fingerprinted);
    });

    test("its servers' switches still hold", async () => {
      const { world, as } = await open();
      const guild = places.strictServer;
      expect((await as("Dee").command("admin")).text).toContain("New best times are not announced");
      const { text } = await as("Dee").in({ guild }).command("admin");
      for (const state of ["Nicknames are off", "Guests are switched off"]) expect(text).toContain(state);
      const member = world.user({ guild });
      expect((await member.command("minesweeper start")).private).toBe(true);
      expect((await member.command("event")).text).toMatch(/moderators/);
    });
  },
);

// Ann lost 7–17 to the computer, and then to Bob.
test("Kasino matches that were finished in format 1 have a result, a replay and a review", async () => {
  const world = await startServices({
    databaseUrl: copyOf(join(import.meta.dirname, "finished-kasino-1.db")),
  });
  const ann = world.user({ name: "Ann", id: "1400000000000000010" });
  const list = await ann.command("history");
  expect(list.text).toMatch(/Lost.*Kasino · With friends[\s\S]*Lost.*Kasino.*Normal/);
  const scores = [/Bob\W+\d+/, /You \*\*7\*\* · Bot \*\*17\*\*/];
  for (const [place, score] of scores.entries()) {
    const [result, replay, review] = list.rows[place];
    expect((await ann.press(list, result)).text).toMatch(score);
    expect((await ann.press(await ann.press(list, replay), "Next")).text).toMatch(/Replay · 2 of \d\d/);
    const position = await ann.press(await ann.press(list, review), "Try it again");
    expect((await ann.press(position, "Show the answer")).text).toContain("Better move");
  }
});
