import type { Logger } from "pino";
import { changePostRow, readPostRow } from "../../storage/posts/index.ts";
import type { DailyPostRow } from "../../storage/posts/tables.ts";
import type { Backend } from "../actor.ts";
import type { DailyPost, Messenger } from "./messenger.ts";
import type { Pace } from "./pace.ts";
import { readDayReport } from "./report.ts";

export interface Sender {
  readonly backend: Backend;
  readonly messenger: Messenger;
  readonly pace: Pace;
  readonly logger: Logger;
}

/** How long a claim lasts if its process dies, and how long a failure is waited out. */
export const retryMs = 10_000;

export const nothingSent = { retry_at: 0, sent_day: null, sent_at: null, unanswered: 0 } as const;

/** The latest day on which the hour has come. Only that day's post is ever made, so there is no backlog. */
export function dueDay({ calendar, now }: Backend, hour: number): number {
  const time = now();
  return calendar.dayOf(time) - (calendar.hourOf(time) < hour ? 1 : 0);
}

/** Not simply `day - 1`: moving the time zone far to the east skips a date. */
function dayBefore({ calendar }: Backend, day: number): number {
  return calendar.dayOf(calendar.startOf(day) - 1);
}

/**
 * Makes a server's post if it is due, unless another process claims it first. A repeat soon after is safe, as it
 * carries the same nonce. A later one searches the channel for the post first.
 */
export async function sendPost(sender: Sender, guildId: string): Promise<void> {
  const { backend, messenger, pace, logger } = sender;
  const { db, now } = backend;
  const row = await readPostRow(db, guildId);
  if (!row?.channel_id || row.pause || row.retry_at > now()) return;
  const day = dueDay(backend, row.hour);
  const { guild_id, channel_id, done_day, retry_at, language, ping_role_id: pingRoleId } = row;
  const asRead = { guild_id, channel_id, done_day, retry_at };
  const settle = async (changes: Partial<DailyPostRow>): Promise<void> =>
    void (await changePostRow(db, asRead, changes));
  const done = { ...nothingSent, done_day: day };
  if (done_day > backend.today() + 1) return settle({ ...done, posted_day: day });
  if (done_day >= day) return;

  const report = await readDayReport(backend, guildId, dayBefore(backend, day), row.posted_day);
  if (!report) return settle(done);
  const post = { guildId, channelId: channel_id, language, pingRoleId, report };
  const earlierTry = await outcomeOfEarlierTry(sender, row, post);
  if (earlierTry === "arrived") return settle({ ...done, posted_day: day });
  const send = earlierTry === "cannot-tell-now" ? null : await messenger.prepare(post, pace.nextTurn);
  if (!send) return settle({ retry_at: now() + retryMs });

  // Claimed last of all, so that a crash can hardly come between the claim and the request.
  await pace.nextTurn();
  const earlier = earlierTry === "may-repeat" ? row : { sent_at: now(), unanswered: 0 as const };
  const claim = {
    retry_at: now() + retryMs,
    sent_day: report.day,
    sent_at: earlier.sent_at,
    unanswered: 1,
  } as const;
  if (!(await changePostRow(db, asRead, claim))) return;
  const sent = await send();
  if (sent === "posted") {
    await changePostRow(db, { guild_id, done_day }, { ...done, posted_day: day });
  } else if (sent === "failed" || sent === "unanswered") {
    const unanswered = sent === "unanswered" ? 1 : earlier.unanswered;
    const claimed = { guild_id, done_day, retry_at: claim.retry_at };
    await changePostRow(db, claimed, { retry_at: now() + retryMs, unanswered });
  } else {
    logger.info({ server: guildId, reason: sent }, "A server's daily post is paused");
    // If an admin has moved it meanwhile, the new channel is not at fault.
    const paused = { retry_at: 0, pause: sent, unanswered: earlier.unanswered };
    await changePostRow(db, { guild_id, channel_id, done_day }, paused);
    await pace.refused();
  }
}

/** After a crash or a broken connection, it is unknown whether the post was made. */
async function outcomeOfEarlierTry(
  { backend, messenger, pace, logger }: Sender,
  { sent_day, sent_at, unanswered }: DailyPostRow,
  post: DailyPost,
): Promise<"never-arrived" | "may-repeat" | "arrived" | "cannot-tell-now"> {
  if (sent_at === null || sent_day !== post.report.day) return "never-arrived";
  if (backend.now() - sent_at < messenger.safeToRepeatMs) return "may-repeat";
  await pace.nextTurn();
  const search = await messenger.find(post, sent_at, pace.nextTurn);
  if (search === "failed") return "cannot-tell-now";
  if (search === "found") return "arrived";
  if (search === "absent" || !unanswered) return "never-arrived";
  logger.warn(
    { server: post.guildId },
    "A daily post got no answer and cannot be looked up, so it counts as made",
  );
  return "arrived";
}
