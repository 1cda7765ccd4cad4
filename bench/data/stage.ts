import { pino } from "pino";
import { createWorkers } from "../../src/app.ts";
import { featuresFor } from "../../src/commands/index.ts";
import { responderFor } from "../../src/commands/respond.ts";
import { unreadApplication } from "../../src/common/application.ts";
import { legalPlays } from "../../src/games/kasino/captures.ts";
import { cellName } from "../../src/games/minesweeper/grid.ts";
import type { MinesweeperState } from "../../src/games/minesweeper/state.ts";
import { seededRandom } from "../../src/games/random.ts";
import { games } from "../../src/registry.ts";
import type { Backend } from "../../src/services/actor.ts";
import { createBackend } from "../../src/services/backend.ts";
import * as kasino from "../../src/services/kasino/playing.ts";
import { startSolo } from "../../src/services/kasino/starting.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { gamesOf } from "../../src/storage/games/index.ts";
import { savedRow } from "../../test/support/database.ts";
import { Player } from "../../test/support/services/player.ts";

/** The services and their screens on a real database, with no socket. */
export interface Stage {
  readonly url: string;
  readonly backend: Backend;
  newPlayer(): Player;
  /** Moves the clock on by the time that a person takes over a move. */
  think(): void;
}

export async function withStage(url: string, work: (stage: Stage) => Promise<boolean>): Promise<boolean> {
  const random = seededRandom("data");
  let [time, players] = [Date.UTC(2026, 3, 15, 12), 0n];
  const workers = createWorkers();
  const newSeed = (): string => Array.from({ length: 64 }, () => random.below(16).toString(16)).join("");
  const parts = { workers, logger: pino({ level: "error" }), now: () => time, newSeed };
  const backend = createBackend(
    { ...parts, db: await openDatabase(url) },
    games.map(({ hosted }) => hosted),
  );
  const chat = {
    backend: () => backend,
    chat: { ...parts, supportUrl: null, application: () => unreadApplication },
    respond: responderFor(featuresFor(games)),
    messages: 0,
  };
  try {
    return await work({
      url,
      backend,
      newPlayer: () =>
        new Player(chat, { id: String(1400000000000000000n + ++players), name: `Player ${players}` }, {}),
      think() {
        time += 400 + random.below(4000);
      },
    });
  } finally {
    await Promise.all([workers.stop(), backend.db.destroy()]);
  }
}

/** Wins a medium board one cell to a move, flagging every other mine. Resolves to the game's id. */
export async function winMedium({ backend: { db }, think }: Stage, player: Player): Promise<string> {
  await player.command("minesweeper start", { size: "medium", display: "text" });
  const [{ id } = { id: "" }] = await gamesOf(db, player.id);
  await player.command("minesweeper move", { moves: "h8" });
  for (let cell = 0; ; cell++) {
    const { state, status } = await savedRow(db, id);
    if (status === "finished") return id;
    const { layout, boards, rules }: MinesweeperState = JSON.parse(`${state}`);
    const mine = layout?.mines.indexOf(cell) ?? -1;
    if (boards[0]?.faces[cell] !== "#" || mine % 2 === 1) continue;
    think();
    await player.command("minesweeper move", {
      moves: `${mine < 0 ? "o" : "f"} ${cellName(rules.size, cell)}`,
    });
  }
}

/** Plays a match against the easy computer, always taking the most cards. Resolves to its id. */
export async function playKasino({ think }: Stage, player: Player): Promise<string> {
  let { snapshot } = await startSolo(await player.actor(), { level: "easy" });
  while (snapshot.status !== "finished") {
    think();
    const [actor, turn, { rules, hand, table, phase }] = [
      await player.actor(),
      { id: snapshot.id, seen: snapshot.version },
      snapshot.view,
    ];
    const cards = hand.filter((card) => card !== null);
    const [most] = legalPlays(rules, cards, table, 1).sort(
      (one, other) => other.take.length - one.take.length,
    );
    ({ snapshot } = await (phase === "playing" && most
      ? kasino.play(actor, turn, most)
      : kasino.nextRound(actor, turn)));
  }
  return snapshot.id;
}
