/** Starts a guest's user id and their session's secret. A Discord id is all digits, so the two cannot collide. */
export const guestPrefix = "guest-";

/** A guest has no Discord account, and so can never be mentioned, ranked or rated. */
export function isGuest(userId: string | null): boolean {
  return userId?.startsWith(guestPrefix) ?? false;
}
