import { z } from "zod";
import { preferences } from "../../services/preferences.ts";
import { displayOptionsSchema } from "../display-options.ts";

/** Chat's own, beside the last rules. The display options are what a start with no options repeats. */
export const boardPreferences = preferences(
  "minesweeper",
  displayOptionsSchema.extend({ follows: z.boolean().default(true) }),
);
