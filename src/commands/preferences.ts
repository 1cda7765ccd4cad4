import { z } from "zod";
import { type Language, languageOfLocale, languages, sentences } from "../i18n/index.ts";
import { lookSchema } from "../render/look.ts";
import { changePlayer, type Player } from "../storage/players.ts";
import { isPrivateByDefault } from "../storage/servers.ts";
import type { Caller, Context, Services } from "./contract.ts";

/** One named part of what is remembered for a player. */
interface Preferences<Values> {
  of(player: Player): Values;
  /** Resolves to the context as it is after the change. */
  change(context: Context, changes: Partial<Values>): Promise<Context>;
}

/** Every field of the schema needs a default, which a new player gets. */
export function preferences<Values extends object>(
  section: string,
  schema: z.ZodType<Values>,
): Preferences<Values> {
  const defaults = schema.parse({});
  const of = ({ preferences: { [section]: saved } }: Player): Values =>
    saved === undefined ? defaults : (schema.safeParse(saved).data ?? defaults);
  return {
    of,
    change: (context, changes) =>
      changeCaller(context, (player) => ({
        preferences: { ...player.preferences, [section]: { ...of(player), ...changes } },
      })),
  };
}

export const displays = ["picture", "emoji", "text"] as const;
export type Display = (typeof displays)[number];

export const languageChoices = ["discord", ...languages] as const;

export const general = preferences(
  "general",
  z.object({
    language: z.enum(languageChoices).default("discord"),
    display: z.enum(displays).default("picture"),
    /** Counts the times that `display` was chosen, so that a game can tell whether its own choice is older. */
    displayRevision: z.int().default(0),
    /** Null leaves it to the server. */
    private: z.boolean().nullable().default(null),
    animations: z.boolean().default(false),
  }),
);

export const looks = preferences("look", lookSchema);

export function contextFor(services: Services, caller: Caller, player: Player): Context {
  const chosen = general.of(player).language;
  const language: Language = chosen === "discord" ? languageOfLocale(caller.locale) : chosen;
  return { ...services, caller, player, language, say: sentences[language] };
}

export async function changeCaller(
  context: Context,
  change: (player: Player) => Partial<Player>,
): Promise<Context> {
  return contextFor(context, context.caller, await changePlayer(context.db, context.caller, change));
}

/** A display picked for one game. It holds until the player picks another in their settings. */
export const displayChoiceSchema = z.object({ display: z.enum(displays), revision: z.int() }).nullable();
export type DisplayChoice = z.infer<typeof displayChoiceSchema>;

export function chooseDisplay(player: Player, display: Display | undefined): DisplayChoice {
  return display ? { display, revision: general.of(player).displayRevision } : null;
}

export function displayFor(player: Player, choice: DisplayChoice): Display {
  const { display, displayRevision } = general.of(player);
  return choice?.revision === displayRevision ? choice.display : display;
}

/** What was asked for this game comes first, then the player's setting, then the server's. */
export async function playsPrivately(
  { db, caller, player }: Context,
  asked: boolean | null,
): Promise<boolean> {
  const chosen = asked ?? general.of(player).private;
  if (chosen !== null) return chosen;
  return caller.guildId !== null && isPrivateByDefault(db, caller.guildId);
}
