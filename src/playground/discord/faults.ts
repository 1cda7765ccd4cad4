import { ApiError, invalidBody, rateLimited, refusal } from "./refusal.ts";

const refusals = {
  429: ({ retryAfter = 0.05 }: { readonly retryAfter?: number }) => rateLimited(retryAfter, false),
  500: () => new ApiError(500, { code: 0, message: "500: Internal Server Error" }),
  502: () => new ApiError(502, { code: 0, message: "502: Bad Gateway" }),
  503: () => new ApiError(503, { code: 0, message: "503: Service Unavailable" }),
  10008: () => refusal("unknownMessage"),
  10015: () => refusal("unknownWebhook"),
  10062: () => refusal("unknownInteraction"),
  40005: () => refusal("tooLarge"),
  40060: () => refusal("alreadyAnswered"),
  50001: () => refusal("missingAccess"),
  50013: () => refusal("missingPermissions"),
  50027: () => refusal("expiredToken"),
  50035: () => invalidBody("attachments.0", "The upload could not be processed"),
  200000: () => refusal("autoMod"),
  240000: () => refusal("harmfulLink"),
};

export type RouteName =
  "answer" | "edit" | "follow-up" | "commands" | "channel" | "role" | "token" | "user" | "instance" | "other";

export interface Fault {
  /** An HTTP status, or one of Discord's error codes. */
  readonly error: keyof typeof refusals;
  /** Which kind of request fails: by default, any. */
  readonly on?: RouteName;
  /** The request takes effect, and only its response fails. */
  readonly afterEffect?: boolean;
  /** How many requests in a row fail: by default, one. */
  readonly times?: number;
  /** For a 429, in seconds. */
  readonly retryAfter?: number;
}

/** Failures that a test has ordered, each waiting for its request. */
export class Faults {
  readonly #queue: Fault[] = [];

  add(fault: Fault): void {
    this.#queue.push(...Array<Fault>(fault.times ?? 1).fill(fault));
  }

  take(route: RouteName): { refusal: ApiError; afterEffect: boolean } | undefined {
    const index = this.#queue.findIndex(({ on = route }) => on === route);
    const [fault] = index < 0 ? [] : this.#queue.splice(index, 1);
    return fault && { refusal: refusals[fault.error](fault), afterEffect: fault.afterEffect ?? false };
  }
}
