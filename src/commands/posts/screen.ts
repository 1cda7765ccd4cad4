import { pointsAt } from "../../games/league.ts";
import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { PodiumCard } from "../../render/podium/picture.ts";
import type { DailyPost } from "../../services/posts/messenger.ts";
import type { DayReport } from "../../services/posts/report.ts";
import type { Screen } from "../contract.ts";
import { liveSymbol } from "../sign-in/link.ts";
import { screen } from "../ui/answers.ts";
import { type Button, divider, type Maybe, panel, picture, present, row, text } from "../ui/components.ts";
import { fittedName, placeMark } from "../ui/markdown.ts";

/** Limits on a name, so that a post's two dozen fit in a message and in the 200 emoji that a client shows. */
const longestName = 48;
const mostEmojiInName = 7;

interface Parts {
  readonly buttons: readonly Button[];
  readonly png: Uint8Array | null;
  /** False for a server whose AutoMod has refused a post with names. */
  readonly hasNames: boolean;
}

function titleOf({ day }: DayReport, say: Sentences): string {
  return say.post.title(say.format.day(day));
}

function summaryOf({ solvedCount, othersCount }: DayReport, say: Sentences): string {
  return say.post.solvedOf(solvedCount, solvedCount + othersCount);
}

/** If not, the post is only there for last week's champion. */
export function hadPlayers({ solvedCount, othersCount }: DayReport): boolean {
  return solvedCount + othersCount > 0;
}

export function resultsCard(report: DayReport, say: Sentences): PodiumCard {
  return {
    title: titleOf(report, say),
    streak: report.streak > 0 ? say.leaderboard.values.days(report.streak) : null,
    places: report.solvers.map(({ name, value }, place) => ({
      name: name ?? "",
      value: say.format.duration(value),
      points: `+${pointsAt(place)}`,
    })),
    unnamed: say.post.player,
    summary: summaryOf(report, say),
  };
}

export function postScreen(
  { report, pingRoleId }: Pick<DailyPost, "report" | "pingRoleId">,
  say: Sentences,
  { buttons, png, hasNames }: Parts,
): Screen {
  const { post, league, format } = say;
  const { solvers, champion, leader, streak } = report;
  const named = (name: string | null): string =>
    hasNames && name ? fittedName(name, longestName, mostEmojiInName) : post.player;
  const [winner] = solvers;
  const upload = png && { name: "daily.png", data: png };
  const altText = `${titleOf(report, say)}. ${summaryOf(report, say)}. ${post.altText}`;
  const standing = present([
    champion && `👑 ${post.champion(named(champion.name), league.points(champion.points))}`,
    leader && `📊 ${post.leader(named(leader.name), league.points(leader.points))}`,
  ]);
  const closing = [
    text(...standing, present([pingRoleId && `<@&${pingRoleId}>`, post.invitation]).join(" ")),
    row(...buttons),
  ];
  if (!hadPlayers(report)) return screen([panel(closing)]);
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
        ...closing,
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
