import { chunks } from "../../../games/lists.ts";
import { Face } from "../../../games/minesweeper/faces.ts";
import { cellName } from "../../../games/minesweeper/grid.ts";
import type { MinesweeperPuzzle } from "../../../games/minesweeper/puzzles/rules.ts";
import { pointedAt } from "../../../games/minesweeper/solver/explain.ts";
import { cellList, chanceText } from "../../../i18n/wording/minesweeper/board.ts";
import { explanationText } from "../../../i18n/wording/minesweeper/hints.ts";
import { faceEmoji } from "../../../render/minesweeper/emoji.ts";
import type { BoardOverlays } from "../../../render/minesweeper/overlays.ts";
import type { PuzzleGrading } from "../../../services/puzzles/index.ts";
import type { PuzzleParts, PuzzleScene } from "../../puzzles/contract.ts";
import { button, row } from "../../ui/components.ts";
import { boardFigure, type Figure } from "./figure.ts";

type Scene = PuzzleScene<MinesweeperPuzzle>;

function figureOf(scene: Scene, faces: string, marks: BoardOverlays, lastCell: number | null): Figure {
  const board = { ...scene.puzzle.position, faces, lastCell, leftAs: null };
  const rows = chunks([...faces], board.width).map((cells) => cells.join(" "));
  return boardFigure(board, marks, scene, scene.say.minesweeperPuzzles.altText(rows.join(" / ")));
}

/** A number can be pressed to no effect, as a disabled one would be too faint to read. */
function question(scene: Scene): PuzzleParts {
  const { puzzle, ids, say } = scene;
  const { faces, width, mines } = puzzle.position;
  const buttons = [...faces].map((face, cell) =>
    face === Face.covered
      ? button(ids.answer(cell), { emoji: faceEmoji(face), colour: "blue" })
      : button(ids.choose(cell), { emoji: faceEmoji(face), disabled: face === Face.empty }),
  );
  return {
    figure: figureOf(scene, faces, {}, null),
    lines: [say.minesweeperPuzzles.question(mines)],
    rows: chunks(buttons, width).map((line) => row(...line)),
  };
}

function explanation(
  scene: Scene,
  { answer, isRight, solution }: PuzzleGrading<MinesweeperPuzzle>,
): PuzzleParts {
  const { puzzle, say } = scene;
  const { position } = puzzle;
  const words = say.minesweeperPuzzles;
  const safe = solution.explanations.find(({ cell }) => !isRight || cell === answer);
  if (!safe) throw new Error("A puzzle has no safe cell");
  const [name, risk] = [cellName(position, answer), solution.odds[answer] ?? 0];
  const others = solution.right.filter((cell) => cell !== safe.cell);
  const faces = [...position.faces]
    .map((face, cell) => (safe.mines.includes(cell) ? Face.flag : face))
    .join("");
  const hint = { cell: safe.cell, proof: pointedAt(safe), mines: safe.mines, wrongFlag: null };
  return {
    figure: figureOf(scene, faces, { safe: others, hint }, isRight ? null : answer),
    lines: [
      !isRight && (risk === 1 ? words.mine(name) : words.guess(name, chanceText(risk, say))),
      explanationText(position, safe, say),
      others.length > 0 && `-# ${words.alsoSafe(cellList(position, others, say))}`,
    ],
    rows: [],
  };
}

export function drawPuzzle(scene: Scene): PuzzleParts {
  const { verdict } = scene.puzzle;
  return verdict ? explanation(scene, verdict) : question(scene);
}
