import { z } from "zod";
import { playAgainStarts } from "../../games/minesweeper/modes.ts";
import { type Rules, rulesSchema, timeLimits, usualRules } from "../../games/minesweeper/rules.ts";
import {
  type PresetName,
  presets,
  type Size,
  sizeProblem,
  usualMines,
} from "../../games/minesweeper/sizes.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { Actor, Profile } from "../actor.ts";
import { changePreferences, type PreferenceChanges, preferences } from "../preferences/index.ts";
import { MinesweeperRefusal } from "./refusal.ts";

/** The rules of the player's last game, which a start with no options uses again. */
export const lastRules = preferences("minesweeper", z.object({ rules: rulesSchema.default(usualRules) }));

/** The preferences to save with a start. `besides` holds any that a front end adds. */
export function withLastRules(rules: Rules, besides: PreferenceChanges = {}): PreferenceChanges {
  return { ...besides, minesweeper: { ...besides.minesweeper, rules } };
}

export async function saveRules(actor: Actor, rules: Rules, besides?: PreferenceChanges): Promise<void> {
  await changePreferences(actor, withLastRules(rules, besides));
}

interface SizeAsked extends Partial<Size> {
  readonly preset?: PresetName;
}

interface RulesAsked extends SizeAsked, Partial<Pick<Rules, "kind" | "controls" | "flags">> {
  readonly timeLimit?: number;
}

function checked(size: Size): Size {
  const problem = sizeProblem(size);
  if (problem) throw new MinesweeperRefusal(problem);
  return size;
}

/** One side alone makes a square, and `mines` alone changes the mines of the size that is given or remembered. */
export function sizeFor(asked: SizeAsked, last: Size): Size {
  const width = asked.width ?? asked.height;
  const height = asked.height ?? asked.width;
  if (width === undefined || height === undefined) {
    const size = asked.preset ? presets[asked.preset] : last;
    return checked({ ...size, mines: asked.mines ?? size.mines });
  }
  if (asked.preset) throw new MinesweeperRefusal({ code: "size-and-custom" });
  return checked({ width, height, mines: asked.mines ?? usualMines({ width, height }) });
}

function timeLimitFor(seconds: number | undefined): number | null {
  if (seconds === undefined) return null;
  if (Number.isInteger(seconds) && seconds >= timeLimits.shortest && seconds <= timeLimits.longest)
    return seconds;
  throw new MinesweeperRefusal({ code: "time-limit" });
}

/**
 * What is asked for, with the rest as it was last time. A time limit and the flag rule are left
 * out of that: no option could switch a time limit off again.
 */
export function rulesFor(profile: Profile, asked: RulesAsked): Rules {
  const last = lastRules.of(profile).rules;
  return {
    size: sizeFor(asked, last.size),
    kind: asked.kind ?? last.kind,
    controls: asked.controls ?? last.controls,
    flags: asked.flags ?? "anywhere",
    timeLimit: timeLimitFor(asked.timeLimit),
  };
}

/** The rules for playing again: the same, but with the controls that the player prefers now. */
export function rulesAfter(profile: Profile, played: Rules): Rules {
  return { ...played, controls: lastRules.of(profile).rules.controls };
}

/** The rules of the solo game that Play again starts. */
export function nextSoloRules(profile: Profile, played: MinesweeperView): Rules {
  return playAgainStarts(played) === "same-rules"
    ? rulesAfter(profile, played.rules)
    : lastRules.of(profile).rules;
}
