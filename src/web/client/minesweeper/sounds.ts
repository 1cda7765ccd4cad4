import { useSounds } from "../sounds.ts";
import type { PageBoard } from "./shown.ts";

const countOf = (faces: string, symbols: RegExp): number => faces.match(symbols)?.length ?? 0;

/** `faces` has the flags that are still on their way, so that a flag sounds when it shows. */
export function useBoardSounds({ id, view: { result, lives } }: PageBoard, faces: string): void {
  useSounds({ id, result, lives, faces }, (before, now) => {
    if (before.id !== now.id || before.result) return null;
    if (now.result?.how === "won") return "win";
    if (now.result || now.lives < before.lives) return "loss";
    const changeIn = (symbols: RegExp): number =>
      countOf(now.faces, symbols) - countOf(before.faces, symbols);
    if (changeIn(/[.1-8]/g) > 0) return "open";
    return changeIn(/F/g) === 0 ? null : "flag";
  });
}
