import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { isOwn, isRanked } from "../../games/minesweeper/modes.ts";
import {
  dailyBoard,
  dailyStreakBoard,
  rankedControlsOf,
  rankedSizeOf,
  scoreBoardFor,
  sizeCategory,
  streakBoard,
  timeBoard,
} from "../../games/minesweeper/rankings.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Database } from "../../storage/database.ts";
import type { RecordedResult } from "../../storage/leaderboards/results.ts";
import { type Entry, topStandings } from "../../storage/leaderboards/standings.ts";
import { readStreak, type Streak } from "../../storage/leaderboards/streaks.ts";
import type { Actor } from "../actor.ts";
import { type Allowed, allowedAt } from "./allowed.ts";
import { challengePost } from "./challenge-posts.ts";
import { isContestOpen, isKeptFrom } from "./sealing.ts";

export type Measure = "time" | "score" | "streak";

export interface BoardFacts {
  /** The streak that a solo or daily game in play is for. */
  readonly streak: Streak | null;
  /** After a solo or daily game, the leaders where it is shown, which need not be where it was played. */
  readonly leaders: Partial<Record<Measure, readonly Entry[]>>;
  /** The server's leaderboards on which this result is first. */
  readonly serverRecords: readonly Measure[];
  /** The board can be played again: the game is over for everyone, and its contest has closed. */
  readonly mayRepeat: boolean;
  /** The game is a challenge in the actor's channel, so messages there must not show its mines. */
  readonly isChallenge: boolean;
  /** The game is a challenge in any channel and the actor did not play in it, so its mines are hidden in private too. */
  readonly isKeptFromActor: boolean;
}

export interface MinesweeperFacts extends BoardFacts {
  /** Null in a lobby, and in someone else's own game. */
  readonly may: Allowed | null;
}

const noFacts: BoardFacts = {
  streak: null,
  leaders: {},
  serverRecords: [],
  mayRepeat: false,
  isChallenge: false,
  isKeptFromActor: false,
};
const podium = 3;

function boardsOf({ day, rules, isLive }: MinesweeperView): Partial<Record<Measure, string>> {
  if (day !== null) return { time: dailyBoard(day) };
  const size = rankedSizeOf(rules.size) ?? "small";
  const controls = rankedControlsOf(rules.controls, isLive);
  return {
    time: timeBoard(size, rules.kind, controls),
    score: scoreBoardFor(controls),
    streak: streakBoard(size, rules.kind),
  };
}

async function readBoardFacts(
  db: Database,
  actor: Actor,
  game: SavedGame<MinesweeperTypes>,
  own: RecordedResult | null,
): Promise<BoardFacts> {
  const { rules, day } = game.setup;
  const mayRepeat = game.status === "finished" && !isContestOpen(actor, game);
  const isChallenge = challengePost(actor).of(game) !== undefined;
  const isKeptFromActor = isKeptFrom(actor, game);
  if (!isRanked(game) || game.seatOf(actor.userId) === null)
    return { ...noFacts, mayRepeat, isChallenge, isKeptFromActor };
  if (game.status === "playing") {
    const name = day === null ? streakBoard(sizeCategory(rules.size), rules.kind) : dailyStreakBoard;
    return {
      ...noFacts,
      streak: await readStreak(db, actor.userId, name, day ?? actor.backend.today(), actor.backend.calendar),
    };
  }
  const view = game.viewFor(actor.userId);
  const { result } = view;
  const values = {
    time: result?.durationMs,
    score: result?.score,
    streak: own?.records.streak && own.streak?.best,
  };
  const mayLead = own?.records.server && game.guildId === actor.guildId;
  const leaders: MinesweeperFacts["leaders"] = {};
  const serverRecords: Measure[] = [];
  const boards = boardsOf(view);
  const tops = await topStandings(db, Object.values(boards), actor.guildId, podium);
  for (const [index, measure] of (Object.keys(boards) as Measure[]).entries()) {
    const top = tops[index] ?? [];
    leaders[measure] = top;
    if (mayLead && top[0]?.userId === actor.userId && top[0].value === values[measure])
      serverRecords.push(measure);
  }
  return { streak: null, leaders, serverRecords, mayRepeat, isChallenge, isKeptFromActor };
}

export async function readFacts(
  db: Database,
  actor: Actor,
  game: SavedGame<MinesweeperTypes>,
  own: RecordedResult | null,
  view?: MinesweeperView,
): Promise<MinesweeperFacts> {
  const facts = await readBoardFacts(db, actor, game, own);
  const onlyWatches = isOwn(game) && game.seatOf(actor.userId) === null;
  return { may: view && !onlyWatches ? allowedAt(actor, game, view, facts) : null, ...facts };
}
