import { z } from "zod";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { isFaceDown, isRace, isRanked, isTeam, type Mode, modes } from "../../games/minesweeper/modes.ts";
import type { Draft } from "../../host/draft.ts";
import { nextGame, type SavedGame } from "../../host/saved-game.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import { isOnlooker, loadIfThere, openGames } from "../play/access.ts";
import { teamGamesHere } from "../play/game-lists.ts";
import { viewIn } from "../play/game-snapshot.ts";
import { type RecentGame, recentGames } from "../play/recent-games.ts";
import { askWhichBoard, type BoardCommand, boardChoice, dismissBoards } from "./board-question.ts";
import { hosted } from "./hosted.ts";
import { MinesweeperRefusal } from "./refusal.ts";

// Which board a command means when it names none.

/** For this long after a player has seen their board end, a command may still be meant for that board. */
const justEndedMs = 10 * 60_000;
/** The most boards that a question offers: one row of buttons. */
const mostOffered = 5;

interface CurrentBoard {
  readonly id: string;
  /** False if the board is only a guess. It is then shown, and no move is played on it. */
  readonly isCertain: boolean;
}

const repostedAt = gameMetadata("repostedAt", z.number());

type Game = SavedGame<MinesweeperTypes>;

const teamBoardsHere = (actor: Actor): Promise<string[]> => teamGamesHere(actor, hosted, mostOffered);

/** The game ended by the clock or by other racers' moves, so its player may ask to see it again. */
function mayBeAskedForAgain({ userId }: Actor, game: Game, asked: Mode | undefined): boolean {
  return (asked !== undefined && isRace(game)) || game.viewFor(userId).result?.how === "time-out";
}

interface LastSeen {
  readonly next?: Game;
  readonly ended?: Game;
  /** The player's latest board is damaged, gone or inaccessible, and the move may have been meant for it. */
  readonly isInDoubt: boolean;
}

/** The most recent board whose end the player has not seen. If it has ended, the move was still meant for it. */
async function lastSeen(actor: Actor, mode: Mode | undefined): Promise<LastSeen> {
  let ended: Game | undefined;
  let isInDoubt = false;
  for (const [place, { id, sawEnd }] of recentGames(actor, hosted.rules.name).entries()) {
    const game = await loadIfThere(actor, hosted, id);
    if (!game || !isOnlooker(actor, game)) {
      isInDoubt ||= place === 0 && !sawEnd && mode === undefined;
      continue;
    }
    const wasReplaced = isRanked(game.setup) && nextGame.of(game) !== undefined;
    if (wasReplaced || (mode ?? game.mode) !== game.mode) continue;
    if (mode && isTeam(game) && game.channelId !== actor.channelId && (await teamBoardsHere(actor))[0])
      continue;
    if (!sawEnd) return { next: game, isInDoubt };
    if (mayBeAskedForAgain(actor, game, mode)) ended = game;
  }
  return { ended, isInDoubt };
}

async function likeliestBoard(actor: Actor, mode: Mode | undefined): Promise<CurrentBoard> {
  const { next, ended, isInDoubt } = await lastSeen(actor, mode);
  if (next) return { id: next.id, isCertain: !isInDoubt };

  const asked = mode ? [mode] : modes;
  const playing = (await openGames(actor, hosted, asked)).filter(
    (game) => game.status === "playing" && (!isTeam(game) || game.channelId === actor.channelId),
  );
  const seen = playing.filter((game) => !isFaceDown(game.viewFor(actor.userId)));
  if (seen[0]) return { id: seen[0].id, isCertain: seen.length === 1 && !isInDoubt };

  const id =
    (asked.some((mode) => isTeam({ mode })) ? (await teamBoardsHere(actor))[0] : null) ??
    (playing[0] ?? ended)?.id;
  if (id === undefined) throw new MinesweeperRefusal({ code: "no-game", mode: mode ?? "any" });
  return { id, isCertain: true };
}

/** Once a player has picked a board, the co-op boards now in this channel cause no further question. */
export async function dismissTeamBoards(actor: Actor): Promise<void> {
  await dismissBoards(actor, await teamBoardsHere(actor));
}

/** The board for `resume`. This never asks which, as showing the wrong board does no harm. */
export async function boardToResume(actor: Actor, mode: Mode | undefined): Promise<string> {
  const { id } = await likeliestBoard(actor, mode);
  await dismissTeamBoards(actor);
  return id;
}

