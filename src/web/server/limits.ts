/** docs/live-board.md states these. */
export const limits = {
  messageBytes: 4096,
  /** Only those count that come while an earlier one is unanswered, so a player who waits is never throttled. */
  requestsPerSecond: 200,
  requestBurst: 500,
  unanswered: 500,
  /** What a page has been sent and has not read. */
  unreadBytes: 256 * 1024,
  sockets: 10_000,
  /** Beyond these two, the oldest is closed. */
  socketsSigningIn: 2000,
  socketsOfAPlayer: 8,
  /** For a turn at the database. Past it the page reconnects, and sends the request again. */
  firstReadMs: 4000,
  helloMs: 10_000,
  /** A page that has not answered one ping by the next is dropped. */
  pingMs: 25_000,
  /** Each costs requests to Discord, which bans an address that makes too many bad ones. */
  activitySignInsPerSecond: 5,
  activitySignInBurst: 50,
};

export type Limits = Readonly<typeof limits>;
