import { expect, test } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import { flawsIn } from "../../src/playground/discord/rules/flaws.ts";
import { noContent } from "../../src/playground/discord/rules/message.ts";
import { startWorld, type World } from "../support/world.ts";

function mentionOf({ discord }: World, name: string): string {
  const command = discord.standIn.commands.list().find((it) => it.name === name.split(" ")[0]);
  return `</${name}:${command?.id}>`;
}

test.each(["en-US", "fi"])(
  "in %s, a command that a screen or a refusal names is a mention",
  async (locale) => {
    const world = await startWorld();
    const ann = world.user({ locale });
    const help = await ann.command("help");
    expect(help.text).toContain(mentionOf(world, "history"));
    expect((await ann.command("minesweeper resume")).text).toContain(mentionOf(world, "minesweeper start"));
    expect((await ann.choose(help, "minesweeper-window")).text).toContain(
      `${mentionOf(world, "minesweeper move")} \`a1 b2 `,
    );
  },
);

test.each(Object.values(sentences))("every command that a sentence names exists: $language", async (say) => {
  const { discord } = await startWorld();
  const nameOf = (it: { name: string; name_localizations?: Record<string, string> | null }) =>
    it.name_localizations?.[say.language] ?? it.name;
  const names = discord.standIn.commands.list().flatMap((command) => {
    const subcommands = command.options?.filter(({ type }) => type === 1) ?? [];
    return subcommands.length > 0
      ? subcommands.map((it) => `${nameOf(command)} ${nameOf(it)}`)
      : nameOf(command);
  });
  const source = JSON.stringify(say, (_, value) => (typeof value === "function" ? String(value) : value));
  const named = [...source.matchAll(/`\/([^`\\]+)/g)].map(([, line]) => `${line} `);
  expect(named.length).toBeGreaterThan(30);
  expect(named.filter((line) => !names.some((name) => line.startsWith(`${name} `)))).toEqual([]);
});

test("a player's name never becomes a mention", async () => {
  const world = await startWorld();
  const { text } = await world.user({ name: "`/help`" }).command("minesweeper start");
  expect(text).toContain("\\`\\/help\\`");
});

test("a medium or large board points to /play while the live board is on", async () => {
  const world = await startWorld({ live: { url: "https://mokki.example/", serve: () => {} } });
  const pointsToPlay = async (size: string) =>
    (await world.user().command("minesweeper start", { size })).text.includes(mentionOf(world, "play"));
  expect(await Promise.all(["small", "medium", "large"].map(pointsToPlay))).toEqual([false, true, true]);
  const withoutPages = (await startWorld()).user();
  expect((await withoutPages.command("minesweeper start", { size: "large" })).text).not.toContain("/play");
});

test("the stand-in counts command mentions among a text's parsed elements", () => {
  const flawsOf = (count: number) => flawsIn({ ...noContent, content: "</casino go:1> ".repeat(count) });
  expect([flawsOf(200), flawsOf(201)]).toEqual([[], [expect.stringContaining("201 emoji and mentions")]]);
});