/** A command posts a co-op board in its channel again, where the others see it as they would a new one. */
export function markReposted(actor: Actor, draft: Draft<MinesweeperTypes>): void {
  if (isTeam(draft) && draft.channelId === actor.channelId)
    draft.setMetadata(repostedAt.entry(actor.backend.now()));
}

function appearedAt({ metadata, startedAt }: Game): number {
  return repostedAt.of({ metadata }) ?? startedAt;
}

/** The games on which the player could move now, without duplicates. */
async function playable(actor: Actor, ids: readonly string[]): Promise<Game[]> {
  const games = await Promise.all([...new Set(ids)].map((id) => loadIfThere(actor, hosted, id)));
  return games.filter((game): game is Game => {
    if (game?.status !== "playing" || game.hasLeft(actor.userId)) return false;
    const view = viewIn(hosted, game, actor);
    return view.result === null && !isFaceDown(view);
  });
}

/** The player's latest board, and this channel's co-op boards that they have not dismissed. */
async function latestAndTeamBoards(actor: Actor, latest: RecentGame): Promise<Game[]> {
  const isSameChannel = latest.channelId === actor.channelId;
  const known = [
    ...recentGames(actor, hosted.rules.name).map(({ id }) => id),
    ...boardChoice.of(actor).passedOver,
  ];
  const others = (await teamBoardsHere(actor)).filter(
    (id) => id !== latest.id && !(isSameChannel && known.includes(id)),
  );
  if (others.length === 0) return [];
  return (await playable(actor, [latest.id, ...others])).filter(
    (game) => game.id === latest.id || !isSameChannel || appearedAt(game) >= latest.at,
  );
}

/** Every board that the player could play here, the likeliest first. */
async function everyBoard(actor: Actor, likeliest: string): Promise<Game[]> {
  const own = (await openGames(actor, hosted, modes)).filter((game) => !isTeam(game));
  return playable(actor, [likeliest, ...own.map(({ id }) => id), ...(await teamBoardsHere(actor))]);
}

/** Whether the player's latest board has just ended, and `game` is not one that has appeared since. */
function mayMeanEnded({ backend }: Actor, latest: RecentGame | undefined, game: Game): boolean {
  return latest?.sawEnd === true && backend.now() - latest.at < justEndedMs && appearedAt(game) <= latest.at;
}

/** With a mode given, nothing is asked. If a board of that mode has just ended, the next one is only shown. */
async function boardInMode(actor: Actor, mode: Mode): Promise<CurrentBoard> {
  const { id, isCertain } = await likeliestBoard(actor, mode);
  await dismissTeamBoards(actor);
  const [latest] = recentGames(actor, hosted.rules.name);
  const ended = latest?.sawEnd ? await loadIfThere(actor, hosted, latest.id) : null;
  const [game] = ended?.mode === mode ? await playable(actor, [id]) : [];
  return { id, isCertain: isCertain && !(game && mayMeanEnded(actor, latest, game)) };
}

/** The board for a typed move or a hint. If two could be meant, it throws a refusal that asks which. */
export async function boardToPlay(
  actor: Actor,
  mode: Mode | undefined,
  command: BoardCommand,
): Promise<CurrentBoard> {
  if (mode) return boardInMode(actor, mode);
  const likeliest = await likeliestBoard(actor, undefined);
  const [latest] = recentGames(actor, hosted.rules.name);
  const isLatest = latest?.id === likeliest.id;
  const games = await (isLatest ? latestAndTeamBoards(actor, latest) : everyBoard(actor, likeliest.id));
  const [first] = games;
  // A board that has ended or is face down is only shown, so there is nothing to ask.
  if (first?.id !== likeliest.id) return likeliest;
  const isLastBoardGone = !isLatest && (latest?.sawEnd === false || mayMeanEnded(actor, latest, first));
  if (games.length === 1 && !isLastBoardGone) return { id: first.id, isCertain: true };
  const boards = games.slice(0, mostOffered).map((game) => ({
    id: game.id,
    view: viewIn(hosted, game, actor),
    starter: game.participants[0]?.userId ? game.participants[0].name : null,
  }));
  throw await askWhichBoard(actor, { command, boards, isLastBoardGone });
}
