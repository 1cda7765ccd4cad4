import type { MinesweeperAchievement } from "../../games/minesweeper/achievements.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import {
  dailyBoard,
  dailyStreakBoard,
  leastRanked3bv,
  liveScoreBoard,
  type RankedControls,
  type RankedSize,
  rankedControls,
  rankedSizes,
  scoreBoard,
  streakBoard,
  timeBoard,
  winsBoard,
} from "../../games/minesweeper/rankings.ts";
import { type BoardKind, boardKinds } from "../../games/minesweeper/sizes.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { AchievementWords } from "../../i18n/wording/achievements.ts";
import { categories } from "../../i18n/wording/minesweeper/categories.ts";
import type { Facet, Ranking } from "../../presenters/leaderboards/contract.ts";
import { calendarOf, today } from "../../services/days.ts";
import { efficiencyOf, speedsOf } from "../../services/minesweeper/efficiency.ts";
import type { GameRankings } from "../leaderboards/contract.ts";
import { leagueRanking } from "../leaderboards/league.ts";
import { puzzleRanking } from "../puzzles/ranking.ts";
import { liveSymbol } from "../sign-in/link.ts";
import type { GameStatistics } from "../stats/contract.ts";
import { plain } from "../ui/markdown.ts";
import { rowReplay } from "./watching.ts";

const wording = (say: Sentences): Sentences["minesweeper"]["leaderboard"] => say.minesweeper.leaderboard;

const size: Facet<RankedSize> = {
  option: (say) => wording(say).options.size,
  values: rankedSizes,
  label: (say, value) => say.minesweeper.sizes[value],
};

const kind: Facet<BoardKind> = {
  option: (say) => wording(say).options.board,
  values: boardKinds,
  label: (say, value) => say.minesweeper.kinds[value],
};

const controls: Facet<RankedControls> = {
  option: (say) => wording(say).options.controls,
  values: rankedControls,
  label: (say, value) => (value === "live" ? say.play.controls.live : say.minesweeper.controls[value]),
};

/** Classic and swift share their scores. */
const scoreControls: Facet<"chat" | "live"> = {
  option: controls.option,
  values: ["chat", "live"],
  label: (say, value) => say.play.playedIn[value],
};

const day: Facet<"today" | "yesterday" | "days"> = {
  option: (say) => wording(say).options.day,
  values: ["today", "yesterday", "days"],
  label: (say, value) => wording(say).days[value],
};

const score: Ranking = {
  name: "score",
  title: (say) => say.leaderboard.rankings.score,
  facets: [scoreControls],
  periodic: true,
  board: ({ say }, picked) => ({
    name: picked(scoreControls) === "live" ? liveScoreBoard : scoreBoard,
    rule: wording(say).rules.score,
    invitation: wording(say).invitations.solo,
    format: say.format.number,
  }),
};

const time: Ranking = {
  name: "time",
  title: (say) => say.leaderboard.rankings.time,
  facets: [size, kind, controls],
  periodic: true,
  board: ({ say }, picked) => ({
    name: timeBoard(picked(size), picked(kind), picked(controls)),
    rule: wording(say).rules.time(leastRanked3bv[picked(size)]),
    invitation: wording(say).invitations.solo,
    format: say.format.duration,
  }),
};

const streak: Ranking = {
  name: "streak",
  title: (say) => say.leaderboard.rankings.streak,
  facets: [size, kind],
  periodic: false,
  board: ({ say }, picked) => ({
    name: streakBoard(picked(size), picked(kind)),
    rule: wording(say).rules.streak,
    invitation: wording(say).invitations.solo,
    format: say.leaderboard.values.wins,
  }),
};

const wins: Ranking = {
  name: "wins",
  title: (say) => say.leaderboard.rankings.wins,
  facets: [size],
  periodic: true,
  board: ({ say }, picked) => ({
    name: winsBoard(picked(size)),
    rule: wording(say).rules.wins,
    invitation: wording(say).invitations.solo,
    format: say.leaderboard.values.wins,
  }),
};

const daily: Ranking = {
  name: "daily",
  title: (say) => say.leaderboard.rankings.daily,
  facets: [day],
  periodic: false,
  board(context, picked) {
    const { say } = context;
    const { rules, invitations } = wording(say);
    const invitation = invitations.daily;
    if (picked(day) === "days") {
      return { name: dailyStreakBoard, rule: rules.days, invitation, format: say.leaderboard.values.days };
    }
    const isPast = picked(day) === "yesterday";
    return {
      name: dailyBoard(today(context) - (isPast ? 1 : 0)),
      isPast,
      rule: rules.daily(plain(calendarOf(context).zone)),
      invitation,
      format: say.format.duration,
      marks: { symbol: liveSymbol, meaning: say.play.marked },
    };
  },
};

const league = leagueRanking(minesweeper.name);

export const minesweeperRankings: GameRankings & GameStatistics = {
  word: "minesweeper",
  name: minesweeper.name,
  emoji: "💣",
  title: (say) => say.minesweeper.title,
  // Score leads, as it is the one board that a win on any ranked size reaches.
  rankings: [score, time, streak, wins, daily, league, puzzleRanking(minesweeper.name)],
  overview: [
    { ranking: daily, only: "today", isTopThree: true },
    { ranking: league, isTopThree: true },
    { ranking: time, lineFor: size },
    { ranking: streak, lineFor: size },
  ],
  replay: rowReplay,
  speed: { unit: "3BV/s", read: speedsOf },
  categories,
  achievements: (say): AchievementWords<MinesweeperAchievement> => say.minesweeperAchievements,
  async aboutWins(context, games) {
    const found = await efficiencyOf(context, games);
    return found && `📐 ${context.say.coach.efficiency(found.efficiency, found.wins)}`;
  },
};
