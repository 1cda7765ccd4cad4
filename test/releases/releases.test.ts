import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import { hashOf, signedIn } from "../../src/services/sign-ins.ts";
import { playToEnd } from "../support/kasino.ts";
import { flagAll } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { startWorld } from "../support/world.ts";

// Each folder holds what one release saved, and the controls that its messages showed.

interface Recording {
  savedAt: number;
  users: Record<string, string>;
  /** Dee's on the live board. From format 2. */
  session?: string;
  messages: { name: string; user: string; controls: { id: string; value?: string }[] }[];
}

function copyOf(file: string): string {
  const scratch = mkdtempSync(join(tmpdir(), "mokki-release-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  copyFileSync(file, join(scratch, "mokki.db"));
  return join(scratch, "mokki.db");
}

describe.each(readdirSync(import.meta.dirname).filter((name) => name.startsWith("format-")))(
  "%s",
  (release) => {
    const folder = join(import.meta.dirname, release);
    const { savedAt, users, session, messages }: Recording = JSON.parse(
      readFileSync(join(folder, "messages.json"), "utf8"),
    );

    async function open() {
      const world = await startWorld({ databaseUrl: copyOf(join(folder, "mokki.db")), startAt: savedAt });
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
            problems.notUnderstood,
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
        expect((await dee.command("admin")).text).toContain("every day at 00:00");
        expect(await signedIn(world.app.backend, hashOf(`${session}`))).toMatchObject({ userId: users.Dee });
      },
    );

    test("the Kasino moves that it saved are reviewed", async () => {
      const ann = (await open()).as("Ann");
      const asked = await ann.choose(await ann.command("casino", { display: "text" }), "Give up");
      const result = await ann.press(asked, "Yes, give up");
      expect((await ann.press(result, "Review")).text).toMatch(/Round 1: [▁-█]+ \d+%/);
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
  const scores = [/Bob\W+\d+/, /You \*\*7\*\* · Computer \*\*17\*\*/];
  for (const [place, score] of scores.entries()) {
    const [result, replay, review] = list.rows[place];
    expect((await ann.press(list, result)).text).toMatch(score);
    expect((await ann.press(await ann.press(list, replay), "Next")).text).toMatch(/Replay · 2 of \d\d/);
    const position = await ann.press(await ann.press(list, review), "Try it again");
    expect((await ann.press(position, "Show the answer")).text).toContain("Better move");
  }
});
