import { isFinisher } from "../../../games/minesweeper/tries.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import { tryText } from "../../../i18n/wording/minesweeper/tries.ts";
import type { Challenge } from "../../../services/minesweeper/challenges.ts";
import type { Screen } from "../../contract.ts";
import { shownName } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, divider, panel, row, text } from "../../ui/components.ts";
import { placeMark } from "../../ui/markdown.ts";
import { controls } from "../controls.ts";

const mostRows = 10;

/** It shows nothing of the board, so that nobody can start before their clock does. */
export function challengeScreen({ id, rules, original, finished }: Challenge, say: Sentences): Screen {
  const words = say.coach.sameBoard;
  const rows = finished
    .slice(0, mostRows)
    .map(
      (attempt, place) =>
        `${placeMark(place + 1, isFinisher(attempt))} ${shownName(attempt.name)}${dot}${tryText(attempt, say)}`,
    );
  return screen([
    panel([
      text(
        `### ⚔️ ${words.title}`,
        `-# ${sizeTitle(rules.size, say)}${dot}${say.minesweeper.mines(rules.size.mines)}`,
        original && `${words.setBy(shownName(original.name))}${dot}${tryText(original, say)}`,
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
