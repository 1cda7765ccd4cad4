// This file imports nothing, so that the page can use it.

/** Other code asks this record what a mode does, and never compares a mode's name. */
export const modeRules = { solo: { seating: "own" }, duel: { seating: "lobby" } } as const;

export function isSolo({ mode }: { readonly mode: string }): boolean {
  return modeRules[mode as keyof typeof modeRules]?.seating === "own";
}
