/** Why the server closed a socket. After any other code, the page reconnects. */
export const closeCodes = {
  /** The link or session is used, expired, ended or false. Trying again cannot help. */
  signedOut: 4401,
  /** The player has opened too many pages, and this was the oldest. It waits until they turn to it. */
  replaced: 4409,
  /** It sent something that no page sends. */
  malformed: 4400,
  /** Over a limit on rate or connections. It may reconnect after a pause. */
  overLimit: 4429,
  /** The server is stopping, or cannot use its database or Discord just now. */
  tryAgain: 1013,
} as const;
