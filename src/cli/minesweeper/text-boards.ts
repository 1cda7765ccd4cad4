import { Failure } from "../../common/failure.ts";
import { columnName } from "../../games/minesweeper/grid.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import type { NumberedLine } from "../lines.ts";

// Reads the text display back, with or without the rest of its message.

const mostLines = 10_000;

interface TextBoard {
  readonly rows: string[];
  /** The lines after it, up to the next board. */
  readonly below: string[];
}

function isHeader(words: readonly string[]): boolean {
  return words.every((word, column) => word.toUpperCase() === columnName(column));
}

/** A message gives the count, and the terminal game the flags that are left. */
function minesStated({ rows, below }: TextBoard): number | undefined {
  const count = (pattern: RegExp): number | undefined => {
    const digits = pattern.exec(below.join("\n"))?.[1];
    return digits === undefined ? undefined : Number(digits);
  };
  const flagsLeft = count(/(\d+) flags? left/);
  const marked = rows.join("").replace(/[^FX]/g, "").length;
  return (
    count(/💣 (\d+)/) ??
    count(/(\d+) (?:mines?|miinaa?)(?= ·|$)/m) ??
    (flagsLeft === undefined ? undefined : flagsLeft + marked)
  );
}

function usualMines({ rows }: TextBoard, line: number): number {
  const preset = Object.values(presets).find(
    ({ width, height }) => width === rows[0]?.length && height === rows.length,
  );
  if (!preset) throw new Failure(`line ${line}: the board does not say how many mines it has. Add --mines`);
  process.stderr.write(
    `line ${line}: taking the board to have its size's usual ${preset.mines} mines. --mines gives another number\n`,
  );
  return preset.mines;
}

/** Gives each board in the form of a JSON position, still to be checked. */
export async function textBoardsIn(
  lines: AsyncIterable<NumberedLine<string>>,
  mines?: number,
): Promise<NumberedLine<object>[]> {
  const boards: NumberedLine<TextBoard>[] = [];
  for await (const { line, value } of lines) {
    if (line > mostLines)
      throw new Failure(`line ${line}: text boards can take ${mostLines} lines at the most`);
    const words = value.replaceAll("```", "").trim().split(/\s+/);
    const board = boards.at(-1)?.value;
    if (isHeader(words)) boards.push({ line, value: { rows: [], below: [] } });
    else if (board?.below.length === 0 && /^\d+( \S)+$/.test(words.join(" "))) {
      if (Number(words[0]) !== board.rows.length + 1)
        throw new Failure(`line ${line}: row ${board.rows.length + 1} is missing`);
      // A finished board also shows its mines and its wrong flags.
      board.rows.push(words.slice(1).join("").replaceAll("*", "X").replaceAll("!", "F"));
    } else board?.below.push(value);
  }
  if (boards.length === 0)
    throw new Failure(
      "line 1: not valid JSON, and no text board follows (one begins with a line of column letters)",
    );
  return boards.map(({ line, value }) => ({
    line,
    value: { rows: value.rows, mines: mines ?? minesStated(value) ?? usualMines(value, line) },
  }));
}
