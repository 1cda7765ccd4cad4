import { startApp } from "../../../src/app.ts";
import { createLogger } from "../../../src/common/logger.ts";
import { startPlayground } from "../../../src/playground/index.ts";
import { bundlePage } from "./bundle.ts";
import { gamesWithNim } from "./games.ts";

// `npm run example`: the playground with Nim in it, on a free port and a database of its own.

const logger = createLogger("info");
const { url, token, apiUrl, live } = await startPlayground({ port: 0 });
await startApp({
  token,
  apiUrl,
  logger,
  guildId: null,
  shards: null,
  databaseUrl: "data/nim/mokki.db",
  games: gamesWithNim,
  live: { ...live, pageFolder: await bundlePage("data/nim/page") },
});
logger.info(`Open ${url} in a browser, and type /nim.`);
