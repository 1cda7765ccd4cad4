import { z } from "zod";
import { Failure } from "../../failure.ts";
import { chunks } from "../../games/lists.ts";
import { Face, type Position } from "../../games/minesweeper/faces.ts";
import { longestSide } from "../../games/minesweeper/sizes.ts";
import { analyze } from "../../games/minesweeper/solver/probabilities.ts";
import { readJsonLines, writeLine } from "../lines.ts";

const rowSchema = z
  .string()
  .min(1, `must have 1 to ${longestSide} cells`)
  .max(longestSide, `must have 1 to ${longestSide} cells`)
  .regex(/^[#F?X.0-8]*$/, "must hold only # F ? X . and the digits 0 to 8");

const positionSchema = z
  .object({
    rows: z
      .array(rowSchema)
      .min(1, `must have 1 to ${longestSide} rows`)
      .max(longestSide, `must have 1 to ${longestSide} rows`)
      .refine((rows) => rows.every((row) => row.length === rows[0]?.length), "must all be equally long"),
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

export async function analyzeLines(): Promise<void> {
  for await (const { line, value: position } of readJsonLines(positionSchema)) {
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
