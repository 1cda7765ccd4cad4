import type { Game, GameTypes } from "../games/contract.ts";
import type { Match } from "../host/match.ts";
import { nullOn } from "../host/problems.ts";
import { gamesOf } from "../storage/games.ts";
import { type Answer, type Context, Refusal, type Screen, type SharedMessage } from "./contract.ts";
import { note } from "./ui/answers.ts";

// What every game for several people needs: a public message that others can see.

/** The viewer's name for a game's one public message. */
export const everyone = "everyone";

const mostGamesOfAKind = 10;

export function requireAudience({ caller, say }: Context): void {
  if (caller.audience === "forced-private") throw new Refusal(say.common.problems.forcedPrivate);
  if (caller.audience === "alone") throw new Refusal(say.common.problems.nobodyHere);
}

export async function requireRoomForAnother({ db, caller, say }: Context, mode: string): Promise<void> {
  const theirs = (await gamesOf(db, caller.userId, "playing")).filter((game) => game.mode === mode);
  if (theirs.length >= mostGamesOfAKind)
    throw new Refusal(say.common.problems.tooManyGames(mostGamesOfAKind));
}

/** A public game is open to its channel. From anywhere else, only a forged id could reach it. */
export function requireOnlooker({ caller, say }: Context, match: Match): void {
  if (match.channelId === caller.channelId || match.seatOf(caller.userId) !== null) return;
  throw new Refusal(say.common.problems.gone);
}

/** The game that follows a finished one. However many ask for it, there is one until that has ended too. */
export async function sequelTo<T extends GameTypes>(
  { host }: Context,
  game: Game<T>,
  finished: Match<T>,
  create: () => Promise<Match<T>>,
): Promise<{ readonly sequel: Match<T>; readonly isNew: boolean }> {
  // The sequel is made inside the edit so that presses take turns. A finished game gets no more moves,
  // so the edit is hardly ever run twice.
  const { value } = await host.change(game, finished.id, async (draft) => {
    const id = draft.remembered("rematch");
    const earlier =
      typeof id === "string" ? await host.load(game, id).catch(nullOn("gone", "damaged")) : null;
    if (earlier?.status === "lobby" || earlier?.status === "playing")
      return { sequel: earlier, isNew: false };
    const sequel = await create();
    draft.remember("rematch", sequel.id);
    return { sequel, isNew: true };
  });
  return value;
}

/** Posts a game's public message. If Discord makes it private after all, `undo` ends the game. */
export function postForEveryone({ say }: Context, screen: Screen, undo: () => Promise<unknown>): Answer {
  const ifForcedPrivate = async (): Promise<Screen> => {
    await undo();
    return note(say.common.problems.forcedPrivate);
  };
  return { kind: "post", screen, private: false, ifForcedPrivate };
}

/** For an answer given in private. Only a press in the game's own channel can post its public message anew. */
export function keepingUp(
  { caller }: Context,
  match: Match,
  answer: Answer,
  message: Omit<SharedMessage, "gameId" | "viewer">,
): Answer {
  const canPost = caller.channelId === match.channelId && caller.audience !== "forced-private";
  return canPost ? { ...answer, keepsUp: { gameId: match.id, viewer: everyone, ...message } } : answer;
}
