import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { seedWith } from "../../games/minesweeper/same-board.ts";
import type { Layout } from "../../games/minesweeper/state.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { Refusal } from "../../refusal.ts";
import { openGames } from "../access.ts";
import type { Actor } from "../actor.ts";
import { createOwn, ownGame } from "../own-games.ts";
import { touch } from "../sessions.ts";
import { rulesAfter } from "./choices.ts";
import { hosted, type MinesweeperSession } from "./hosted.ts";
import { longestRecording } from "./recording.ts";
import { MinesweeperRefusal } from "./refusal.ts";
import { lookBack } from "./review.ts";
import { isDayOpen } from "./sealing.ts";
import type { BoardStart, BoardStartOptions } from "./starting.ts";

// Playing a finished board again. Such a game has no result, and takes no other game's place.

type Source = Pick<SavedGame<MinesweeperTypes>, "id" | "setup">;

/** Of practice games, and of tries at challenges. */
const mostUnfinished = 10;

/** A finished board that may be handed out again: never one that others can still play for a place. */
export async function repeatable(actor: Actor, id: string): Promise<MinesweeperSession> {
  const { session } = await lookBack(actor, id);
  if (!session.facts.mayRepeat) throw new MinesweeperRefusal({ code: "still-open" });
  return session;
}

async function layoutOf({ backend }: Actor, { id, setup }: Source): Promise<Layout> {
  const { opening, moves } = await backend.host.log(hosted.rules, id, longestRecording);
  const byHouse = moves.filter(({ seat }) => seat === null);
  const laid = byHouse.map(({ move }) => minesweeper.moveSchema.parse(JSON.parse(move)));
  const layout = minesweeper.start(setup, opening).layout ?? laid.find((move) => move.type === "lay")?.layout;
  if (!layout) throw new Refusal({ code: "gone" });
  return layout;
}

/** A daily begun before midnight still counts after it, for as long as its player leaves it unfinished. */
async function requireNoStake(actor: Actor, { setup: { day } }: Source): Promise<void> {
  if (day === null) return;
  if (isDayOpen(day, actor.backend.today())) throw new MinesweeperRefusal({ code: "still-open" });
  if ((await ownGame(actor, hosted, "daily"))?.setup.day === day)
    throw new MinesweeperRefusal({ code: "own-daily-open" });
}

/** Call it in the player's turn of `starts`. `slot` is what they can have one game of in progress. */
export async function handOutAgain(
  actor: Actor,
  source: Source,
  { mode, slot }: { readonly mode: "practice" | "challenge"; readonly slot: string },
  options: BoardStartOptions,
): Promise<BoardStart> {
  await requireNoStake(actor, source);
  if ((await openGames(actor, hosted, [mode])).length >= mostUnfinished)
    throw new MinesweeperRefusal({ code: "too-many-repeats", mode, most: mostUnfinished });
  const rules = { ...rulesAfter(actor, source.setup.rules), timeLimit: null };
  const seed = seedWith(source.id, await layoutOf(actor, source));
  return createOwn(actor, hosted, {
    ...options,
    mode,
    slot,
    seed,
    setup: { mode, rules, day: null, source: source.id },
  });
}

/** Starts the board over from its opening, or goes back to the practice of it that is in progress. */
export async function practise(
  actor: Actor,
  id: string,
  options: BoardStartOptions = {},
): Promise<BoardStart> {
  const source = await repeatable(actor, id);
  return actor.backend.starts.run(actor.userId, async () => {
    const waiting = (await openGames(actor, hosted, ["practice"])).find(({ setup }) => setup.source === id);
    if (waiting) return touch(actor, hosted, waiting.id);
    return handOutAgain(actor, source, { mode: "practice", slot: `practice/${id}` }, options);
  });
}
