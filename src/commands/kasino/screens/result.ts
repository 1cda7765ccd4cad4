import { areDefaultRules } from "../../../games/kasino/house-rules.ts";
import { runningScoreEntries } from "../../../games/kasino/running-score.ts";
import type { Ending, KasinoView } from "../../../games/kasino/types.ts";
import { achievementLines } from "../../achievements.ts";
import type { Screen, Upload } from "../../contract.ts";
import { leaderboardButton } from "../../leaderboard/link.ts";
import { participantName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import {
  button,
  divider,
  download,
  type Maybe,
  outcomeColours,
  panel,
  type Row,
  row,
  text,
} from "../../ui/components.ts";
import { controls, packRules } from "../controls.ts";
import { forfeitText } from "../phrases.ts";
import { reviewControls } from "../review/controls.ts";
import type { Scene } from "../scene.ts";
import { tableFigure } from "./figure.ts";
import { sheetText } from "./sheet.ts";
import { captionOf, scoreLines } from "./status.ts";
import { latestPlays, sidePlayers } from "./wording.ts";

export function recordUpload({ record }: KasinoView): Upload {
  return { name: "kasino-match.jsonl", data: Buffer.from(`${JSON.stringify(record)}\n`) };
}

function soloLines({ match, view, say }: Scene): Maybe<string>[] {
  const words = say.kasino.result;
  const streak = match.ownResult?.streak;
  return [
    streak && `🔥 ${words.streak(streak.current, streak.best)}`,
    view.seats[0]?.assisted && `-# ${words.assisted}`,
    !areDefaultRules(view.rules) && `-# ${words.houseRules}`,
  ];
}

function ratingLines({ match, say }: Scene): Maybe<string>[] {
  const words = say.kasino.result;
  if (match.facts.rating === "pair-limit") return [`-# ${words.pairLimit}`];
  return match.participants.map(({ seat, userId }) => {
    const rating = match.results.find((result) => result.userId === userId)?.rating;
    const name = participantName(match, seat, say);
    return rating && rating !== "pair-limit" && `📈 ${words.rating(name, rating.before, rating.after)}`;
  });
}

function runningScoreLine({ match, view, say }: Scene): Maybe<string> {
  if (!match.facts.runningScore) return null;
  const entries = runningScoreEntries(view, match.facts.runningScore);
  const names = entries.map(({ seats }) =>
    seats.map((seat) => participantName(match, seat, say)).join(" & "),
  );
  return `⚔️ ${say.kasino.result.runningScore(names.join(" – "), entries.map(({ wins }) => wins).join("–"))}`;
}

function buttonRow({ match, view, say, isSolo, options, nextRules }: Scene): Row {
  const game = { game: match.id };
  const level = view.seats[1]?.computer;
  const review = button(reviewControls.open.id(game), { label: say.kasinoReview.open, colour: "blue" });
  if (isSolo && level) {
    const { variant } = view.rules;
    const rules = variant === "laisto" ? packRules(nextRules) : undefined;
    return row(
      button(controls.start.id({ level, ...options, rules }), {
        label: say.common.playAgain,
        colour: "green",
      }),
      review,
      leaderboardButton({ say }, { game: "casino", ranking: "wins", level, variant }),
      button(controls.newMenu.id({ ...options, variant }), { label: say.kasino.menu.mainMenu }),
    );
  }
  return row(
    button(controls.rematch.id(game), { label: say.kasino.result.rematch, colour: "green" }),
    review,
    leaderboardButton({ say }, { game: "casino", ranking: "rating" }),
    button(controls.record.id(game), { label: say.kasino.result.record }),
  );
}

/** Only a win that is stored reads as a victory. On the public message, that is anyone's. */
function isVictory({ match }: Scene): boolean {
  return match.seat === null ? match.results.some(({ won }) => won) : match.ownResult?.won === true;
}

function heading(scene: Scene, { winner }: Ending): string {
  const { match, say } = scene;
  if (!isVictory(scene)) return `🃏 ${say.common.gameOver}`;
  return `🏆 ${match.seat === null ? say.kasino.result.winner(sidePlayers(scene, winner)) : say.common.victory}`;
}

function endingLines(scene: Scene, { by, winner }: Ending): Maybe<string>[] {
  const words = scene.say.kasino.result;

  return [
    !scene.isSolo && !isVictory(scene) && words.wonBy(sidePlayers(scene, winner)),
    ...(by === "forfeit" ? [forfeitText(scene.view, scene.say)] : latestPlays(scene)),
  ];
}

export function resultScreen(scene: Scene, ending: Ending): Screen {
  const { view, say, isSolo } = scene;
  const figure = tableFigure(scene);
  const summary = text(
    `## ${heading(scene, ending)}`,
    `-# ${captionOf(scene)}`,
    ...scoreLines(scene),
    ...endingLines(scene, ending),
    ...(isSolo ? soloLines(scene) : ratingLines(scene)),
    runningScoreLine(scene),
    ...achievementLines(scene.match, say.kasinoAchievements, say),
    scene.notice,
  );
  const sheet = ending.by === "points" && view.sheet && text(sheetText(scene, view.sheet));
  // At a table the record is sent only to a player who asks, as it shows every hand.
  const record = isSolo && recordUpload(view);
  const colour = outcomeColours[isVictory(scene) ? "won" : "lost"];
  const card = panel(
    [
      summary,
      sheet && divider(),
      sheet,
      record && text(`-# ${say.kasino.result.recordHelp}`),
      record && download(record),
    ],
    colour,
  );
  return screen([figure.component, card, buttonRow(scene)], [figure.upload, record]);
}
