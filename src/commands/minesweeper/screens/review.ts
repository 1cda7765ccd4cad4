import { Face } from "../../../games/minesweeper/faces.ts";
import { cellName } from "../../../games/minesweeper/grid.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { Look } from "../../../render/look.ts";
import { drawBoard } from "../../../render/minesweeper/picture.ts";
import type { Review } from "../../../services/minesweeper/review.ts";
import type { Screen } from "../../contract.ts";
import { screen } from "../../ui/answers.ts";
import { picture, text } from "../../ui/components.ts";
import { paceText } from "./result.ts";
import { cellList, chanceText } from "./wording.ts";

export function reviewScreen(
  { session: { view }, result, loss }: Review,
  look: Look,
  say: Sentences,
): Screen {
  const words = say.minesweeper.review;
  const { board } = view;
  const figures = text(
    `### 🔍 ${words.title}`,
    words.work(result.solvedThreeBV, result.threeBV, view.actions),
    !result.timeInDoubt && `📐 ${paceText(view, result, say)}`,
    `-# ${words.terms}`,
  );
  if (!loss) return screen([figures]);
  const hit = [...board.faces].findIndex(
    (face, cell) => face === Face.hit && result.lastChance[cell] !== Face.hit,
  );
  const risk = loss.probabilities[hit];
  const none = loss.exact ? words.noSafeMove : words.noneFound;
  const verdict = text(
    loss.safeCells.length > 0 ? `✅ ${words.safeMove(cellList(board, loss.safeCells, say))}` : `🎲 ${none}`,
    typeof risk === "number" && `💥 ${words.risk(cellName(board, hit), chanceText(risk, say))}`,
    `-# ${words.legend}`,
  );
  const faced = { ...board, faces: result.lastChance, leftAs: null };
  const upload = {
    name: "review.png",
    data: drawBoard(faced, { odds: loss.probabilities, safe: loss.safeCells }, look),
  };
  return screen([figures, picture(upload, words.altText), verdict], [upload]);
}
