import { z } from "zod";
import { gameId } from "../../src/web/protocol/common.ts";
import type { CallsOf } from "../../src/web/protocol/messages.ts";
import { type LivePart, routes, showing } from "../../src/web/server/live-game.ts";
import { styleInChat } from "../../src/web/server/preferences/index.ts";
import { startOnce } from "../../src/web/server/starts.ts";
import { levels, type NimTypes, nim } from "./rules.ts";
import { hosted, type MoveResult, openDuel, play, startSolo } from "./services.ts";

// The requests that Nim's page sends. Opening a game, its lobby and its rematch are common requests.

const requests = {
  solo: z.object({ level: z.enum(levels) }),
  duel: z.object({}),
  play: z.object({ id: gameId, seen: z.int(), move: nim.moveSchema }),
};

interface Answers {
  solo: null;
  duel: null;
  play: MoveResult["events"];
}

export type NimCalls = CallsOf<"nim", typeof requests, Answers>;

/** A page repeats a request after a lost connection, so each start goes through `startOnce`. */
const nimRoutes = routes<typeof requests, Answers>(requests, {
  solo: (actor, { level }) =>
    startOnce(actor, hosted, null, async (options) => ({
      value: null,
      show: (await startSolo(actor, level, options)).snapshot,
    })),
  duel: (actor) =>
    startOnce(actor, hosted, null, async ({ metadata }) => ({
      value: null,
      show: await openDuel(actor, { metadata: { ...metadata, ...styleInChat(actor) } }),
    })),
  play: (actor, { id, seen, move }) => showing(play(actor, id, seen, move)),
});

export const liveNim: LivePart<NimTypes> = { hosted, routes: nimRoutes, openToGuests: { play: "plays" } };
