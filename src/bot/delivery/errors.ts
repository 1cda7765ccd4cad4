import { DiscordAPIError, RESTJSONErrorCodes } from "discord.js";

const blockedCodes = [
  RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration,
  RESTJSONErrorCodes.MessageBlockedByHarmfulLinksFilter,
];

function hasCode(error: unknown, ...codes: readonly number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Also what the library's retry gets when an answer arrived but Discord reported a 5xx. */
export function isAlreadyAnswered(error: unknown): boolean {
  return hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
}

/** The interaction or its token has expired, so there is nobody left to tell. */
export function isExpired(error: unknown): boolean {
  return hasCode(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.UnknownWebhook,
    RESTJSONErrorCodes.InvalidWebhookToken,
  );
}

export function isGone(error: unknown): boolean {
  return isExpired(error) || hasCode(error, RESTJSONErrorCodes.UnknownMessage);
}

export function isForbidden(error: unknown): boolean {
  return hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.MissingPermissions);
}

export function isOutsideServer(error: unknown): boolean {
  return hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild);
}

export function isInvalidBody(error: unknown): boolean {
  return hasCode(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType);
}

export type FailureKind = "blocked" | "tooLarge" | "forbidden" | "deleted" | "refused" | "unconfirmed";

/** `unconfirmed` is a 5xx or a broken connection, after which the request may have taken effect or not. */
export function failureKindOf(error: unknown): FailureKind {
  if (!(error instanceof DiscordAPIError)) return "unconfirmed";
  if (hasCode(error, ...blockedCodes)) return "blocked";
  // A proxy's 413 has no code.
  if (error.status === 413 || hasCode(error, RESTJSONErrorCodes.RequestEntityTooLarge)) return "tooLarge";
  if (isForbidden(error)) return "forbidden";
  return hasCode(error, RESTJSONErrorCodes.UnknownMessage) ? "deleted" : "refused";
}
