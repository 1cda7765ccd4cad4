import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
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
import { isPlayedAlone } from "../../games/minesweeper/state.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Database } from "../../storage/database.ts";
import type { RecordedResult } from "../../storage/results.ts";
import { type Entry, topStandings } from "../../storage/standings.ts";
import { readStreak, type Streak } from "../../storage/streaks.ts";
import type { Actor } from "../actor.ts";
import { isDayOpen } from "./sealing.ts";

export type Measure = "time" | "score" | "streak";

export interface MinesweeperFacts {
  /** The streak that a solo or daily game in play is for. */
  readonly streak: Streak | null;
  /** After a solo or daily game, the leaders where it is shown, which need not be where it was played. */
  readonly leaders: Partial<Record<Measure, readonly Entry[]>>;
  /** Those of the server's lists that this very result heads. */
  readonly serverRecords: readonly Measure[];
  /** It is over for everyone, and is no daily that others can still play, so its board can be played again. */
  readonly mayRepeat: boolean;
}

const noFacts: MinesweeperFacts = { streak: null, leaders: {}, serverRecords: [], mayRepeat: false };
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

export async function readFacts(
  db: Database,
  actor: Actor,
  game: SavedGame<MinesweeperTypes>,
  own: RecordedResult | null,
): Promise<MinesweeperFacts> {
  const { mode, rules, day } = game.setup;
  const mayRepeat = game.status === "finished" && !isDayOpen(day, actor.backend.today());
  if (!isPlayedAlone(mode)) return { ...noFacts, mayRepeat };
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
  return { streak: null, leaders, serverRecords, mayRepeat };
}
