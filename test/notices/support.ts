import { legalCaptures } from "../../src/games/kasino/captures.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import type { DiscordOptions, Shown, TestUser } from "../support/discord.ts";
import { startBotWithPages } from "../support/guests.ts";
import { PageSocket, secretOf } from "../support/live.ts";

export const [seconds, minutes] = [1000, 60_000];

/** The bot with its live board, and two people in one channel. */
export async function startBoth(options: DiscordOptions = {}) {
  const world = await startBotWithPages(options);
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];

  async function link(user: TestUser): Promise<string> {
    return `${(await user.command("play")).buttons[0].url}`;
  }

  /** Lets time pass and the notices go out. Delivering one can record another. */
  async function pass(ms = 0): Promise<void> {
    await world.jump(ms);
    for (let round = 0; round < 2; round++) {
      await world.app.sweep();
      await world.app.dispatcher.idle();
    }
  }

  return {
    world,
    ann,
    bob,
    link,
    pass,
    /** Types /play and follows the link. */
    async openPage(user: TestUser) {
      const url = await link(user);
      return new PageSocket(url.split("#")[0]).signIn({ link: secretOf(url) });
    },
  };
}

/** The messages that everyone in the user's channel sees now. */
export function publicIn(user: TestUser, pattern = /./): Shown[] {
  return user.sees().filter((shown) => !shown.private && pattern.test(shown.text));
}

export function openShared(page: PageSocket, kind: "table" | "race" | "coop"): Promise<unknown> {
  return kind === "table"
    ? page.ask("kasino/table", { variant: "standard", inPairs: false })
    : page.ask("minesweeper/shared", { mode: kind, rules: usualRules });
}

/** A table for two. */
export async function openDuel(page: PageSocket, turnMinutes: number): Promise<void> {
  await openShared(page, "table");
  for (const change of [{ seats: 2 }, { minutes: turnMinutes }])
    await page.ask("kasino/arrange", { id: page.shown.id, change });
}

/** Opens the match anew, and plays the first card or begins the next round. */
export async function playOnPage(page: PageSocket, id: string): Promise<void> {
  await page.ask("common/open", { game: "kasino", id });
  const { version: seen, view } = page.shown;
  if (view.turn === null) return page.ask("kasino/nextRound", { id, seen });
  const play = view.hand.find(Boolean);
  const [take = []] = legalCaptures(view.rules, play, view.table, 1);
  await page.ask("kasino/play", { id, seen, play, take });
}
