import type { Page } from "./context.ts";

/** A game that is to be given up, and the version of it that the player saw. */
interface Replaced {
  readonly id: string;
  readonly seen: number;
}

interface Start {
  readonly words: Readonly<Record<"inProgress" | "abandoning" | "resume" | "abandon" | "movedOn", string>>;
  /** Said if the game that was asked for is over already. */
  readonly finished?: string;
  request(replace?: Replaced): Promise<readonly { readonly type: string }[] | undefined>;
  /** The version of the game that is in the way. */
  seen(): number;
}

/** Starts a game of the player's own. If another is in the way, it asks whether to give that one up. */
export async function startOwn(page: Page, start: Start, replace?: Replaced): Promise<void> {
  const events = await start.request(replace);
  if (!events) return;
  const { words, finished } = start;
  const outcome = events[0]?.type;
  if (outcome === "in-the-way") {
    const old = { id: page.latest()?.id ?? "", seen: start.seen() };
    return page.confirm({
      title: words.inProgress,
      text: words.abandoning,
      no: words.resume,
      yes: words.abandon,
      onNo: page.showGame,
      onYes: () => startOwn(page, start, old),
    });
  }
  // The game to be replaced has ended by itself, so nothing is in the way any more.
  if (outcome === "finished" && replace) return startOwn(page, start);
  if (outcome === "finished" && finished) page.tell(finished);
  if (outcome === "stale") page.tell(words.movedOn);
  page.showGame();
}
