import { z } from "zod";
import type { Profile } from "../actor.ts";
import { type Display, displays, general } from "../preferences/general.ts";
import { privacy } from "../preferences/profile.ts";

// The `display` and `private` options of one game. Each holds until the player next changes that setting.

export const displayChoiceSchema = z.object({ display: z.enum(displays), revision: z.int() }).nullable();
export type DisplayChoice = z.infer<typeof displayChoiceSchema>;

/** Null leaves each to the player's settings. */
export const displayOptionsSchema = z.object({
  display: displayChoiceSchema.default(null),
  private: z.boolean().nullable().default(null),
  privateRevision: z.int().default(0),
});

export type DisplayOptions = z.infer<typeof displayOptionsSchema>;

export function chooseDisplay(profile: Profile, display: Display | undefined): DisplayChoice {
  return display ? { display, revision: general.of(profile).displayRevision } : null;
}

export function chooseOptions(
  profile: Profile,
  display?: Display,
  isPrivate: boolean | null = null,
): DisplayOptions {
  const { privateRevision } = privacy.of(profile);
  return { display: chooseDisplay(profile, display), private: isPrivate, privateRevision };
}

export function displayFor(profile: Profile, choice: DisplayChoice): Display {
  const { display, displayRevision } = general.of(profile);
  return choice?.revision === displayRevision ? choice.display : display;
}

/** A game that was started in private stays so, whatever is set later. */
export function privacyAsked(profile: Profile, options: DisplayOptions): boolean | null {
  return (
    options.private ||
    (options.privateRevision === privacy.of(profile).privateRevision ? options.private : null)
  );
}

/** For a start with no `private` option: the last game's holds if it was true, until the setting is changed. */
export function staysPrivate(profile: Profile, last: DisplayOptions): true | null {
  return (last.private && last.privateRevision === privacy.of(profile).privateRevision) || null;
}

/** For the next game. An earlier game's `private` can make it private, but never public against a setting. */
export function carriedOver({
  display,
  private: isPrivate,
  privateRevision,
}: DisplayOptions): DisplayOptions {
  return { display, private: isPrivate || null, privateRevision };
}

/** How a button carries the options until the game that they are for is started. */
export const optionFields = {
  display: z.enum([...displays, "usual"]),
  private: z.enum(["true", "false", "null"]),
};

export type PackedOptions = z.infer<z.ZodObject<typeof optionFields>>;

export const noOptions: PackedOptions = { display: "usual", private: "null" };

export function packOptions(profile: Profile, options: DisplayOptions): PackedOptions {
  return {
    display: options.display ? displayFor(profile, options.display) : "usual",
    private: `${privacyAsked(profile, options)}`,
  };
}

export function unpackOptions(profile: Profile, packed: PackedOptions): DisplayOptions {
  const display = packed.display === "usual" ? undefined : packed.display;
  return chooseOptions(profile, display, packed.private === "null" ? null : packed.private === "true");
}
