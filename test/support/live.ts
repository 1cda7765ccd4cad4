import { pino } from "pino";
import { onTestFinished } from "vitest";
import type { Backend } from "../../src/services/actor.ts";
import { createLink, type Destination } from "../../src/services/sign-in/index.ts";
import { createLiveBoard, type LiveBoardOptions } from "../../src/web/server/index.ts";
import { listen } from "../../src/web/server/listener.ts";
import { secretOf } from "./live/links.ts";
import { PageSocket } from "./live/socket.ts";
import type { Player, Services } from "./services.ts";

export { PageSocket, secretOf };

type Options = Partial<Pick<LiveBoardOptions, "limits" | "pageFolder"> & { backend: Backend }>;

/**
 * The live board on a world's services, for one test.
 *
 *     const world = await startServices();
 *     const live = await startLive(world);
 *     const page = await live.socket(ann); // signed in, with no browser
 *     await page.ask("minesweeper/solo", { rules: usualRules }); // page.shown is now the game
 *     await tab.goto(await live.link(ann, { game: "minesweeper" })); // in a browser
 */
export async function startLive(world: Services, options: Options = {}) {
  const logger = pino({ level: "error" }, { write: (line) => world.errors.push(line) });
  const listener = await listen("127.0.0.1", 0);
  const url = `http://127.0.0.1:${listener.port}/`;

  function boot() {
    const started = createLiveBoard({
      url,
      logger,
      now: world.now,
      backend: world.backend,
      games: world.games,
      ...options,
    });
    listener.serve(started);
    return started;
  }

  async function link(player: Player, to: Partial<Destination> & { locale?: string } = {}) {
    const { game = null, id = null, locale = "en-US" } = to;
    return `${url}#link=${await createLink({ ...(await player.actor()), locale }, { game, id })}`;
  }

  let board = boot();
  onTestFinished(async () => {
    await board.close();
    await listener.close();
  });

  return {
    url,
    link,
    async socket(player: Player, to?: Parameters<typeof link>[1]) {
      const pass = { link: secretOf(await link(player, to)) };
      return new PageSocket(url).signIn(pass);
    },
    sweep: () => board.sweep(),
    checkOnlookers: () => board.checkOnlookers(),
    /** Restarts the world too, on the same port. Pages are turned away until `meanwhile` has resolved. */
    async restart(meanwhile?: () => Promise<unknown>) {
      await board.close();
      await meanwhile?.();
      await world.restart();
      board = boot();
    },
  };
}

export type Live = Awaited<ReturnType<typeof startLive>>;
