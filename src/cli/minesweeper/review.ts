import { z } from "zod";
import { Failure } from "../../common/failure.ts";
import type { Action } from "../../games/minesweeper/actions.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { cellName, type Grid } from "../../games/minesweeper/grid.ts";
import { controlSchemes } from "../../games/minesweeper/rankings.ts";
import type { PlayedGame } from "../../games/minesweeper/review/batches.ts";
import type { Note } from "../../games/minesweeper/review/notes.ts";
import { reviewGame } from "../../games/minesweeper/review/review.ts";
import { playWritten } from "../../games/minesweeper/review/written-game.ts";
import { usualRules } from "../../games/minesweeper/rules.ts";
import { parseTypedMoves } from "../../games/minesweeper/typed-moves.ts";
import { en } from "../../i18n/en/index.ts";
import { endingText } from "../../i18n/wording/minesweeper/ending.ts";
import { answerText, headlineOf, moveText } from "../../i18n/wording/minesweeper/review.ts";
import { boardText } from "../../render/minesweeper/text.ts";
import { longestRecording } from "../../services/minesweeper/recording.ts";
import { bytesOf, type NumberedLine, readJsonLines, writeLine } from "../lines.ts";
import { rowsSchema } from "./rows.ts";
import { typingLine, withoutMarkdown } from "./wording.ts";

const gameSchema = z.object({
  rows: rowsSchema(/^[*.]*$/, "* for a mine and . for none").refine(
    (rows) => rows.join("").includes("*") && rows.join("").includes("."),
    "must have at least one mine and one safe cell",
  ),
  moves: z
    .array(z.string())
    .max(longestRecording.moves, `must have ${longestRecording.moves} moves at the most`),
  controls: z.enum(controlSchemes).default("classic"),
});

function play({
  line,
  value: { rows, moves, controls },
}: NumberedLine<z.infer<typeof gameSchema>>): PlayedGame {
  const mines = [...rows.join("")].flatMap((face, cell) => (face === "*" ? [cell] : []));
  const size = { width: rows[0]?.length ?? 0, height: rows.length, mines: mines.length };
  const actions = moves.map((typed, index): Action[] => {
    const parsed = parseTypedMoves(typed, size);
    if ("problem" in parsed)
      throw new Failure(`line ${line}: move ${index + 1}: ${typingLine(size, parsed.problem)}`);
    return parsed.actions;
  });
  return playWritten({ ...usualRules, size, controls }, mines, actions);
}

function asJson(grid: Grid, notes: readonly Note[]): string {
  const brief = notes.map(({ move, cell, kind, risk, exact }) => ({
    move,
    cell: cellName(grid, cell),
    kind,
    risk,
    ...(!exact && { exact }),
  }));
  return JSON.stringify({ notes: brief });
}

function inWords(line: number, { batches, end }: PlayedGame, notes: readonly Note[], moves: number): string {
  const view = minesweeper.view(end, 0);
  const { board, result } = view;
  const told = notes.map((note) =>
    [
      `${headlineOf(board, note, en)}. ${moveText(board, note, en)}`,
      boardText({ ...board, faces: note.faces }),
      answerText(board, note, en),
    ].join("\n"),
  );
  const ending = result ? endingText(view, result, en) : "The game is not finished.";
  const unplayed = moves > batches.length ? ` The moves after move ${batches.length} were not played.` : "";
  // Here the first open can be a mine, and that gets no note.
  const clean = told.length === 0 && result?.how !== "mine" ? [en.coach.review.clean] : [];
  const parts = [`Game on line ${line}`, ...told, ...clean, ending + unplayed];
  return `${withoutMarkdown(parts.join("\n\n"))}\n`;
}

export async function reviewFile(file: string, { json = false }: { json?: boolean }): Promise<void> {
  let games = 0;
  for await (const game of readJsonLines(gameSchema, bytesOf(file))) {
    const played = play(game);
    const { notes } = reviewGame(played);
    await writeLine(
      json
        ? asJson(played.end.rules.size, notes)
        : inWords(game.line, played, notes, game.value.moves.length),
    );
    games++;
  }
  if (games === 0) throw new Failure(`${file === "-" ? "the input" : file} holds no game`);
}
