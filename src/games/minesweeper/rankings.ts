import { boardOfDay } from "../days.ts";
import { modeRules, modes } from "./modes.ts";
import { type BoardKind, type PresetName, presetOf, type Size, sizeName } from "./sizes.ts";

// These names are stored with every result, so they never change.

export const controlSchemes = ["classic", "swift"] as const;
export type Controls = (typeof controlSchemes)[number];

/** A game with any move on the live board is ranked as `live`, whatever its own controls. */
export const rankedControls = [...controlSchemes, "live"] as const;
export type RankedControls = (typeof rankedControls)[number];

export function rankedControlsOf(controls: Controls, isLive: boolean | undefined): RankedControls {
  return isLive ? "live" : controls;
}

export const rankedSizes = ["small", "medium", "large"] as const satisfies readonly PresetName[];
export type RankedSize = (typeof rankedSizes)[number];

/** Below this 3BV a board is so easy that its time says more of luck than of skill. */
export const leastRanked3bv: Readonly<Record<RankedSize, number>> = { small: 5, medium: 30, large: 100 };

/** The modes whose results are filed under the mode's name instead of the board's size. */
export const modeCategories = modes.filter(
  (mode) => !modeRules[mode].isRepeat && modeRules[mode].ranking !== "by-size",
);

/** A solo game's category: `small`, or for a custom board `12×8/20`. */
export function sizeCategory(size: Size): string {
  return presetOf(size) ?? sizeName(size);
}

export function rankedSizeOf(size: Size): RankedSize | null {
  return rankedSizes.find((name) => name === presetOf(size)) ?? null;
}

export function timeBoard(size: RankedSize, kind: BoardKind, controls: RankedControls): string {
  return `minesweeper/time/${size}/${kind}/${controls}`;
}

export const scoreBoard = "minesweeper/score";

export const liveScoreBoard = `${scoreBoard}/live`;

/** Classic and swift share one. */
export function scoreBoardFor(controls: RankedControls): string {
  return controls === "live" ? liveScoreBoard : scoreBoard;
}

export function winsBoard(size: RankedSize): string {
  return `minesweeper/wins/${size}`;
}

export function streakBoard(category: string, kind: BoardKind): string {
  return `minesweeper/streak/${category}/${kind}`;
}

/** The times of one day's puzzle. */
export function dailyBoard(day: number): string {
  return boardOfDay("minesweeper", day);
}

export const dailyStreakBoard = "minesweeper/streak/daily";
