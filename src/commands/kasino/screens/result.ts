import type { KasinoView, MatchEnding, ScoreSheet } from "../../../games/kasino/types.ts";
import { forfeitText } from "../../../i18n/wording/kasino/match.ts";
import { resultRemarks, sidePlayers } from "../../../i18n/wording/kasino/players.ts";
import type { RecordedResult } from "../../../services/play/game-snapshot.ts";
import { achievementLines } from "../../achievements/lines.ts";
import type { Screen } from "../../contract.ts";
import { eventButtons } from "../../events/controls.ts";
import { leaderboardButton } from "../../leaderboards/link.ts";
import { screen } from "../../ui/answers.ts";
import { button, divider, download, type Maybe, outcomeColours, panel, text } from "../../ui/components.ts";
import { remarkLine } from "../../ui/markdown.ts";
import { action, type OverflowButton, withOverflow } from "../../ui/overflow.ts";
import { controls, packRules } from "../controls.ts";
import { reviewControls } from "../review/controls.ts";
import type { Scene } from "../scene.ts";
import { tableFigure } from "./figure.ts";
import { sheetText } from "./sheet.ts";
import { captionOf, scoreLines } from "./status.ts";
import { latestPlays } from "./wording.ts";

/** A match that was given up has no sheet for the round that it ended in. */
function finalSheet({ ending, sheet }: KasinoView): ScoreSheet | null {
  return ending?.by === "points" ? sheet : null;
}

/** The record's file, under all that the result leaves out. */
export function recordScreen(scene: Scene): Screen {
  const { view, say } = scene;
  const file = { name: "kasino-match.jsonl", data: Buffer.from(`${JSON.stringify(view.record)}\n`) };
  const sheet = finalSheet(view);
  const ending = sheet && text(...latestPlays(scene), sheetText(scene, sheet));
  return screen([ending, sheet && divider(), text(say.kasino.result.recordHelp), download(file)], [file]);
}

/** Few would look for it in the settings. A table's public result is for everyone, so it has no offer. */
function offersOnePress({ match, playStyle }: Scene): boolean {
  return match.seat !== null && match.facts.isFirst && !playStyle.onePress;
}

/** The most wanted first, as only the first three are buttons. */
function nextSteps(scene: Scene): Maybe<OverflowButton>[] {
  const { match, view, say, isSolo, options, nextRules } = scene;
  const words = say.kasino.result;
  const game = { game: match.id };
  const level = isSolo ? view.seats[1]?.computer : null;
  const { variant } = view.rules;
  const rules = variant === "laisto" ? packRules(nextRules) : undefined;
  const review = button(reviewControls.open.id(game), { label: say.history.links.review });
  const record = action(controls.record.id(game), words.record, words.recordContents);
  const onePress =
    offersOnePress(scene) && button(controls.onePress.id({}), { label: say.kasino.onePress.turnOn });
  const inEvent = eventButtons(match, say);
  if (inEvent) return [...inEvent, review, onePress, record];
  return [
    level
      ? button(controls.start.id({ level, ...options, rules }), {
          label: say.common.playAgain,
          colour: "green",
        })
      : button(controls.rematch.id(game), { label: words.rematch, colour: "green" }),
    review,
    leaderboardButton(
      { say },
      level ? { game: "casino", ranking: "wins", level, variant } : { game: "casino", ranking: "rating" },
    ),
    onePress,
    level && button(controls.newMenu.id({ ...options, variant }), { label: say.kasino.menu.mainMenu }),
    record,
  ];
}

/** Only a win that is stored reads as a victory. On the public message, that is anyone's. */
function isVictory({ match }: Scene): boolean {
  return match.seat === null ? match.results.some(({ won }) => won) : match.ownResult?.won === true;
}

function heading(scene: Scene, { winner }: MatchEnding): string {
  const { match, say } = scene;
  if (!isVictory(scene)) return `🃏 ${say.common.gameOver}`;
  return `🏆 ${match.seat === null ? say.common.winner(sidePlayers(scene, winner)) : say.common.victory}`;
}

function endingLines(scene: Scene, { by, winner }: MatchEnding): Maybe<string>[] {
  const words = scene.say.kasino.result;
  return [
    !isVictory(scene) && words.wonBy(sidePlayers(scene, winner)),
    by === "forfeit" && forfeitText(scene.view, scene.say),
    ...(by === "points" && scene.display !== "picture" ? latestPlays(scene) : []),
  ];
}

export function resultScreen(scene: Scene, ending: MatchEnding): Screen {
  const { view, say, isSolo } = scene;
  const figure = tableFigure(scene);
  const { facts, ownResult: own, results, participants } = scene.match;
  const resultOf = (seat: number): RecordedResult | undefined =>
    results.find(({ userId }) => userId === participants[seat]?.userId);
  const sheet = finalSheet(view);
  // The picture and the sheet both have the totals, but neither tells how a player came to leave.
  const needsScores = !sheet || scene.display !== "picture" || view.seats.some(({ hasLeft }) => hasLeft);
  const summary = text(
    `## ${heading(scene, ending)}`,
    `-# ${captionOf(scene)}`,
    ...(needsScores ? scoreLines(scene) : []),
    ...endingLines(scene, ending),
    ...resultRemarks(scene, { isSolo, facts, own, resultOf }).map(remarkLine),
    ...achievementLines(scene.match, say.kasinoAchievements, say),
    scene.notice,
    offersOnePress(scene) && `-# 💡 ${say.kasino.onePress.offer} ${say.kasino.onePress.whereToAccept}`,
  );
  const points = sheet ? [divider(), text(sheetText(scene, sheet, { isBrief: true }))] : [];
  const card = panel([summary, ...points], outcomeColours[isVictory(scene) ? "won" : "lost"]);
  return screen([figure.component, card, ...withOverflow(nextSteps(scene), say)], [figure.upload]);
}
