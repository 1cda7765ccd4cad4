import { homeGuildId, type Shown, type TestDiscord, type TestUser } from "./discord.ts";
import { handOf, has } from "./kasino.ts";
import { type } from "./minesweeper.ts";

// Ways to the screens that lie many presses deep. They are taken in English.

/** A careless loss, its review, a second try, the board again, and a puzzle. */
export async function tourMinesweeperCoach(user: TestUser, friend: TestUser): Promise<void> {
  await user.command("minesweeper start", { size: "large" });
  await type(user, "o8", "solo");
  await type(user, "f a1 a16", "solo");
  const edge = [..."bcdefghijklmnopqrstuvwxyz"].flatMap((column) => [`${column}1`, `${column}16`]);
  const lost = await type(user, edge.join(" "), "solo");
  await user.press(await user.press(lost, "Review"), "Step through");
  await user.press(lost, "Try it again");
  await user.press(lost, "Practice");
  await friend.press(await user.press(lost, "Challenge others"), "Play");
  const puzzle = await user.command("puzzle", { game: "minesweeper" });
  await user.press(
    puzzle,
    puzzle.buttons.find(({ customId }) => customId.startsWith("puzzle.answer")),
  );
}

/** A match of trails that is given up, its review and replay, and a puzzle. */
export async function tourKasinoCoach(user: TestUser): Promise<void> {
  let table = await user.command("casino", { level: "normal" });
  for (let turn = 0; turn < 10; turn++) {
    table = await user.press(table, handOf(table)[0]);
    if (has(table, "Trail")) table = await user.press(table, "Trail");
  }
  const result = await user.press(await user.choose(table, "Give up"), "Yes, give up");
  const retry = await user.press(await user.press(result, "Review"), "Try it again");
  for (const card of handOf(retry)) await user.press(retry, card);
  await user.press(await user.command("history", { game: "casino" }), "Replay");
  const puzzle = await user.command("puzzle", { game: "casino" });
  await user.press(puzzle, handOf(puzzle)[0]);
}

/** An event that an outage has paused is ended, and the next one is left on a lost first board. */
export async function tourEvents(opener: TestUser, stalled: Shown): Promise<void> {
  const paused = await opener.press(stalled, "More");
  const ended = await opener.press(await opener.press(paused, "End event"), "End it for everyone");
  const round = await opener.press(await opener.press(ended, "Again next week"), "Start");
  await opener.press(round, "More");
  await opener.press(round, "Play");
  await type(
    opener,
    [..."abcdefghi"].flatMap((column) => [..."123456789"].map((row) => column + row)).join(" "),
    "event",
  );
}

export function playersRole({ standIn }: TestDiscord): string {
  return `${standIn.world.guilds.get(homeGuildId)?.roles.find(({ name }) => name === "Players")?.id}`;
}

/** The daily post's settings, with a role chosen. */
export async function tourDailyPost(discord: TestDiscord, admin: TestUser): Promise<void> {
  const settings = await admin.press(await admin.command("admin"), "Post here");
  const ping = settings.selects.find(({ placeholder }) => placeholder.includes("ping"));
  await admin.choose(settings, playersRole(discord), ping);
  await admin.command("admin");
}
