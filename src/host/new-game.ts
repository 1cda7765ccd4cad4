import { randomBytes } from "node:crypto";
import type { Game, GameTypes } from "../games/contract.ts";
import type { GameRow } from "../storage/games/tables.ts";

export interface NewGame<T extends GameTypes> {
  readonly mode: string;
  readonly setup: T["setup"];
  readonly guildId: string | null;
  readonly channelId: string | null;
  /** Set for a game that must be dealt the same for everyone. By default it is random. */
  readonly seed?: string;
  /** Set for a game that must be made only once: a second is refused with `slot-taken`. By default it is random. */
  readonly id?: string;
}

/** Shorter than an interaction token's life, so that the lobby's message can still be edited to say that it expired. */
const usualLobbyMs = 10 * 60 * 1000;

export function lobbyMsOf(game: Game): number {
  return game.lobbyMs ?? usualLobbyMs;
}

export function emptyLobby<T extends GameTypes>(
  game: Game<T>,
  { mode, setup, guildId, channelId, seed, id }: NewGame<T>,
  parts: { now(): number; newSeed(): string },
): GameRow {
  const now = parts.now();
  return {
    id: id ?? randomBytes(9).toString("base64url"),
    game: game.name,
    mode,
    status: "lobby",
    version: 0,
    format: game.format,
    seed: seed ?? parts.newSeed(),
    setup: JSON.stringify(setup),
    state: null,
    screens: "{}",
    guild_id: guildId,
    channel_id: channelId,
    started_at: now,
    deadline_at: now + lobbyMsOf(game),
  };
}
