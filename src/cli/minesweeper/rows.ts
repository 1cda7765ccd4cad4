import { z } from "zod";
import { longestSide } from "../../games/minesweeper/sizes.ts";

/** A board in JSON. Each row has to match `cells`, which `named` puts in words. */
export function rowsSchema(cells: RegExp, named: string): z.ZodType<string[]> {
  const row = z
    .string()
    .min(1, `must have 1 to ${longestSide} cells`)
    .max(longestSide, `must have 1 to ${longestSide} cells`)
    .regex(cells, `must hold only ${named}`);
  return z
    .array(row)
    .min(1, `must have 1 to ${longestSide} rows`)
    .max(longestSide, `must have 1 to ${longestSide} rows`)
    .refine((rows) => rows.every((it) => it.length === rows[0]?.length), "must all be equally long");
}
