import { z } from "zod";
import { controlSchemes } from "./rankings.ts";
import { boardKinds, presets, sizeProblem } from "./sizes.ts";

export const flagRules = ["anywhere", "adjacent"] as const;

/** In seconds. */
export const timeLimits = { shortest: 10, longest: 3600 } as const;

/** The options that are chosen before a game begins. */
export const rulesSchema = z.object({
  size: z
    .object({ width: z.int(), height: z.int(), mines: z.int() })
    .refine((size) => sizeProblem(size) === null),
  kind: z.enum(boardKinds),
  controls: z.enum(controlSchemes),
  flags: z.enum(flagRules),
  timeLimit: z.int().min(timeLimits.shortest).max(timeLimits.longest).nullable(),
});

export type Rules = z.infer<typeof rulesSchema>;

export const usualRules: Rules = {
  size: presets.small,
  kind: "no-guess",
  controls: "classic",
  flags: "anywhere",
  timeLimit: null,
};
