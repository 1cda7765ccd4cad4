import type { GameTypes } from "../../games/contract.ts";
import { hourMs } from "../../games/days.ts";
import { topStandings } from "../../storage/leaderboards/standings.ts";
import { countAnnouncement, readRecordChannel, recordKind } from "../../storage/posts/records.ts";
import type { Actor } from "../actor.ts";
import { ReplayWithheld, type RowResult, readRowGame, readRowResult } from "../leaderboards/replays.ts";
import type { DueNotice } from "../notices/outbox.ts";
import type { GameSnapshot } from "../play/game-snapshot.ts";
import type { HostedGame } from "../play/hosted-game.ts";

export { recordKind };

const mostInADay = 3;
const staleAfterMs = hourMs;

interface Announcement<T extends GameTypes, Facts> extends RowResult {
  readonly game: GameSnapshot<T, Facts>;
  readonly language: string;
}

/**
 * Counts a record among the day's announcements. Null if it is not to be told. It is read from the top of its
 * leaderboard, by the rules of a row's replay, so nothing hidden, struck, erased or private gets out.
 */
export async function claimAnnouncement<T extends GameTypes, Facts>(
  onlooker: Actor,
  hosted: HostedGame<T, Facts>,
  { subject, data, sendAt, isLate }: DueNotice,
): Promise<Announcement<T, Facts> | null> {
  const { backend, guildId, channelId } = onlooker;
  const { db, now, today } = backend;
  if (guildId === null || now() - sendAt > staleAfterMs) return null;
  const channel = await readRecordChannel(db, guildId);
  if (channel?.channelId !== channelId) return null;
  const board = String(data.board);
  const [[leader] = []] = await topStandings(db, [board], guildId, 1);
  if (leader?.sequence === undefined) return null;
  try {
    const row = await readRowResult(onlooker, { board, scope: "server", period: "all" }, leader.sequence);
    if (row.gameId !== subject) return null;
    const game = await readRowGame(onlooker, hosted, row);
    // A late notice was counted at its first try.
    const hasRoom = isLate || (await countAnnouncement(db, guildId, today(), mostInADay));
    return hasRoom ? { ...row, game, language: channel.language } : null;
  } catch (error) {
    if (error instanceof ReplayWithheld) return null;
    throw error;
  }
}
