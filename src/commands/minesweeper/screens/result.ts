import { isDaily, isOwn, isRanked, isTeam } from "../../../games/minesweeper/modes.ts";
import { rankedControlsOf, rankedSizeOf } from "../../../games/minesweeper/rankings.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import { endingText } from "../../../i18n/wording/minesweeper/ending.ts";
import { paceOf, resultHeading, resultRemarks } from "../../../i18n/wording/minesweeper/result.ts";
import type { BoardSnapshot } from "../../../services/minesweeper/chat/screen-state.ts";
import { achievementLines } from "../../achievements/lines.ts";
import type { Screen } from "../../contract.ts";
import { eventButtons } from "../../events/controls.ts";
import { leaderboardButton } from "../../leaderboards/link.ts";
import type { Presentation } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import {
  type Button,
  button,
  divider,
  type Maybe,
  outcomeColours,
  panel,
  picture,
  present,
  text,
} from "../../ui/components.ts";
import { remarkLine } from "../../ui/markdown.ts";
import { action, type OverflowButton, withOverflow } from "../../ui/overflow.ts";
import { controls } from "../controls.ts";
import { captionOf } from "./board.ts";
import { boardFigure, type Figure } from "./figure.ts";
import { creditLines, leaderLines, personalLines } from "./records.ts";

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

/** Stands in for the final board of a game that others have been challenged to play. */
export function coveredFigure(say: Sentences): Figure {
  return { component: text(`🙈 ${say.coach.sameBoard.covered}`), upload: null, note: null };
}

export function paceText(view: MinesweeperView, result: Result, say: Sentences): string {
  const { speed, efficiency } = paceOf(view, result);
  return say.minesweeper.result.pace(speed, efficiency);
}

function figureLines(view: MinesweeperView, result: Result, say: Sentences): string[] {
  const words = say.minesweeper.result;
  if (result.durationMs === null) return [];
  const time = `⏱️ ${words.time} **${say.format.duration(result.durationMs)}**`;
  const score = result.score !== null && `⭐ ${words.score} **${say.format.number(result.score)}**`;
  const pace = result.how === "won" && `📐 3BV ${result.threeBV}${dot}${paceText(view, result, say)}`;
  return present([present([time, score]).join(dot), pace]);
}

function leaderboardLink({ mode, rules, isLive }: MinesweeperView, say: Sentences): Button {
  const { kind, controls: scheme } = rules;
  const size = rankedSizeOf(rules.size) ?? "small";
  if (isDaily({ mode })) return leaderboardButton({ say }, { game: "minesweeper", ranking: "daily" });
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

/** The most wanted first, as only the first three are buttons. */
function nextSteps(board: BoardSnapshot, say: Sentences): Maybe<OverflowButton>[] {
  const { id, view, facts } = board;
  const words = say.minesweeper.result;
  const { help } = words;
  const { sameBoard, tryAgain } = say.coach;
  const game = { game: id };
  const { review, repeat } = facts.may ?? {};
  return [
    ...(eventButtons(board, say) ?? [
      button(controls.again.id(game), { label: say.common.playAgain, colour: "green" }),
    ]),
    review && button(controls.review.id(game), { label: say.history.links.review }),
    isDaily(view) && button(controls.share.id(game), { label: words.share, colour: "blue" }),
    isRanked(view) && leaderboardLink(view, say),
    review && action(controls.replay.id(game), say.history.links.replay, help.replay),
    review &&
      view.result?.how === "mine" &&
      action(controls.tryFatal.id(game), tryAgain.button, help.tryAgain),
    repeat && action(controls.practise.id(game), sameBoard.practise, help.practise),
    repeat && action(controls.challenge.id(game), sameBoard.challenge, help.challenge),
    isOwn(view) && action(controls.setup.id({}), words.newGame, help.newGame),
  ];
}

interface Extras {
  readonly notice?: string | null;
  readonly replay?: Uint8Array | null;
  /** Of a team's board, for someone who may have had no part in it. */
  readonly isPrivateCopy?: boolean;
}

export function resultScreen(
  snapshot: BoardSnapshot,
  result: Result,
  presentation: Presentation,
  { notice, replay, isPrivateCopy = false }: Extras,
): Screen {
  const { say } = presentation;
  const { view } = snapshot;
  const won = result.how === "won";
  const isWinStored = (isTeam(view) && !isPrivateCopy) || snapshot.ownResult?.won === true;
  const isCovered = snapshot.facts.isKeptFromActor || (!isPrivateCopy && snapshot.facts.isChallenge);
  const figure = isCovered ? coveredFigure(say) : finalFigure(view, presentation, replay);
  const summary = text(
    `## ${remarkLine(resultHeading(view, isWinStored, say))}`,
    `-# ${captionOf(snapshot, say)}`,
    figure.note,
    // It names the mine that was hit.
    !isCovered && endingText(view, result, say),
    ...figureLines(view, result, say),
    ...(isRanked(view) ? personalLines(snapshot, say) : []),
    ...resultRemarks(view, result, { seat: snapshot.seat, own: snapshot.ownResult }, say).map(remarkLine),
    ...achievementLines(snapshot, say.minesweeperAchievements, say),
    notice,
    isDaily(view) && `-# ${say.minesweeper.daily.playAgainHelp}`,
  );
  const others = isRanked(view) ? leaderLines(snapshot, say) : creditLines(snapshot, say);
  const card = panel(
    others.length > 0 ? [summary, divider(), text(...others)] : [summary],
    outcomeColours[won ? "won" : "lost"],
  );
  return screen([figure.component, card, ...withOverflow(nextSteps(snapshot, say), say)], [figure.upload]);
}
