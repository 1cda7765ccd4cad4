import { KeyedQueue } from "../../common/keyed-queue.ts";
import { languageOfLocale } from "../../common/languages.ts";
import { sentences } from "../../i18n/index.ts";
import type { DailyPost } from "../../services/posts/messenger.ts";
import type { Workers } from "../../workers/pool.ts";
import type { Screen } from "../contract.ts";
import type { GameFeatures } from "../game-feature.ts";
import { leaderboardButton } from "../leaderboards/link.ts";
import { podiumPng } from "../podium/index.ts";
import { present } from "../ui/components.ts";
import { hadPlayers, postScreen, resultsCard } from "./screen.ts";

/** The post, and what takes its place if Discord refuses that. */
type Drawn = Readonly<Record<"whole" | "withoutPicture" | "withoutNames", Screen>>;

type Content = Pick<DailyPost, "report" | "language" | "pingRoleId">;

/** Null while the workers are busy with what players are waiting for. */
export type DrawPost = (post: Content) => Promise<Drawn | null>;

export async function drawPost(
  games: GameFeatures,
  workers: Workers,
  post: Content,
  owner: string,
): Promise<Drawn | null> {
  const { report } = post;
  const say = sentences[languageOfLocale(post.language)];
  const png = hadPlayers(report) ? await podiumPng(workers, resultsCard(report, say), owner) : null;
  if (!png && hadPlayers(report)) return null;
  const game = games.find(({ hosted }) => hosted.rules.name === report.game);
  const period = report.champion && !report.leader ? "last-week" : "week";
  const buttons = present([
    game?.dailyButton?.(say),
    game && {
      ...leaderboardButton({ say }, { game: game.rankings.word, ranking: "league", period }),
      label: say.league.title,
    },
  ]);
  return {
    whole: postScreen(post, say, { buttons, png, hasNames: true }),
    withoutPicture: postScreen(post, say, { buttons, png: null, hasNames: true }),
    withoutNames: postScreen(post, say, { buttons, png: null, hasNames: false }),
  };
}

/** One picture at a time, so that posts take no more of the workers than one player does. */
export function postDrawer(games: GameFeatures, workers: Workers): DrawPost {
  const owner = "daily posts";
  const queue = new KeyedQueue();
  return (post) => queue.run(owner, () => drawPost(games, workers, post, owner));
}
