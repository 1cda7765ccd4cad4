/** docs/hosting-the-page.md states the main ones. */
export const limits = {
  messageBytes: 4096,
  /** A request counts only while an earlier one is unanswered. */
  requestsPerSecond: 200,
  requestBurst: 500,
  unanswered: 500,
  /** The part of the event loop's time that one player's overlapping requests may take, and how much of it at once. */
  loopShare: 0.15,
  loopBurstMs: 300,
  /** Backpressure: the most that may be buffered for a page that is not reading. */
  unreadBytes: 256 * 1024,
  sockets: 10_000,
  /** Past either of these two limits, the oldest socket is closed. */
  socketsSigningIn: 2000,
  socketsOfAPlayer: 8,
  /** The longest wait for the database. After it the page reconnects, and sends the request again. */
  firstReadMs: 4000,
  helloMs: 10_000,
  /** A page that has not answered one ping by the next is dropped. */
  pingMs: 25_000,
  /** An Activity's sign-ins that are false, or are still being checked: see sign-in/allowances.ts. */
  strangerSignInsPerSecond: 5,
  accountSignInsPerSecond: 0.5,
  ownSignInBurst: 10,
  sharedSignInBurst: 50,
};

export type Limits = Readonly<typeof limits>;
