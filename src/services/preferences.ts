import type { z } from "zod";
import { changeProfile } from "../storage/players.ts";
import type { Actor, Profile } from "./actor.ts";

/** New values by section. What a section holds besides stays as it is. */
export type PreferenceChanges = Readonly<Record<string, object>>;

/** One named part of what is remembered for a player. */
interface Preferences<Values> {
  of(profile: Profile): Values;
  changes(values: Partial<Values>): PreferenceChanges;
  /** Resolves to the actor as they are after the change. */
  change<Who extends Actor>(actor: Who, values: Partial<Values>): Promise<Who>;
}

export function withPreferences(
  { preferences }: Profile,
  changes: PreferenceChanges,
): Pick<Profile, "preferences"> {
  const sections = Object.entries(changes).map(([name, values]) => [
    name,
    { ...(preferences[name] as object | undefined), ...values },
  ]);
  return { preferences: { ...preferences, ...Object.fromEntries(sections) } };
}

export async function changeActor<Who extends Actor>(
  actor: Who,
  change: (profile: Profile) => Partial<Omit<Profile, "nickname">>,
): Promise<Who> {
  return { ...actor, ...(await changeProfile(actor.backend.db, actor, change)), nickname: actor.nickname };
}

export function changePreferences<Who extends Actor>(actor: Who, changes: PreferenceChanges): Promise<Who> {
  return changeActor(actor, (profile) => withPreferences(profile, changes));
}

/** Every field of the schema needs a default, which a new player gets. */
export function preferences<Values extends object>(
  section: string,
  schema: z.ZodType<Values>,
): Preferences<Values> {
  const defaults = schema.parse({});
  const of = ({ preferences: { [section]: saved } }: Profile): Values =>
    saved === undefined ? defaults : (schema.safeParse(saved).data ?? defaults);
  return {
    of,
    changes: (values) => ({ [section]: values }),
    change: (actor, values) =>
      changeActor(actor, (profile) => withPreferences(profile, { [section]: { ...of(profile), ...values } })),
  };
}
