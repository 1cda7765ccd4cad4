import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { listen } from "../../src/web/server/listener.ts";
import { PageSocket, startLive } from "./live.ts";
import { startServices } from "./services.ts";
import { startWorld } from "./world.ts";

/** A browser that opens a guest link. It has a `welcome` if it got a seat, and otherwise a `form`. */
export async function visit(link: string, name?: string, key: string = randomUUID()) {
  const { origin, hash } = new URL(link);
  const page = new PageSocket(`${origin}/`);
  await page.opened();
  const pass = { guest: hash.replace("#guest=", ""), key, locale: "en", name };
  page.socket.send(JSON.stringify({ pass, tab: page.tab }));
  const first = JSON.parse(await page.until(({ received }) => received[0]));
  if (page.welcome && first.destination.game !== "event")
    await page.ask("common/open", { game: first.destination.game });
  return Object.assign(page, { key, form: first.type === "join-form" ? first : null });
}

/** Ann's page, on a game that she has just opened and made a guest link for. */
export async function startInvited(mode: "table" | "race" | "coop" = "table") {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user({ name: "Ann" });
  const opener = await live.socket(ann);
  if (mode === "table") await opener.ask("kasino/table", { variant: "standard", inPairs: false });
  else await opener.ask("minesweeper/shared", { mode, rules: usualRules });
  const { game, id } = opener.shown;
  const target = { kind: game, id };
  const link: string = (await opener.ask("guests/invite", target)).link.url;
  return { world, live, ann, opener, game, id, target, link };
}

/** The real bot on the stand-in, with its live board. */
export async function startBotWithPages(options: Parameters<typeof startWorld>[0] = {}) {
  const listener = await listen("127.0.0.1", 0);
  onTestFinished(() => listener.close());
  return startWorld({
    ...options,
    live: { url: `http://127.0.0.1:${listener.port}/`, serve: listener.serve },
  });
}
