import type {
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackData,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import type { Logger } from "pino";
import type { Sentences } from "../i18n/index.ts";
import type { Refusal } from "../refusal.ts";
import type { Actor, Person } from "../services/actor.ts";
import type { BotAccess, Role } from "../services/posts/settings.ts";
import type { Workers } from "../workers/pool.ts";

/** The value of a slash command's user option. */
export interface NamedUser extends Person {
  readonly isBot: boolean;
}

export type Options = Readonly<Record<string, string | number | boolean | NamedUser>>;

/** What came with a button, a select or a form. */
export interface Press {
  readonly values: readonly string[];
  /** A form's fields, by id. */
  readonly fields: Readonly<Record<string, string>>;
  /** The same for the same control of the same message, by which the services know a double press. */
  readonly request: string;
  readonly isOnPrivateMessage: boolean;
}

export type Input =
  | {
      readonly kind: "command";
      readonly name: string;
      readonly subcommand: string | null;
      readonly options: Options;
    }
  | ({ readonly kind: "control"; readonly id: string } & Press);

export interface ChatParts {
  /** For animations. */
  readonly workers: Workers;
  readonly logger: Logger;
  /** Where players can report a problem. */
  readonly supportUrl: string | null;
  /** Missing while the live board is off. */
  readonly live?: { readonly url: string; readonly hasActivity: boolean };
  now(): number;
}

/** The bot's own standing where an interaction came from. */
export interface BotHere {
  access(): BotAccess;
  /** The one that a role select was just used to pick. */
  pickedRole(): Promise<Role | null>;
}

/** The actor of one interaction, and how to speak to them. */
export interface Context extends Actor, ChatParts {
  /** Their Discord client's. */
  readonly locale: string;
  readonly say: Sentences;
  /** The largest file that can be sent here, in bytes. */
  readonly uploadLimit?: number;
  readonly bot?: BotHere;
}

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  /** Shown instead where Discord refuses uploads. Without it, the picture's alt text is. */
  readonly asText?: () => string;
}

/** Keeps a message following a game that can change without a press on it. */
export interface Tracking {
  readonly gameId: string;
  /** Whose screen it is: a seat's, or everyone's. */
  readonly viewer: string;
  /** The version of the game that is drawn. */
  readonly version: number;
  /** How long it is left alone after each redraw that nobody pressed for. */
  readonly restMs?: number;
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
  /** It is never sent in words instead. Nor is any screen with a file to download. */
  readonly needsUploads?: boolean;
  readonly tracking?: Tracking;
  readonly turns?: Turns;
}

/** The screen is of a game in turns, so its interaction's token can mention whoever is next. */
export interface Turns {
  readonly gameName: string;
  readonly gameId: string;
  /** The screen is itself the mention for this turn. */
  readonly mentionOf?: string;
}

/** A game's public message, which must be posted anew if it can no longer be edited. */
export interface PublicMessage {
  readonly gameId: string;
  readonly viewer: string;
  /** It has to stay editable until then. */
  readonly until: number | null;
  draw(): Promise<Screen>;
}

/** One request of the self-test. */
export type Check = { readonly name: string } & (
  | { readonly by: "update" | "deferred-edit" | "follow-up"; readonly screen: Screen }
  | { readonly by: "form"; readonly form: APIModalInteractionResponseCallbackData }
);

export interface CheckResult {
  readonly name: string;
  /** In Discord's own words. Null if it passed. */
  readonly error: string | null;
}

export interface Trial {
  readonly checks: readonly Check[];
  /** `shown` is the text of the message that was pressed, which the report replaces. */
  report(results: readonly CheckResult[], shown: string): Screen;
}

export type Answer = (
  | {
      readonly kind: "post";
      readonly screen: Screen;
      readonly private: boolean;
      /** If Discord makes it private after all, that counts as never arriving. */
      readonly needsAudience?: boolean;
      /** Private messages that follow it, one after another. */
      readonly more?: AsyncIterable<Screen>;
    }
  | {
      readonly kind: "update";
      readonly screen: Screen;
      readonly privateFollowUp?: Screen;
      /** For a follow-up that cannot wait. If that fails, this is posted, and then edited into it. */
      readonly placeholder?: Screen;
    }
  | { readonly kind: "form"; readonly form: APIModalInteractionResponseCallbackData }
  | { readonly kind: "activity" }
  | ({ readonly kind: "trial" } & Trial)
) & {
  readonly repost?: PublicMessage;
  /** Takes back what was made or marked, should the screen be refused or lost. Says whether it did. */
  readonly retract?: (isRefusal: boolean) => Promise<boolean>;
};

export interface SlashCommand {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(context: Context, options: Options, subcommand: string | null): Promise<Answer>;
}

/** Answers the buttons, selects and forms whose `custom_id` starts with `name`. */
export interface ControlHandler {
  readonly name: string;
  run(context: Context, parts: readonly string[], press: Press): Promise<Answer>;
}

/** One slash command and all its screens. */
export interface Feature {
  readonly command: SlashCommand;
  readonly controls: readonly ControlHandler[];
  /** Words its own game's refusals, and any common one that it can put better. */
  explain?(refusal: Refusal, say: Sentences): string | null;
}

/** Thrown to answer with a private explanation, for input that is wrong before any service is asked. */
export class InputError extends Error {}
