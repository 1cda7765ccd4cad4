import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { featuresFor } from "../../src/commands/index.ts";
import { responderFor } from "../../src/commands/respond.ts";
import { unreadApplication } from "../../src/common/application.ts";
import { Refusal } from "../../src/common/refusal.ts";
import { settleOverdue } from "../../src/host/deadlines.ts";
import { type Games, games as registry } from "../../src/registry.ts";
import type { Backend } from "../../src/services/actor.ts";
import { createBackend } from "../../src/services/backend.ts";
import { advanceEvents } from "../../src/services/events/rounds.ts";
import { adoptTimeZone } from "../../src/storage/admin/time-zone.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { workers } from "./app.ts";
import { readyDatabaseUrl, savedRow, withoutFsync } from "./database.ts";
import type { Shown } from "./discord.ts";
import { Player, type Whereabouts } from "./services/player.ts";
import { gameIdOf, noon } from "./world.ts";

export type { Player };

interface Options {
  readonly databaseUrl?: string;
  readonly startAt?: number;
  readonly timeZone?: string;
  /** In place of the registry's. */
  readonly games?: Games;
}

/** A game's id, a service's answer about it, or a screen of it. */
type GameRef = string | { readonly id: string } | Shown;

function idOf(game: GameRef): string {
  if (typeof game === "string") return game;
  return "buttons" in game ? gameIdOf(game) : game.id;
}

/** The code that a service refuses with. It fails the test if the service does anything else. */
export async function refusalOf(call: Promise<unknown> | (() => unknown)): Promise<string> {
  try {
    await (typeof call === "function" ? call() : call);
  } catch (error) {
    if (error instanceof Refusal) return error.reason.code;
    throw error;
  }
  throw new Error("It was not refused");
}

/**
 * The services on a real database with no socket, for one test, with seeded games and a clock that moves
 * only when told to. The test fails if an error is logged that it leaves in `errors`.
 *
 *     const world = await startServices();
 *     const ann = world.user({ name: "Ann" });
 *     const { session } = await startSolo(await ann.actor(), usualRules); // a service
 *     const board = await ann.command("minesweeper resume"); // a screen
 */
export async function startServices({
  databaseUrl,
  startAt = noon,
  timeZone = "UTC",
  games = registry,
}: Options = {}) {
  let time = startAt;
  let leapt = 0;
  let seeds = 0;
  let users = 0n;
  const errors: string[] = [];
  const url = databaseUrl ?? (await readyDatabaseUrl());
  const logger = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const parts = { workers, logger, now: () => time, newSeed: () => `seed ${++seeds}` };
  const hosted = games.map((game) => game.hosted);
  const opened: Backend[] = [];

  async function openBackend(behindMs = 0, machine = "first"): Promise<Backend> {
    const clocks = { now: () => time - behindMs, bootTime: () => ({ machine, at: leapt - behindMs }) };
    const backend = createBackend({ ...parts, ...clocks, db: await openDatabase(url) }, hosted);
    opened.push(backend);
    await adoptTimeZone(backend.db, backend.calendar, timeZone, time);
    await withoutFsync(backend.db);
    return backend;
  }

  let backend = await openBackend();
  onTestFinished(async () => {
    await Promise.all(opened.map(({ db }) => db.destroy()));
    expect(errors).toEqual([]);
  });

  const chat = { ...parts, supportUrl: null, application: () => unreadApplication };
  const stage = { backend: () => backend, chat, respond: responderFor(featuresFor(games)), messages: 0 };
  const row = (game: GameRef) => savedRow(backend.db, idOf(game));
  const state = async (game: GameRef) => JSON.parse(`${(await row(game)).state}`);

  return {
    errors,
    games,
    databaseUrl: url,
    now: parts.now,
    get backend() {
      return backend;
    },
    get db() {
      return backend.db;
    },
    user({ id, name, bot, ...where }: { id?: string; name?: string; bot?: boolean } & Whereabouts = {}) {
      const person = { id: String(1400000000000000000n + 10n * ++users), name: `Player ${users}` };
      return new Player(stage, { id: id ?? person.id, name: name ?? person.name, bot }, where);
    },
    advance(ms: number) {
      time += ms;
    },
    /** Sets the clock, though no time passes. */
    leap(ms: number) {
      time += ms;
      leapt += ms;
    },
    /** Settles overdue deadlines, which nothing here does by itself. */
    async sweep(on: Backend = backend) {
      await settleOverdue(on.host, { ...parts, db: on.db });
      await advanceEvents(on);
    },
    /** Packs and removes whatever is due, which nothing here does by itself either. */
    tidy: (on: Backend = backend) => on.upkeep.run(),
    /** Another process on the same database. A player gets to it with `in({ backend })`. */
    secondBackend: openBackend,
    /** `downMs` passes while the bot is away. */
    async restart(downMs = 0, newZone = timeZone) {
      timeZone = newZone;
      await opened.splice(opened.indexOf(backend), 1)[0].db.destroy();
      time += downMs;
      backend = await openBackend();
    },
    row,
    /** The saved state, with everything that is hidden from players. */
    state,
    /** Changes a saved state behind the host's back, to set up a position. */
    async rig(game: GameRef, change: (state: ReturnType<typeof JSON.parse>) => void) {
      const changed = await state(game);
      change(changed);
      const rigged = { state: JSON.stringify(changed) };
      await backend.db.updateTable("games").set(rigged).where("id", "=", idOf(game)).execute();
    },
  };
}

export type Services = Awaited<ReturnType<typeof startServices>>;
