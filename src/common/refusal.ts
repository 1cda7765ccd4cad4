/** A player has opened as many team games as they may. Ending `idlest` makes room. */
export interface TeamLimit {
  readonly code: "too-many-teams";
  readonly most: number;
  readonly idlest: { readonly id: string; readonly playedAt: number };
}

/** Why something was not done, where the reason is the same in every game. */
export type CommonReason =
  | {
      readonly code:
        | "not-understood"
        | "busy"
        | "gone"
        | "data-deleted"
        | "server-lapsed"
        | "team-elsewhere"
        | "puzzle-gone"
        | "damaged"
        | "newer-format"
        | "slot-taken"
        | "already-posted"
        | "left-game"
        | "chat-only"
        | "live-only"
        | "forced-private"
        | "nobody-here"
        | "already-joined"
        | "not-joined"
        | "lobby-full"
        | "lobby-begun"
        | "link-elsewhere"
        | "called-off"
        | "under-way"
        | "seat-reserved"
        | "opener-only"
        | "too-few-players"
        | "already-rematched"
        | "inviter-only"
        | "no-seat-for-guest"
        | "guest-link-dead"
        | "guests-off"
        | "guests-alone"
        | "not-for-guests"
        | "name-taken"
        | "servers-only"
        | "needs-manage-server"
        | "needs-moderator"
        | "result-gone"
        | "nickname-invisible"
        | "nickname-link"
        | "stats-not-shared"
        | "no-results"
        | "no-results-of-theirs";
    }
  | TeamLimit
  | { readonly code: "not-seated"; readonly mode: string }
  | { readonly code: "too-many-games" | "team-full" | "nickname-too-long"; readonly most: number };

/**
 * Nothing was changed, for a reason that each front end words for itself. A game's own reasons
 * go in a subclass.
 */
export class Refusal<Reason extends { readonly code: string } = CommonReason> extends Error {
  readonly reason: Reason;

  constructor(reason: NoInfer<Reason>, options?: ErrorOptions) {
    super(reason.code, options);
    this.reason = reason;
  }
}

export function isRefusal(error: unknown, ...codes: readonly CommonReason["code"][]): boolean {
  return error instanceof Refusal && codes.includes(error.reason.code);
}

/** For `catch`: turns these refusals into null, and lets any other error through. */
export function nullOn(...codes: readonly CommonReason["code"][]): (error: unknown) => null {
  return (error) => {
    if (isRefusal(error, ...codes)) return null;
    throw error;
  };
}

/** For `catch`, where a game that cannot be loaded is simply passed over. */
export const nullIfUnreadable = nullOn("gone", "damaged", "newer-format");
