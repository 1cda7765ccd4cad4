import type { z } from "zod";

/** An HTTP error as Discord would send it. `message` is the stand-in's own, fuller explanation. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: { code: number; message: string; [detail: string]: unknown },
    reason: string = body.message,
  ) {
    super(reason);
  }
}

/** Something that the bot did wrong. `status` and `code` are null where Discord would say nothing. */
export interface Violation {
  readonly reason: string;
  readonly status: number | null;
  readonly code: number | null;
  readonly interactionId: string | null;
}

/** An action that Discord's own client would not let a user take. */
export class Impossible extends Error {}

const knownErrors = {
  unauthorized: [401, 0, "401: Unauthorized"],
  noRoute: [404, 0, "404: Not Found"],
  unknownInstance: [404, 0, "404: Not Found"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownGuild: [404, 10004, "Unknown Guild"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownRole: [404, 10011, "Unknown Role"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  tooManyCommands: [400, 30034, "Max number of daily application command creates has been reached (200)"],
  tooLarge: [413, 40005, "Request entity too large"],
  alreadyAnswered: [400, 40060, "Interaction has already been acknowledged."],
  tooManyFollowUps: [400, 40094, "This interaction has hit the maximum number of follow up messages"],
  missingAccess: [403, 50001, "Missing Access"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  missingPermissions: [403, 50013, "Missing Permissions"],
  expiredToken: [401, 50027, "Invalid Webhook Token"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  entryPointLeftOut: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
  ],
  threadLocked: [403, 160005, "Thread is locked"],
  twoFactorRequired: [403, 60003, "Two factor is required for this operation"],
  autoMod: [400, 200000, "Message was blocked by automatic moderation"],
  harmfulLink: [400, 240000, "Message blocked by harmful links filter"],
} as const;

export function refusal(name: keyof typeof knownErrors, reason?: string): ApiError {
  const [status, code, message] = knownErrors[name];
  return new ApiError(status, { code, message }, reason);
}

/** OAuth2's errors have a shape of their own. */
export class OAuthRefusal extends ApiError {
  constructor(readonly error: string) {
    super(error === "invalid_client" ? 401 : 400, { code: 0, message: error });
  }
}

export function rateLimited(seconds: number, global: boolean): ApiError {
  return new ApiError(429, { code: 0, message: "You are being rate limited.", retry_after: seconds, global });
}

/** Error 50035, with the dotted `field` spelled out as the nested objects that discord.js reads. */
export function invalidBody(field: string, reason: string): ApiError {
  const leaf: object = { _errors: [{ code: "INVALID", message: reason }] };
  const errors = field.split(".").reduceRight((inner, key) => ({ [key]: inner }), leaf);
  return new ApiError(400, { code: 50035, message: "Invalid Form Body", errors }, `${field}: ${reason}`);
}

export function parseBody<Output>(schema: z.ZodType<Output>, body: unknown): Output {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalidBody(issue?.path.join(".") || "body", issue?.message ?? "Invalid input");
}

export function requireUnique(field: string, what: string, values: readonly unknown[]): void {
  if (new Set(values).size === values.length) return;
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  throw invalidBody(field, `The ${what} ${JSON.stringify(repeated)} is used twice`);
}
