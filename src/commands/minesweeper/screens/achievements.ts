import {
  dailyBoard,
  leastRanked3bv,
  rankedSizeOf,
  scoreBoard,
  streakBoard,
} from "../../../games/minesweeper/rankings.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { findResult } from "../../../storage/results.ts";
import { topStandings } from "../../../storage/standings.ts";
import type { Context } from "../../contract.ts";
import { shownName, sitterName } from "../../presentation.ts";
import { type Maybe, present } from "../../ui/components.ts";
import { dot, placeMark } from "../../ui/markdown.ts";
import type { Place } from "../desk.ts";

const podium = 3;
const mostCredited = 8;

function whyUnranked(view: MinesweeperView, result: Result, say: Sentences): string | null {
  const words = say.minesweeper.result;
  if (result.how !== "won") return null;
  if (view.assisted) return words.assisted;
  if (view.mode !== "solo") return null;
  const size = rankedSizeOf(view.rules.size);
  if (size === null) return words.unrankedSize;
  return result.threeBV < leastRanked3bv[size] ? words.tooEasy(leastRanked3bv[size]) : null;
}

/** What a solo or daily game did for its player. */
export async function personalLines(
  context: Context,
  { match, view }: Place,
  result: Result,
): Promise<Maybe<string>[]> {
  const { say } = context;
  const words = say.minesweeper.result;
  const recorded = await findResult(context.db, match.id, context.caller.userId);
  const streakText = view.mode === "daily" ? words.dayStreak : say.minesweeper.board.streak;
  const records = (["time", "score", "streak", "server"] as const).filter((kind) => recorded?.records[kind]);
  const unranked = whyUnranked(view, result, say);
  return [
    recorded?.streak && `🔥 ${streakText(recorded.streak.current, recorded.streak.best)}`,
    records.length > 0 &&
      `🏅 ${words.newRecord(say.format.list(records.map((kind) => words.records[kind])))}`,
    unranked && `-# ${unranked}`,
  ];
}

async function podiumText(
  { db, caller, say }: Context,
  title: string,
  board: string,
  show: (value: number) => string,
): Promise<string> {
  const words = say.minesweeper.result;
  const lines = (await topStandings(db, board, caller.guildId, podium)).map(
    ({ name, value }, place) =>
      `${placeMark(place + 1)} ${name === null ? words.anonymous : shownName(name)}${dot}${show(value)}`,
  );
  return [`**${title}**`, ...(lines.length > 0 ? lines : [`-# ${words.nobodyYet}`])].join("\n");
}

/** The leaders where the result is shown, which need not be where it was played. */
export async function leaderLines(context: Context, { view }: Place): Promise<string[]> {
  const { format, minesweeper: words } = context.say;
  if (view.day !== null)
    return [await podiumText(context, words.result.bestToday, dailyBoard(view.day), format.duration)];
  const { kind } = view.rules;
  const size = rankedSizeOf(view.rules.size) ?? "small";
  const streaks = words.result.bestStreaks(`${words.sizes[size]}${dot}${words.kinds[kind]}`);
  return [
    await podiumText(context, words.result.bestScores, scoreBoard, format.number),
    await podiumText(context, streaks, streakBoard(size, kind), format.number),
  ];
}

export function creditLines({ match, view }: Place, say: Sentences): string[] {
  const words = say.minesweeper.result;
  const credits = view.credits.toSorted((one, other) => other.cells + other.flags - (one.cells + one.flags));
  const lines = credits
    .slice(0, mostCredited)
    .map(
      ({ seat, cells, flags, hits }) =>
        `**${sitterName(match, seat, say)}**: ${words.credit(cells, flags, hits)}`,
    );
  return present([
    ...lines,
    credits.length > mostCredited && `-# ${words.moreCredits(credits.length - mostCredited)}`,
  ]);
}
