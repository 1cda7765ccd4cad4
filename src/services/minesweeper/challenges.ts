import { present } from "../../games/lists.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { compareRacers, type Racer } from "../../games/minesweeper/racers.ts";
import type { Rules } from "../../games/minesweeper/rules.ts";
import { seedPrefixOf } from "../../games/minesweeper/same-board.ts";
import { isRepeatMode } from "../../games/minesweeper/state.ts";
import { racerIn } from "../../games/minesweeper/view.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { Refusal } from "../../refusal.ts";
import { scopeOf } from "../../storage/leaderboards/lists.ts";
import { markedAmong } from "../../storage/marks.ts";
import { gamesSeededAlike, type SeededGame } from "../../storage/seats.ts";
import { readShownName } from "../../storage/statistics.ts";
import { loadIfThere, requireAudience } from "../access.ts";
import type { Actor } from "../actor.ts";
import { isRepeat, stamp } from "../repeats.ts";
import { touch } from "../sessions.ts";
import { hosted } from "./hosted.ts";
import { MinesweeperRefusal } from "./refusal.ts";
import { handOutAgain, repeatable } from "./same-board.ts";
import type { BoardStart, BoardStartOptions } from "./starting.ts";

// A challenge is a finished game and a channel that it was posted in. Its table is read from the tries themselves.

export interface Attempt extends Racer {
  readonly name: string;
  /** They had played this board before it was a challenge. */
  readonly knewBoard: boolean;
}

export interface Challenge {
  /** The finished game's. Its version grows whenever a try ends. */
  readonly id: string;
  readonly version: number;
  readonly rules: Rules;
  /** How it went the first time, if one player had it to themselves. */
  readonly original: Attempt | null;
  /** The best first. Players who are hidden on the server are left out, as is their `original`. */
  readonly finished: readonly Attempt[];
}

type Game = SavedGame<MinesweeperTypes>;

const mostTries = 100;

function noteName({ channelId }: Actor): string {
  return `challenge/${channelId}`;
}

async function postedHere(actor: Actor, id: string): Promise<Game> {
  const source = await actor.backend.host.load(hosted.rules, id);
  if (source.notes[noteName(actor)] === undefined) throw new Refusal({ code: "gone" });
  return source;
}

function triesAt({ backend, channelId }: Actor, id: string): Promise<SeededGame[]> {
  return gamesSeededAlike(backend.db, { channelId, mode: "challenge", seedPrefix: seedPrefixOf(id) });
}

async function originalOf(
  { backend, guildId }: Actor,
  source: Game,
  userId: string,
): Promise<Attempt | null> {
  const name = await readShownName(backend.db, userId, guildId);
  return name ? { ...racerIn(source.viewFor(userId)), name, knewBoard: false } : null;
}

async function attemptOf(actor: Actor, source: Game, { id, userId }: SeededGame): Promise<Attempt | null> {
  const game = await loadIfThere(actor, hosted, id);
  const name = game?.participants[0]?.name;
  if (!game || !name) return null;
  return { ...racerIn(game.viewFor(userId)), name, knewBoard: source.seatOf(userId) !== null };
}

export async function readChallenge(actor: Actor, id: string): Promise<Challenge> {
  const source = await postedHere(actor, id);
  const ended = (await triesAt(actor, id)).filter(({ status }) => status === "finished");
  const owner = hosted.modes[source.mode] === "own" ? source.participants[0]?.userId : null;
  const players = present([owner, ...ended.map(({ userId }) => userId)]);
  const hidden = await markedAmong(actor.backend.db, "hidden_players", scopeOf(actor.guildId), players);
  const shown = ended.filter(({ userId }) => !hidden.has(userId));
  const attempts = await Promise.all(shown.map((tried) => attemptOf(actor, source, tried)));
  const finished = attempts.filter((attempt) => attempt !== null);
  finished.sort((one, other) => Number(one.knewBoard) - Number(other.knewBoard) || compareRacers(one, other));
  const original = owner && !hidden.has(owner) ? await originalOf(actor, source, owner) : null;
  return { id, version: source.version, rules: source.setup.rules, original, finished };
}

/** Posting a board again in the same channel brings back the same challenge, tries and all. */
export async function postChallenge(actor: Actor, id: string): Promise<Challenge> {
  // Only the first game on a board is posted, so that nobody gets a second try by way of a copy.
  if (isRepeatMode((await repeatable(actor, id)).view.mode)) throw new Refusal({ code: "not-understood" });
  requireAudience(actor, true);
  await actor.backend.host.change(hosted.rules, id, async (draft) => {
    if (isRepeat(actor, "post", draft.notes[noteName(actor)])) throw new Refusal({ code: "already-posted" });
    draft.note({ [noteName(actor)]: stamp(actor, "post") });
    return async () => null;
  });
  return readChallenge(actor, id);
}

/** For a post that never arrived, so that the next is no double press. An earlier post goes on working. */
export function retractChallenge(actor: Actor, id: string): Promise<boolean> {
  return actor.backend.host.change(hosted.rules, id, async (draft) => {
    if (draft.notes[noteName(actor)] !== undefined) draft.note({ [noteName(actor)]: {} });
    return async () => true;
  });
}

/** Their one try: a new board, the one in progress, or its result with the event `finished`. */
export function takeChallenge(
  actor: Actor,
  id: string,
  options: BoardStartOptions = {},
): Promise<BoardStart> {
  return actor.backend.starts.run(actor.userId, async () => {
    const source = await postedHere(actor, id);
    const tries = await triesAt(actor, id);
    const own = tries.findLast(({ userId }) => userId === actor.userId);
    if (own && (await loadIfThere(actor, hosted, own.id))) return touch(actor, hosted, own.id);
    if (tries.length >= mostTries) throw new MinesweeperRefusal({ code: "challenge-full", most: mostTries });
    return handOutAgain(actor, source, { mode: "challenge", slot: `${noteName(actor)}/${id}` }, options);
  });
}
