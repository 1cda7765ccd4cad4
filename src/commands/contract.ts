import type {
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackData,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import type { Host } from "../host/host.ts";
import type { Workers } from "../host/workers.ts";
import type { Language, Sentences } from "../i18n/index.ts";
import type { Database } from "../storage/database.ts";
import type { Person, Player } from "../storage/players.ts";

/** Who is asking, and where. Permissions are as Discord sent them with this very interaction. */
export interface Caller extends Person {
  readonly guildId: string | null;
  readonly channelId: string | null;
  readonly locale: string;
  readonly canManageServer: boolean;
  readonly canModerate: boolean;
  /** Who could see a public answer: in the bot's DM only the caller, and nobody where Discord forbids one. */
  readonly audience: "others" | "alone" | "forced-private";
}

/** The value of a slash command's user option. */
export interface NamedUser extends Person {
  readonly isBot: boolean;
}

export type Options = Readonly<Record<string, string | number | boolean | NamedUser>>;

/** What came with a press: a select's values, or a form's fields by id. */
export interface Entered {
  readonly values: readonly string[];
  readonly fields: Readonly<Record<string, string>>;
}

export type Input =
  | {
      readonly kind: "command";
      readonly name: string;
      readonly subcommand: string | null;
      readonly options: Options;
    }
  | ({ readonly kind: "control"; readonly id: string } & Entered);

export interface Services {
  readonly db: Database;
  readonly host: Host;
  readonly workers: Workers;
  /** Where players can report a problem. */
  readonly supportUrl: string | null;
  now(): number;
}

export interface Context extends Services {
  readonly caller: Caller;
  readonly player: Player;
  readonly language: Language;
  readonly say: Sentences;
}

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  /** Shown instead where Discord refuses uploads. Without it, the picture's alt text is. */
  readonly asText?: () => string;
}

/** Keeps a message following a game that can change without a press on it. */
export interface Live {
  readonly gameId: string;
  /** Whose screen it is: a seat's, or everyone's. */
  readonly viewer: string;
  /** The version of the game that is drawn. */
  readonly version: number;
  /** Null when nothing that this message shows has changed. */
  redraw(): Promise<Screen | null>;
}

export interface Screen {
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly uploads: readonly Upload[];
  /** The one user whom this message may notify. */
  readonly ping?: string;
  /** It holds what other players must not see, so it never takes the place of a public message. */
  readonly isSecret?: boolean;
  readonly live?: Live;
}

/** A game's public message, which must be posted anew if it can no longer be edited. */
export interface SharedMessage {
  readonly gameId: string;
  readonly viewer: string;
  /** It has to stay editable until then. */
  readonly until: number | null;
  draw(): Promise<Screen>;
}

export type Answer = (
  | {
      readonly kind: "post";
      readonly screen: Screen;
      readonly private: boolean;
      /** Gives what to show instead, should Discord make a public post private after all. */
      readonly ifForcedPrivate?: () => Promise<Screen>;
    }
  | { readonly kind: "update"; readonly screen: Screen; readonly privateFollowUp?: Screen }
  | { readonly kind: "form"; readonly form: APIModalInteractionResponseCallbackData }
) & { readonly keepsUp?: SharedMessage };

export interface SlashCommand {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(context: Context, options: Options, subcommand: string | null): Promise<Answer>;
}

/** Answers the buttons, selects and forms whose `custom_id` starts with `name`. */
export interface ControlHandler {
  readonly name: string;
  run(context: Context, parts: readonly string[], entered: Entered): Promise<Answer>;
}

/** One slash command and all its screens. */
export interface Feature {
  readonly command: SlashCommand;
  readonly controls: readonly ControlHandler[];
}

/** Thrown to answer with a private explanation. It is the player's input that was wrong, so nothing is logged. */
export class Refusal extends Error {}
