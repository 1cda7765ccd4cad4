import { rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { newRecordText, rankedCredits, streakText } from "../../../i18n/wording/minesweeper/result.ts";
import type { BoardSnapshot } from "../../../services/minesweeper/chat/screen-state.ts";
import type { Measure } from "../../../services/minesweeper/facts.ts";
import { participantName, shownName } from "../../play/presentation.ts";
import { liveSymbol } from "../../sign-in/link.ts";
import { type Maybe, present } from "../../ui/components.ts";
import { placeMark } from "../../ui/markdown.ts";

const mostCredited = 8;

/** What a solo or daily game did for its player. */
export function personalLines({ view, ownResult, facts }: BoardSnapshot, say: Sentences): Maybe<string>[] {
  const record = newRecordText(ownResult?.records, facts.serverRecords, say);
  const streak = streakText(view, ownResult?.streak, say);
  return [streak && `🔥 ${streak}`, record && `🏅 ${record}`];
}

export function leaderLines(
  { view, facts }: BoardSnapshot,
  { format, leaderboard, minesweeper: words }: Sentences,
): string[] {
  const podium = (title: string, measure: Measure): string[] => {
    const lines = (facts.leaders[measure] ?? []).map(({ name, value, marked }, place) => {
      const shown = measure === "time" ? format.duration(value) : format.number(value);
      return `${placeMark(place + 1)} ${name === null ? leaderboard.anonymous : shownName(name)}${dot}${shown}${marked ? ` ${liveSymbol}` : ""}`;
    });
    return lines.length > 0 ? [`**${title}**`, ...lines] : [];
  };
  if (view.day !== null) return podium(words.result.bestToday, "time");
  const kind = `${words.sizes[rankedSizeOf(view.rules.size) ?? "small"]}${dot}${words.kinds[view.rules.kind]}`;
  return [...podium(words.result.bestScores, "score"), ...podium(words.result.bestStreaks(kind), "streak")];
}

export function creditLines(snapshot: BoardSnapshot, say: Sentences): string[] {
  const words = say.minesweeper.result;
  const credits = rankedCredits(snapshot.view);
  const lines = credits
    .slice(0, mostCredited)
    .map(
      ({ seat, cells, flags, hits }) =>
        `**${participantName(snapshot, seat, say)}**: ${words.credit(cells, flags, hits)}`,
    );
  return present([
    ...lines,
    credits.length > mostCredited && `-# ${words.moreCredits(credits.length - mostCredited)}`,
  ]);
}
