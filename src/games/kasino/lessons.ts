import type { HouseRules } from "./house-rules.ts";

export const lessonPages = [
  "turn",
  "capture",
  "groups",
  "special",
  "sweep",
  "scoring",
  "laisto",
  "pairs",
] as const;
export type LessonPage = (typeof lessonPages)[number];

/** The pages of How to play that some rules call for, in order. */
export function lessonPagesFor(rules: HouseRules): [LessonPage, ...LessonPage[]] {
  return [
    ...(rules.variant === "laisto" ? (["laisto", "turn"] as const) : (["turn"] as const)),
    "capture",
    "groups",
    "special",
    ...(rules.sweeps === "none" ? [] : (["sweep"] as const)),
    "scoring",
    ...(rules.teams === "pairs" ? (["pairs"] as const) : []),
  ];
}
