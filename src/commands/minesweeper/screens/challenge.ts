import type { Sentences } from "../../../i18n/index.ts";
import type { Attempt, Challenge } from "../../../services/minesweeper/challenges.ts";
import type { Screen } from "../../contract.ts";
import { shownName } from "../../presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, divider, panel, present, row, text } from "../../ui/components.ts";
import { dot, placeMark } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";
import { sizeTitle } from "./wording.ts";

const mostRows = 10;

function outcomeText(
  { ending, durationMs, progress, assisted, isHeld, knewBoard }: Attempt,
  say: Sentences,
): string {
  const { daily, result, board, held } = say.minesweeper;
  const cleared = durationMs === null ? result.cleared : daily.cleared(say.format.duration(durationMs));
  return present([
    ending === "won" ? cleared : daily.gotTo(Math.min(progress, 0.99)),
    assisted && board.assisted,
    isHeld && held.racer,
    knewBoard && say.coach.sameBoard.knewBoard,
  ]).join(dot);
}

/** It shows nothing of the board, so that nobody can start before their clock does. */
export function challengeScreen({ id, rules, original, finished }: Challenge, say: Sentences): Screen {
  const words = say.coach.sameBoard;
  const rows = finished
    .slice(0, mostRows)
    .map(
      (attempt, place) =>
        `${placeMark(place + 1)} ${shownName(attempt.name)}${dot}${outcomeText(attempt, say)}`,
    );
  return screen([
    panel([
      text(
        `### ⚔️ ${words.title}`,
        `-# ${sizeTitle(rules.size, say)}${dot}${say.minesweeper.mines(rules.size.mines)}`,
        original && `${words.setBy(shownName(original.name))}${dot}${outcomeText(original, say)}`,
        words.invitation,
      ),
      divider(),
      text(
        ...(rows.length > 0 ? rows : [`-# ${say.minesweeper.result.nobodyYet}`]),
        finished.length > mostRows && `-# ${say.minesweeper.result.moreCredits(finished.length - mostRows)}`,
      ),
      row(
        button(controls.takeChallenge.id({ game: id, language: say.language }), {
          label: words.play,
          colour: "green",
        }),
      ),
    ]),
  ]);
}
