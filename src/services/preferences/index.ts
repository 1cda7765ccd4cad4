import { z } from "zod";
import { changeProfile } from "../../storage/preferences/profiles.ts";
import type { Actor, Profile } from "../actor.ts";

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

/** Checks a saved object once, however many clicks read it. One that is missing or damaged gives the defaults. */
export function parserOf<Values>(schema: z.ZodType<Values>, defaults: Values): (saved: unknown) => Values {
  const parsed = new WeakMap<object, Values>();
  return (saved) => {
    if (typeof saved !== "object" || saved === null) return defaults;
    if (!parsed.has(saved)) parsed.set(saved, schema.safeParse(saved).data ?? defaults);
    return parsed.get(saved) as Values;
  };
}

/** Every field of the schema needs a default, which a new player gets. */
export function preferences<Values extends object>(
  section: string,
  schema: z.ZodType<Values>,
): Preferences<Values> {
  const parse = parserOf(schema, schema.parse({}));
  const of = ({ preferences }: Profile): Values => parse(preferences[section]);
  return {
    of,
    changes: (values) => ({ [section]: values }),
    change: (actor, values) =>
      changeActor(actor, (profile) => withPreferences(profile, { [section]: { ...of(profile), ...values } })),
  };
}

type Defaulted = z.ZodObject<Record<string, z.ZodDefault | z.ZodPrefault>>;
type Change<Schema> = Partial<z.output<Schema>>;

/** The schema of a change to some settings: every field is optional, and none gets its default. */
export function changeSchema<Schema extends Defaulted>({
  shape,
}: Schema): z.ZodType<Change<Schema>, Change<Schema>> {
  const fields = Object.entries(shape).map(([name, field]) => [name, z.optional(field.unwrap())]);
  return z.object(Object.fromEntries(fields)) as never;
}
