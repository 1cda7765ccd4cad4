import { rankedControlsOf, rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import { isPlayedAlone, isRepeatMode } from "../../../games/minesweeper/state.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { achievementLines } from "../../achievements.ts";
import type { Screen } from "../../contract.ts";
import { leaderboardButton } from "../../leaderboard/link.ts";
import type { Presentation } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import {
  type Button,
  button,
  divider,
  outcomeColours,
  panel,
  picture,
  present,
  type Row,
  row,
  text,
} from "../../ui/components.ts";
import { dot } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import type { BoardSession } from "../ui-state.ts";
import { captionOf } from "./board.ts";
import { endingText } from "./cause.ts";
import { boardFigure, type Figure } from "./figure.ts";
import { creditLines, leaderLines, personalLines } from "./records.ts";
import { heldText, paceOf } from "./standing.ts";
import { sizeTitle } from "./wording.ts";

export function finalFigure(
  { board }: MinesweeperView,
  presentation: Presentation,
  gif?: Uint8Array | null,
): Figure {
  const { say } = presentation;
  const altText = say.minesweeper.result.altText(sizeTitle(board, say));
  const still = boardFigure(board, {}, presentation, altText);
  if (!gif) return still;
  const upload = { ...still.upload, name: "replay.gif", data: gif };
  return { ...still, component: picture(upload, altText), upload };
}

export function paceText(view: MinesweeperView, result: Result, say: Sentences): string {
  const { speed, efficiency } = paceOf(view, result);
  return say.minesweeper.result.pace(speed, efficiency);
}

function figureLines(view: MinesweeperView, result: Result, say: Sentences): string[] {
  const words = say.minesweeper.result;
  if (result.timeInDoubt && result.how === "won") return [`⏱️ ${words.clockJumped}`];
  if (result.durationMs === null) return [];
  const time = `⏱️ ${words.time} **${say.format.duration(result.durationMs)}**`;
  const score = result.score !== null && `⭐ ${words.score} **${say.format.number(result.score)}**`;
  const threeBV = result.how === "won" ? `${result.threeBV}` : `${result.solvedThreeBV}/${result.threeBV}`;
  return [present([time, score]).join(dot), `📐 3BV ${threeBV}${dot}${paceText(view, result, say)}`];
}

function leaderboardLink({ mode, rules, isLive }: MinesweeperView, say: Sentences): Button {
  const { kind, controls: scheme } = rules;
  const size = rankedSizeOf(rules.size) ?? "small";
  if (mode === "daily") return leaderboardButton({ say }, { game: "minesweeper", ranking: "daily" });
  return leaderboardButton(
    { say },
    {
      game: "minesweeper",
      ranking: "time",
      size,
      board: kind,
      controls: rankedControlsOf(scheme, isLive),
    },
  );
}

function buttonRows({ id, view, facts }: BoardSession, say: Sentences): Row[] {
  const words = say.minesweeper.result;
  const game = { game: id };
  const isOwn = isPlayedAlone(view.mode);
  const next = row(
    button(controls.again.id(game), { label: say.common.playAgain, colour: "green" }),
    isOwn && leaderboardLink(view, say),
    (isOwn || isRepeatMode(view.mode)) && button(controls.setup.id({}), { label: words.newGame }),
  );
  if (!view.isOver || view.startedAt === null) return [next];
  // With emoji, this row would wrap on a phone.
  const lookBack = row(
    !view.isSealed && button(controls.review.id(game), { label: words.review }),
    !view.isSealed && button(controls.replay.id(game), { label: words.replay }),
    view.result?.how === "mine" &&
      !view.isSealed &&
      button(controls.tryFatal.id(game), { label: say.coach.tryAgain.button }),
    view.mode === "daily" && button(controls.share.id(game), { label: words.share, colour: "blue" }),
  );
  if (!facts.mayRepeat || isRepeatMode(view.mode)) return [next, lookBack];
  const { sameBoard } = say.coach;
  const repeats = row(
    button(controls.practise.id(game), { label: sameBoard.practise }),
    button(controls.challenge.id(game), { label: sameBoard.challenge }),
  );
  return [next, lookBack, repeats];
}

interface Extras {
  readonly notice?: string | null;
  readonly replay?: Uint8Array | null;
  /** Of a team's board, for someone who may have had no part in it. */
  readonly isPrivateCopy?: boolean;
}

/** Only a win that is stored reads as a victory. Practice and challenges store the game, with no result. */
function headingOf(
  { view, ownResult }: BoardSession,
  { how }: Result,
  isPrivateCopy: boolean,
  say: Sentences,
): string {
  if (how !== "won") return `💥 ${say.common.gameOver}`;
  const isVictory = (view.mode === "coop" && !isPrivateCopy) || isRepeatMode(view.mode) || ownResult?.won;
  return isVictory ? `🏆 ${say.common.victory}` : `🏁 ${say.minesweeper.result.cleared}`;
}

function placeText(
  { view: { racers, isOver, mode }, seat }: BoardSession,
  { how }: Result,
  say: Sentences,
): string | null {
  const words = say.minesweeper.result;
  if (mode !== "race") return null;
  if (!isOver) return `-# ${words.raceGoesOn}`;
  return how === "won"
    ? words.place(racers.findIndex((racer) => racer.seat === seat) + 1, racers.length)
    : null;
}

export function resultScreen(
  session: BoardSession,
  result: Result,
  presentation: Presentation,
  { notice, replay, isPrivateCopy = false }: Extras,
): Screen {
  const { say } = presentation;
  const { view } = session;
  const won = result.how === "won";
  const isOwn = isPlayedAlone(view.mode);
  const figure = finalFigure(view, presentation, replay);
  const summary = text(
    `## ${headingOf(session, result, isPrivateCopy, say)}`,
    `-# ${captionOf(session, say)}`,
    figure.note,
    view.mayNeedGuess && !won && `-# 🎲 ${say.minesweeper.board.mayNeedGuess}`,
    endingText(view, result, say),
    ...figureLines(view, result, say),
    ...(isOwn ? personalLines(session, result, say) : []),
    view.isHeld ? `⚖️ ${heldText(view, say)}` : placeText(session, result, say),
    ...achievementLines(session, say.minesweeperAchievements, say),
    notice,
    isRepeatMode(view.mode) && `-# ${say.coach.sameBoard.unranked}`,
    view.isSealed && `🔒 ${say.minesweeper.daily.sealed}`,
    view.mode === "daily" && `-# ${say.minesweeper.daily.playAgainHelp}`,
  );
  const others = isOwn ? leaderLines(session, say) : creditLines(session, say);
  const card = panel(
    others.length > 0 ? [summary, divider(), text(...others)] : [summary],
    outcomeColours[won ? "won" : "lost"],
  );
  return screen([figure.component, card, ...buttonRows(session, say)], [figure.upload]);
}
