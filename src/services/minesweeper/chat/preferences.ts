import { z } from "zod";
import { displayOptionsSchema } from "../../play/display-options.ts";
import { preferences } from "../../preferences/index.ts";

/** Chat's own, beside the last rules. The display options are what a start with no options repeats. */
export const boardPreferences = preferences(
  "minesweeper",
  displayOptionsSchema.extend({ follows: z.boolean().default(true) }),
);
