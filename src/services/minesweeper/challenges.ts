import { Refusal } from "../../common/refusal.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { isOwn, modeOf } from "../../games/minesweeper/modes.ts";
import { seedPrefixOf } from "../../games/minesweeper/repeat-seed.ts";
import type { Rules } from "../../games/minesweeper/rules.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { gamesSeededAlike, type SeededGame } from "../../storage/games/seats.ts";
import { readShownName } from "../../storage/stats/index.ts";
import type { Actor } from "../actor.ts";
import { loadIfThere, requireAudience } from "../play/access.ts";
import { touch } from "../play/actions.ts";
import { pressStamp, refuseDoublePress } from "../play/double-press.ts";
import type { StartOptions } from "../play/own-games.ts";
import { challengePost } from "./challenge-posts.ts";
import { hosted } from "./hosted.ts";
import { MinesweeperRefusal } from "./refusal.ts";
import { repeatOf, requireRepeatable } from "./repeats.ts";
import { readFinished } from "./review.ts";
import type { BoardStart } from "./starting.ts";
import { type Contest, readTable, type TableRow, takeTry } from "./tries.ts";

// A challenge is a finished game and a channel that it was posted in. Its table is read from the tries themselves.

export interface Challenge {
  /** The id of the finished game that was posted. Its version grows whenever a try ends. */
  readonly id: string;
  readonly version: number;
  readonly rules: Rules;
  /** Whoever posted it has deleted their data, and the game lives on with its other players. */
  readonly isPosterErased: boolean;
  /** The game that set the challenge, unless several people played it. */
  readonly original: TableRow | null;
  /** The best first. Players who are hidden on the server are left out, as is their `original`. */
  readonly finished: readonly TableRow[];
}

type Game = SavedGame<MinesweeperTypes>;

const mostTries = 100;

function isPosterErased(actor: Actor, source: Game): boolean {
  const seat = challengePost(actor).of(source)?.seat;
  return typeof seat === "number" && source.participants[seat]?.userId === null;
}

async function postedHere(actor: Actor, id: string): Promise<Game> {
  const source = await actor.backend.host.load(hosted.rules, id);
  if (challengePost(actor).of(source) === undefined) throw new Refusal({ code: "gone" });
  return source;
}

function triesAt({ backend, channelId }: Actor, id: string): Promise<SeededGame[]> {
  return gamesSeededAlike(backend.db, { channelId, mode: "challenge", seedPrefix: seedPrefixOf(id) });
}

export async function readChallenge(actor: Actor, id: string): Promise<Challenge> {
  const source = await postedHere(actor, id);
  const ended = (await triesAt(actor, id))
    .filter(({ status }) => status === "finished")
    .map(({ id, userId }) => ({ id, userId, knewSolution: source.seatOf(userId) !== null }));
  const owner = isOwn(source) ? source.participants[0]?.userId : null;
  const rows = await readTable(actor, owner ? [{ id, userId: owner }, ...ended] : ended);
  const first = rows.find((row) => row.id === id);
  const name = first && (await readShownName(actor.backend.db, first.userId, actor.guildId));
  return {
    id,
    version: source.version,
    rules: source.setup.rules,
    original: name ? { ...first, name } : null,
    finished: rows.filter((row) => row !== first),
    isPosterErased: isPosterErased(actor, source),
  };
}

/** Posting a board again in the same channel brings back the same challenge, tries and all. */
export async function postChallenge(actor: Actor, id: string): Promise<Challenge> {
  const { snapshot } = await readFinished(actor, id);
  requireRepeatable(snapshot);
  // Only the first game on a board is posted, so that nobody gets a second try by way of a copy.
  if (modeOf(snapshot.view).isRepeat) throw new Refusal({ code: "not-understood" });
  requireAudience(actor, true);
  await actor.backend.host.change(hosted.rules, id, async (draft) => {
    const post = challengePost(actor);
    refuseDoublePress(actor, "post", post.of(draft));
    draft.setMetadata(post.entry({ ...pressStamp(actor, "post"), seat: draft.seatOf(actor.userId) }));
    draft.keepFingerprints();
    // Onlookers who have the board open lose sight of its mines.
    draft.reportsTo = id;
  });
  return readChallenge(actor, id);
}

/** Undoes a post that Discord refused, so that a retry is not taken for a double press. Earlier posts still work. */
export function retractChallenge(actor: Actor, id: string): Promise<boolean> {
  return actor.backend.host.change(hosted.rules, id, async (draft) => {
    if (challengePost(actor).of(draft)) draft.setMetadata(challengePost(actor).entry({}));
    return true;
  });
}

/** The actor's one try: a new board, the one in progress, or its result with the event `finished`. */
export async function takeChallenge(
  actor: Actor,
  id: string,
  options: StartOptions = {},
): Promise<BoardStart> {
  const source = await postedHere(actor, id);
  const contest: Contest = {
    async ownTry() {
      const own = (await triesAt(actor, id)).findLast(({ userId }) => userId === actor.userId);
      return own ? loadIfThere(actor, hosted, own.id) : null;
    },
    resume: (game) => touch(actor, hosted, game.id),
    async nextTry() {
      const { length } = await triesAt(actor, id);
      if (length >= mostTries) throw new MinesweeperRefusal({ code: "challenge-full", most: mostTries });
      const start = await repeatOf(actor, source, "challenge");
      // The game that set the challenge was the first try.
      return { ...start, slot: `challenge/${actor.channelId}/${id}`, tryNumber: length + 1 };
    },
  };
  return takeTry(actor, contest, options);
}
