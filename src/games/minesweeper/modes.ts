import type { MinesweeperView } from "./view.ts";

// Apart from the schemas, so that the live board's page can use these without zod.

export const modes = ["solo", "daily", "coop", "race", "practice", "challenge"] as const;
export type Mode = (typeof modes)[number];

/** Others play the same mines on boards of their own, which a look at this one would spoil. */
export function isSecretMode(mode: Mode): boolean {
  return mode === "daily" || mode === "race" || mode === "challenge";
}

/** Another game's board over again. Its mines are no secret, so it has no result. */
export function isRepeatMode(mode: Mode): mode is "practice" | "challenge" {
  return mode === "practice" || mode === "challenge";
}

export function isPlayedAlone(mode: Mode): mode is "solo" | "daily" {
  return mode === "solo" || mode === "daily";
}

/** Everyone starts these from the same opened board, so its mines are laid before the first move. */
export function isHandedOutOpened(mode: Mode): boolean {
  return mode === "daily" || mode === "race" || isRepeatMode(mode);
}

/** For efficiency. An opening that was handed out is part of the 3BV, so it counts as a click too. */
export function clicksIn({ mode, actions }: { readonly mode: Mode; readonly actions: number }): number {
  return Math.max(1, actions + Number(isHandedOutOpened(mode)));
}

/** A race board that its player has yet to turn up, which starts their clock. */
export function isFaceDown({ mode, startedAt, result }: MinesweeperView): boolean {
  return mode === "race" && startedAt === null && result === null;
}
