/** Why the server closed a socket. After any other code, the page reconnects. */
export const closeCodes = {
  /** The link or session is used, expired, ended or false. Trying again cannot help. */
  signedOut: 4401,
  /** The player has opened too many pages, and this was the oldest. It reconnects when they return to it. */
  replaced: 4409,
  /** It sent something that no page sends. */
  malformed: 4400,
  /** Over a limit on rate or connections. It may reconnect after a pause. */
  overLimit: 4429,
  /** The database is full, failing or too slow. The connection itself is fine, and the page says so. */
  noDatabase: 4503,
  /** The server is stopping, or cannot use Discord just now. */
  tryAgain: 1013,
} as const;
