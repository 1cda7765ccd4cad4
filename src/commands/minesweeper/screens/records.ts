import { rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import type { Result } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { Measure } from "../../../services/minesweeper/facts.ts";
import { liveSymbol } from "../../play/link.ts";
import { participantName, shownName } from "../../presentation.ts";
import { type Maybe, present } from "../../ui/components.ts";
import { dot, placeMark } from "../../ui/markdown.ts";
import type { BoardSession } from "../ui-state.ts";
import { newRecordText, rankedCredits, whyUnranked } from "./standing.ts";

const mostCredited = 8;

/** What a solo or daily game did for its player. */
export function personalLines(
  { view, ownResult, facts }: BoardSession,
  result: Result,
  say: Sentences,
): Maybe<string>[] {
  const words = say.minesweeper.result;
  const streakText = view.mode === "daily" ? words.dayStreak : say.minesweeper.board.streak;
  const record = newRecordText(ownResult?.records, facts.serverRecords, say);
  const unranked = whyUnranked(view, result, say);
  return [
    ownResult?.streak && `🔥 ${streakText(ownResult.streak.current, ownResult.streak.best)}`,
    record && `🏅 ${record}`,
    unranked && `-# ${unranked}`,
  ];
}

export function leaderLines(
  { view, facts }: BoardSession,
  { format, minesweeper: words }: Sentences,
): string[] {
  const podium = (title: string, measure: Measure): string => {
    const lines = (facts.leaders[measure] ?? []).map(({ name, value, marked }, place) => {
      const shown = measure === "time" ? format.duration(value) : format.number(value);
      return `${placeMark(place + 1)} ${name === null ? words.result.anonymous : shownName(name)}${dot}${shown}${marked ? ` ${liveSymbol}` : ""}`;
    });
    return [`**${title}**`, ...(lines.length > 0 ? lines : [`-# ${words.result.nobodyYet}`])].join("\n");
  };
  if (view.day !== null) return [podium(words.result.bestToday, "time")];
  const kind = `${words.sizes[rankedSizeOf(view.rules.size) ?? "small"]}${dot}${words.kinds[view.rules.kind]}`;
  return [podium(words.result.bestScores, "score"), podium(words.result.bestStreaks(kind), "streak")];
}

export function creditLines(session: BoardSession, say: Sentences): string[] {
  const words = say.minesweeper.result;
  const credits = rankedCredits(session.view);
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
