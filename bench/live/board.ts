import { presets } from "../../src/games/minesweeper/sizes.ts";
import { flatten } from "../../src/playground/discord/rules/components.ts";
import { play, startSolo } from "../../test/support/live/boards.ts";
import { secretOf } from "../../test/support/live/links.ts";
import { PageSocket } from "../../test/support/live/socket.ts";
import { freePort } from "../free-port.ts";
import { type Arena, inArena } from "../load/arena.ts";
import { mokki } from "../load/contestants.ts";

export interface LiveArena extends Arena {
  readonly url: string;
  /** What `/play` gives a new player. */
  newLink(): Promise<string>;
  /** A new player's socket, on a 16×16 board that has had its first open. */
  newPage(): Promise<PageSocket>;
}

/** The real program, on a SQLite file unless it is given a PostgreSQL database. */
export async function withLiveBoard<Result>(
  measure: (arena: LiveArena) => Promise<Result>,
  shared?: { readonly url: string; readonly shard: 0 | 1 },
): Promise<Result> {
  const livePort = await freePort();
  const url = `http://127.0.0.1:${livePort}/`;
  const postgres = shared && { url: shared.url, contestantsUrl: shared.url };
  return inArena(mokki, { livePort, postgres, shard: shared?.shard, latencyMs: 0 }, (arena) => {
    let players = 0n;
    async function newLink(): Promise<string> {
      const user = { id: String(1500000000000000000n + ++players), name: `player${players}` };
      const place = { guildId: "1300000000000000000", channelId: "1400000000000000000" };
      const client = arena.discord.clientOf({ user, place, locale: "en-US" });
      const answer = await client.command("play", { game: "minesweeper" });
      const parts = "message" in answer ? flatten(answer.message.components) : [];
      return parts.flatMap((part) => ("url" in part && part.url) || [])[0] ?? "";
    }
    async function newPage(): Promise<PageSocket> {
      const link = secretOf(await newLink());
      const page = await new PageSocket(url).signIn({ link });
      await startSolo(page, { size: presets.medium });
      await play(page, "open", 120);
      return page;
    }
    return measure({ ...arena, url, newLink, newPage });
  });
}
