import { Refusal } from "../../common/refusal.ts";
import type { Seat } from "../../games/contract.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { modeOf, modeRules } from "../../games/minesweeper/modes.ts";
import { seedWith } from "../../games/minesweeper/repeat-seed.ts";
import { type Layout, layoutFor } from "../../games/minesweeper/state.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { openGames } from "../play/access.ts";
import { playerView, touch } from "../play/actions.ts";
import { createOwn, type OwnStart, replaceOwn, type StartOptions } from "../play/own-games.ts";
import { rulesAfter } from "./choices.ts";
import { hosted, type MinesweeperSnapshot } from "./hosted.ts";
import { longestRecording } from "./recording.ts";
import { MinesweeperRefusal, type RepeatMode } from "./refusal.ts";
import { readFinishedBoard } from "./review.ts";
import { whySecret } from "./sealing.ts";
import type { BoardStart } from "./starting.ts";
import { asAsked, type ReplacedGame, replaceSolo } from "./starting.ts";

// Playing a finished board again. Such a game has no result, and takes no other game's place.

type Source = Pick<SavedGame<MinesweeperTypes>, "id" | "setup" | "metadata" | "participants">;

/** How many practice games a player may have unfinished, and how many tries at challenges. */
const mostUnfinished = 10;

/** A finished board is never handed out again while others can still play it for a place. */
export function requireRepeatable({ facts }: MinesweeperSnapshot): void {
  if (!facts.mayRepeat) throw new MinesweeperRefusal({ code: "still-open" });
}

/** The source must be finished, or be the actor's own practice, whose mines are no secret. */
async function layoutOf({ backend }: Actor, { id, setup }: Source, seat: Seat): Promise<Layout> {
  const { opening, moves } = await backend.host.logSoFar(hosted.rules, id, longestRecording);
  const byHouse = moves.filter((move) => move.seat === null);
  const laid = byHouse.map(({ move }) => minesweeper.moveSchema.parse(JSON.parse(move)));
  const lay = laid.find((move) => move.type === "lay");
  const start = minesweeper.start(setup, opening);
  const step = lay ? minesweeper.play(start, lay, { seat: null, at: opening.at }) : { state: start };
  const layout = "state" in step && layoutFor(step.state, seat);
  if (!layout) throw new Refusal({ code: "gone" });
  return layout;
}

/** A new game on the mines of `source`. Call it inside `starts.run`, so that the limit holds on a double press. */
export async function repeatOf(
  actor: Actor,
  source: Source,
  mode: RepeatMode,
): Promise<OwnStart<MinesweeperTypes>> {
  const code = await whySecret(actor, source);
  if (code) throw new MinesweeperRefusal({ code });
  const others = (await openGames(actor, hosted, [mode])).filter(({ id }) => id !== source.id);
  if (others.length >= mostUnfinished)
    throw new MinesweeperRefusal({ code: "too-many-repeats", mode, most: mostUnfinished });
  const rules = { ...rulesAfter(actor, source.setup.rules), timeLimit: null };
  const own = modeRules[mode].isPractice
    ? source.participants.find(({ userId }) => userId === actor.userId)
    : null;
  const seed = seedWith(source.id, await layoutOf(actor, source, own?.seat ?? 0));
  return { mode, seed, setup: { mode, rules, day: null, source: source.id } };
}

/** Starts the board over from its opening, or goes back to the practice of it that is in progress. */
export async function practise(actor: Actor, id: string, options: StartOptions = {}): Promise<BoardStart> {
  const { snapshot: source } = await readFinishedBoard(actor, id);
  requireRepeatable(source);
  return actor.backend.starts.run(actor.userId, async () => {
    const waiting = (await openGames(actor, hosted, ["practice"])).find(({ setup }) => setup.source === id);
    if (waiting) return touch(actor, hosted, waiting.id);
    const start = await repeatOf(actor, source, "practice");
    return createOwn(actor, hosted, { ...options, ...start, slot: `practice/${id}` });
  });
}

/** Gives a game up and starts its successor in one commit: a new board, or in practice the same one. */
export async function restart(
  actor: Actor,
  { id, seen }: ReplacedGame,
  options: StartOptions,
): Promise<BoardStart> {
  const old = await playerView(actor, hosted, id);
  if (modeOf(old).restart !== "same-board")
    return replaceSolo(actor, { id, seen }, rulesAfter(actor, old.setup.rules), options);
  const start = await repeatOf(actor, old, "practice");
  return replaceOwn(actor, hosted, asAsked(actor, { id, seen }), {
    ...options,
    ...start,
    slot: `practice/${id}`,
  });
}
