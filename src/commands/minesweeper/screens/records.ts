import { leastRanked3bv, rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { Measure } from "../../../services/minesweeper/facts.ts";
import { participantName, shownName } from "../../presentation.ts";
import { type Maybe, present } from "../../ui/components.ts";
import { dot, placeMark } from "../../ui/markdown.ts";
import type { BoardSession } from "../ui-state.ts";

const measures: readonly Measure[] = ["time", "score", "streak"];
const mostCredited = 8;

function whyUnranked(view: MinesweeperView, result: Result, say: Sentences): string | null {
  const words = say.minesweeper.result;
  if (result.how === "time-out" && result.timeInDoubt && !view.assisted) return words.timeOutExcused;
  if (result.how !== "won" || view.isHeld) return null;
  if (view.assisted) return words.assisted;
  if (view.mode !== "solo") return null;
  const size = rankedSizeOf(view.rules.size);
  if (size === null) return words.unrankedSize;
  return result.threeBV < leastRanked3bv[size] ? words.tooEasy(leastRanked3bv[size]) : null;
}

/** What a solo or daily game did for its player. */
export function personalLines(
  { view, ownResult, facts }: BoardSession,
  result: Result,
  say: Sentences,
): Maybe<string>[] {
  const words = say.minesweeper.result;
  const streakText = view.mode === "daily" ? words.dayStreak : say.minesweeper.board.streak;
  const records = [
    ...measures.filter((measure) => ownResult?.records[measure]).map((measure) => words.records[measure]),
    ...facts.serverRecords.map((measure) => words.serverRecords[measure]),
  ];
  const unranked = whyUnranked(view, result, say);
  return [
    ownResult?.streak && `🔥 ${streakText(ownResult.streak.current, ownResult.streak.best)}`,
    records.length > 0 && `🏅 ${words.newRecord(say.format.list(records))}`,
    unranked && `-# ${unranked}`,
  ];
}

export function leaderLines(
  { view, facts }: BoardSession,
  { format, minesweeper: words }: Sentences,
): string[] {
  const podium = (title: string, measure: Measure): string => {
    const lines = (facts.leaders[measure] ?? []).map(({ name, value }, place) => {
      const shown = measure === "time" ? format.duration(value) : format.number(value);
      return `${placeMark(place + 1)} ${name === null ? words.result.anonymous : shownName(name)}${dot}${shown}`;
    });
    return [`**${title}**`, ...(lines.length > 0 ? lines : [`-# ${words.result.nobodyYet}`])].join("\n");
  };
  if (view.day !== null) return [podium(words.result.bestToday, "time")];
  const kind = `${words.sizes[rankedSizeOf(view.rules.size) ?? "small"]}${dot}${words.kinds[view.rules.kind]}`;
  return [podium(words.result.bestScores, "score"), podium(words.result.bestStreaks(kind), "streak")];
}

export function creditLines(session: BoardSession, say: Sentences): string[] {
  const words = say.minesweeper.result;
  const credits = session.view.credits.toSorted(
    (one, other) => other.cells + other.flags - (one.cells + one.flags),
  );
  const lines = credits
    .slice(0, mostCredited)
    .map(
      ({ seat, cells, flags, hits }) =>
        `**${participantName(session, seat, say)}**: ${words.credit(cells, flags, hits)}`,
    );
  return present([
    ...lines,
    credits.length > mostCredited && `-# ${words.moreCredits(credits.length - mostCredited)}`,
  ]);
}
