import { z } from "zod";
import { Failure } from "../../common/failure.ts";
import { chunks } from "../../games/lists.ts";
import { Face, type Position } from "../../games/minesweeper/faces.ts";
import { analyze } from "../../games/minesweeper/solver/probabilities.ts";
import { bytesOf, checked, jsonTexts, type NumberedLine, parseJson, readLines, writeLine } from "../lines.ts";
import { rowsSchema } from "./rows.ts";
import { textBoardsIn } from "./text-boards.ts";

const positionSchema = z
  .object({
    rows: rowsSchema(/^[#F?X.0-8]*$/, "# F ? X . and the digits 0 to 8"),
    mines: z.int().nonnegative("must not be negative"),
  })
  .transform(
    ({ rows, mines }): Position => ({
      width: rows[0]?.length ?? 0,
      height: rows.length,
      mines,
      faces: rows.join("").replaceAll("0", Face.empty),
    }),
  );

/** The first line tells JSON from text boards. */
async function* positionsIn(file: string, mines?: number): AsyncGenerator<NumberedLine<Position>> {
  const rest = readLines(bytesOf(file));
  const { value: first, done } = await rest.next();
  if (done)
    throw new Failure(
      `${file === "-" ? "the input" : file} is empty: give a position as JSON, or a text board`,
    );
  const lines = (async function* (): AsyncGenerator<NumberedLine<string>> {
    yield first;
    yield* rest;
  })();
  if (/^[{[]/.test(first.value))
    for await (const text of jsonTexts(lines)) yield parseJson(positionSchema, text);
  else for (const board of await textBoardsIn(lines, mines)) yield checked(positionSchema, board);
}

export async function analyzeFile(file: string, options: { readonly mines?: number }): Promise<void> {
  for await (const { line, value: position } of positionsIn(file, options.mines)) {
    const { width, mines } = position;
    const analysis = analyze(position);
    if (analysis === null) {
      throw new Failure(
        `line ${line}: impossible position: no layout fits these numbers with "mines":${mines}`,
      );
    }
    const probabilities = chunks(analysis.probabilities, width);
    await writeLine(JSON.stringify({ probabilities, exact: analysis.exact }));
  }
}
