import { cellCount, type Grid } from "./grid.ts";

export interface Size extends Grid {
  readonly mines: number;
}

export const presetNames = ["tiny", "small", "medium", "large"] as const;
export type PresetName = (typeof presetNames)[number];

export const presets: Readonly<Record<PresetName, Size>> = {
  tiny: { width: 5, height: 5, mines: 4 },
  small: { width: 9, height: 9, mines: 10 },
  medium: { width: 16, height: 16, mines: 40 },
  large: { width: 30, height: 16, mines: 99 },
};

export const boardKinds = ["no-guess", "random"] as const;
export type BoardKind = (typeof boardKinds)[number];

export const longestSide = 30;
const usualDensity = 0.15;

type SizeProblem =
  | { readonly code: "width" | "height" | "mines"; readonly given: number; readonly most: number }
  | { readonly code: "one-cell" };

export function presetOf({ width, height, mines }: Size): PresetName | null {
  const matches = (size: Size): boolean =>
    size.width === width && size.height === height && size.mines === mines;
  return presetNames.find((name) => matches(presets[name])) ?? null;
}

export function usualMines(grid: Grid): number {
  return Math.max(1, Math.round(cellCount(grid) * usualDensity));
}

/** Why the size is not allowed, or null. Each number must be from 1 to the problem's `most`. */
export function sizeProblem(size: Size): SizeProblem | null {
  const outside = (code: keyof Size, most: number): SizeProblem | null => {
    const given = size[code];
    return Number.isInteger(given) && given >= 1 && given <= most ? null : { code, given, most };
  };
  return (
    outside("width", longestSide) ??
    outside("height", longestSide) ??
    (cellCount(size) === 1 ? { code: "one-cell" } : outside("mines", cellCount(size) - 1))
  );
}

/** `30×16/99` */
export function sizeName({ width, height, mines }: Size): string {
  return `${width}×${height}/${mines}`;
}
