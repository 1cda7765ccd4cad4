import { pointsAt } from "../../games/league.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { ResultsCard } from "../../render/post/picture.ts";
import type { DailyPost } from "../../services/posts/messenger.ts";
import type { DayReport } from "../../services/posts/report.ts";
import type { Screen } from "../contract.ts";
import { liveSymbol } from "../play/link.ts";
import { screen } from "../ui/answers.ts";
import { type Button, divider, type Maybe, panel, picture, present, row, text } from "../ui/components.ts";
import { shorten, shortenToEmoji } from "../ui/lengths.ts";
import { dot, placeMark, plain } from "../ui/markdown.ts";

/** With these, a post's two dozen names fit in a message, and in the 200 emoji that a client shows. */
const longestName = 48;
const mostEmojiInName = 7;

interface Look {
  readonly buttons: readonly Button[];
  readonly png: Uint8Array | null;
  /** False for a server whose AutoMod has refused one. */
  readonly hasNames: boolean;
}

function titleOf({ day }: DayReport, say: Sentences): string {
  return say.post.title(say.format.day(day));
}

function summaryOf({ solvedCount, othersCount }: DayReport, say: Sentences): string {
  return say.post.solvedOf(solvedCount, solvedCount + othersCount);
}

export function resultsCard(report: DayReport, say: Sentences): ResultsCard {
  return {
    title: titleOf(report, say),
    streak: report.streak > 0 ? say.leaderboard.values.days(report.streak) : null,
    places: report.solvers.map(({ name, value }, place) => ({
      name: name ?? "",
      time: say.format.duration(value),
      points: `+${pointsAt(place)}`,
    })),
    unnamed: say.post.player,
    summary: summaryOf(report, say),
  };
}

export function postScreen(
  { report, pingRoleId }: Pick<DailyPost, "report" | "pingRoleId">,
  say: Sentences,
  { buttons, png, hasNames }: Look,
): Screen {
  const { post, league, format } = say;
  const { solvers, champion, leader, streak } = report;
  const named = (name: string | null): string =>
    hasNames && name ? plain(shorten(shortenToEmoji(name, mostEmojiInName), longestName)) : post.player;
  const [winner] = solvers;
  const upload = png && { name: "daily.png", data: png };
  const altText = `${titleOf(report, say)}. ${summaryOf(report, say)}. ${post.altText}`;
  const standing = present([
    champion && `👑 ${post.champion(named(champion.name), league.points(champion.points))}`,
    leader && `📊 ${post.leader(named(leader.name), league.points(leader.points))}`,
  ]);
  return screen(
    [
      panel([
        text(
          `### 📅 ${titleOf(report, say)}`,
          winner
            ? `🏆 ${post.winner(named(winner.name), format.duration(winner.value))}`
            : `💥 ${post.noWinner}`,
          streak > 0 && `🔥 ${post.streak(streak)}`,
        ),
        upload && picture(upload, altText),
        text(...resultLines(report, say, named, hasNames)),
        divider(),
        text(...standing, present([pingRoleId && `<@&${pingRoleId}>`, post.invitation]).join(" ")),
        row(...buttons),
      ]),
    ],
    [upload],
  );
}

function resultLines(
  report: DayReport,
  say: Sentences,
  named: (name: string | null) => string,
  hasNames: boolean,
): Maybe<string>[] {
  const { solvers, solvedCount, others, othersCount } = report;
  const { post, format } = say;
  const tried = present([
    ...others.map(named),
    othersCount > others.length && post.more(othersCount - others.length),
  ]);
  return [
    ...solvers.map(
      ({ name, value, marked }, place) =>
        `${placeMark(place + 1)} ${named(name)}${dot}**${format.duration(value)}**${marked ? ` ${liveSymbol}` : ""}`,
    ),
    solvedCount > solvers.length && `-# ${post.moreSolved(solvedCount - solvers.length)}`,
    hasNames ? othersCount > 0 && `-# ${post.tried(format.list(tried))}` : `-# ${post.namesRefused}`,
  ];
}
