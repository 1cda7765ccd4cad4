import type {
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackData,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import type { Logger } from "pino";
import type { Application } from "../common/application.ts";
import type { Refusal } from "../common/refusal.ts";
import type { Sentences } from "../i18n/index.ts";
import type { Actor, Person } from "../services/actor.ts";
import type { NoticeKey } from "../services/notices/outbox.ts";
import type { BotAccess, BotPermission } from "../services/posts/permissions.ts";
import type { Role } from "../services/posts/settings.ts";
import type { Workers } from "../workers/pool.ts";
import type { NoticeHandler } from "./notices/contract.ts";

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
  /** Identifies the control and its message, so that the services can recognise a double press. */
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
  application(): Application;
  now(): number;
}

/** The bot's own permissions and roles where an interaction came from. */
export interface BotHere {
  permissions(): readonly BotPermission[];
  /** Asks Discord. */
  access(): Promise<BotAccess>;
  /** The one that a role select was just used to pick. */
  pickedRole(): Role | null;
  /** Adds the bot to this server, with the permissions for posting and `more`. */
  inviteLink(more: readonly BotPermission[]): string;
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
  /** The version of the game that is drawn. Infinite for a last screen, which follows no further change. */
  readonly version: number;
  /** It shows a finished game: see `replacesResults`. */
  readonly isResult?: boolean;
  /** One line that takes the place of a public message once its player has moved on to a newer one. */
  readonly summary?: Screen;
  /** The shortest time between two redraws that no press asked for. */
  readonly restMs?: number;
  /** Null when nothing that this message shows has changed. */
  redraw(): Promise<Screen | null>;
}

export interface Screen {
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly uploads: readonly Upload[];
  /** The users whom this message may notify. */
  readonly pings?: readonly string[];
  /** It holds what other players must not see, so it never takes the place of a public message. */
  readonly isSecret?: boolean;
  /** Never falls back to text if its upload is refused. Nor does a screen with a file to download. */
  readonly needsUploads?: boolean;
  readonly tracking?: Tracking;
  /** The token of the interaction that it answers may post the channel's notices. */
  readonly carriesNotices?: boolean;
  /** In public, it is the message of this notice, which may edit or remove it later. */
  readonly notice?: NoticeKey;
}

/** One page of a finished game, as a moderator or a leaderboard's reader is shown it. */
export interface Replay {
  readonly screen: Screen;
  readonly pageCount: number;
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

export interface SelfTest {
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
      /** Drawn first over this game's public results, the pressed one included. */
      readonly replacesResults?: { readonly gameId: string; readonly screen: Screen };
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
  /** `instead` is for when Discord does not open the Activity. */
  | { readonly kind: "activity"; instead(): Promise<Answer> }
  | ({ readonly kind: "self-test" } & SelfTest)
) & {
  readonly repost?: PublicMessage;
  /** The screen says what was wrong in a form, which should open again with what was typed. */
  readonly refusesForm?: boolean;
  /** Takes back what was made or marked, should the screen be refused or lost. Says whether it did. */
  readonly retract?: (isRefusal: boolean) => Promise<boolean>;
};

export type CommandDefinition =
  RESTPostAPIChatInputApplicationCommandsJSONBody | RESTPostAPIContextMenuApplicationCommandsJSONBody;

/** A slash command, or one in a user's context menu, which gets that user as the option `target`. */
export interface SlashCommand {
  readonly definition: CommandDefinition;
  run(context: Context, options: Options, subcommand: string | null): Promise<Answer>;
}

/** Answers the buttons, selects and forms whose `custom_id` starts with `name`. */
export interface ControlHandler {
  readonly name: string;
  /** Hundreds may press it at once, each for an answer of their own that is as good a few seconds late. */
  readonly isForCrowd?: boolean;
  run(context: Context, parts: readonly string[], press: Press): Promise<Answer>;
}

/** One slash command and all its screens. */
export interface Feature {
  readonly command: SlashCommand;
  readonly controls: readonly ControlHandler[];
  readonly notices?: readonly NoticeHandler[];
  /** Words its own game's refusals, and any common one that it can put better. */
  explain?(refusal: Refusal, say: Sentences): string | null;
}
