import { z } from "zod";
import { rulesSchema, usualRules } from "../../games/minesweeper/rules.ts";
import { preferences } from "../preferences.ts";
import { wishesSchema } from "../wishes.ts";

export const minesweeperPreferences = preferences(
  "minesweeper",
  z.object({
    /** What a start with no options repeats. */
    rules: rulesSchema.default(usualRules),
    ...wishesSchema.shape,
    follows: z.boolean().default(true),
  }),
);
