export type BotPermission =
  | "view-channel"
  | "send-messages"
  | "send-in-threads"
  | "attach-files"
  | "manage-roles"
  | "mention-all-roles";

/** What the bot is, and may do, in the channel where it was asked. */
export interface BotAccess {
  /** False where the app is installed for a user, or for the server but without its bot user. */
  readonly isMember: boolean;
  /** `closed` is a private thread that the bot has not been added to. */
  readonly thread: "open" | "closed" | "locked" | null;
  readonly permissions: readonly BotPermission[];
}

export type Obstacle =
  | { readonly code: "bot-not-member" | "thread-closed" | "thread-locked" }
  | { readonly code: "bot-lacks"; readonly permissions: readonly BotPermission[] };

/** What the invite asks for: enough to post, with a picture, in a channel or a thread. */
export const postingPermissions: readonly BotPermission[] = [
  "view-channel",
  "send-messages",
  "send-in-threads",
  "attach-files",
];

/** The one rule for notices and the daily post: why the bot cannot post here unprompted, or null if it can. */
export function obstacleToPosting(
  bot: BotAccess,
  alsoNeeded: readonly BotPermission[] = [],
): Obstacle | null {
  if (!bot.isMember) return { code: "bot-not-member" };
  // In a thread, Send Messages has no effect.
  const needed = ["view-channel", bot.thread ? "send-in-threads" : "send-messages", ...alsoNeeded] as const;
  const permissions = needed.filter((permission) => !bot.permissions.includes(permission));
  if (permissions.length > 0) return { code: "bot-lacks", permissions };
  return bot.thread === "closed" || bot.thread === "locked" ? { code: `thread-${bot.thread}` } : null;
}
