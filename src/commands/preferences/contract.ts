import { z } from "zod";
import type { Sentences } from "../../i18n/index.ts";
import type { PreviewPanel } from "../../render/preferences/preview.ts";
import type { Context } from "../contract.ts";
import type { Choice } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";

export const sections = ["looks", "play", "profile"] as const;
export type Section = (typeof sections)[number];

interface Placed {
  /** The part of `/settings` that shows it. */
  readonly section?: Section;
}

export function sectionOf({ section = "play" }: Placed): Section {
  return section;
}

/** A setting that is picked from a select. */
export interface Setting extends Placed {
  choices(context: Context): Choice[];
  save(context: Context, value: unknown): Promise<Context>;
}

export interface Switch extends Placed {
  label(say: Sentences): string;
  /** What it does when it is on. The section `play` shows this. */
  help?(say: Sentences): string;
  isOn(context: Context, playsPrivately: boolean): boolean;
  save(context: Context, on: boolean): Promise<Context>;
}

/** Some settings, by the names that their controls carry. */
export interface SettingGroup {
  readonly choices?: Readonly<Record<string, Setting>>;
  readonly switches?: Readonly<Record<string, Switch>>;
}

/** A game's part of `/settings`. */
export interface GameSettings extends SettingGroup {
  readonly preview?: PreviewPanel;
  /** A little of the game in the displays that have no picture. */
  sample?(display: "emoji" | "text"): string;
  /** Says where the game will not do as a general setting reads. */
  exception?(context: Context, playsPrivately: boolean): string | null;
}

interface Described<Value> extends Placed {
  label(say: Sentences, value: Value): string;
  help?(say: Sentences, value: Value): string | undefined;
  current(context: Context): Value;
  save(context: Context, value: Value): Promise<Context>;
}

export function setting<Value extends string>(
  values: readonly Value[],
  { section, label, help, current, save }: Described<Value>,
): Setting {
  return {
    section,
    choices: (context) =>
      values.map((value) => ({
        value,
        label: label(context.say, value),
        description: help?.(context.say, value),
        chosen: value === current(context),
      })),
    save: (context, value) => save(context, parseInput(z.enum(values), value)),
  };
}
