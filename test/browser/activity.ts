import { pino } from "pino";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { startApp } from "../../src/app.ts";
import { startPlayground } from "../../src/playground/index.ts";
import { openPage } from "./live.ts";
import { Phone } from "./support.ts";

/** The playground with the real bot. `visit` opens its page as someone. */
export async function startWithStandIn(application = {}) {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(playground.close);
  const { token, apiUrl, live, standIn } = playground;
  Object.assign(standIn.world.settings, { application });
  const errors: string[] = [];
  const logger = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const app = await startApp({
    token,
    apiUrl,
    live,
    logger,
    shards: null,
    guildId: null,
    databaseUrl: ":memory:",
  });
  onTestFinished(async () => {
    await app.stop();
    expect([...errors, ...standIn.world.violations]).toEqual([]);
  });

  const visit = async (name: string, screen: object) => {
    const phone = new Phone(await openPage(playground.url, screen));
    await phone.page.locator(".welcome ul").waitFor({ state: "attached" });
    await phone.switchUser(name);
    return phone;
  };
  return { visit, standIn };
}

export function activityOn(page: Page) {
  const frame = page.frameLocator(".activity iframe");
  return {
    frame,
    press: (name: string) => frame.getByRole("button", { name, exact: true }).click(),
    cell: (name: string) => frame.locator(`[data-cell="${name}"]`),
  };
}

/** The commands that the SDK has sent to the frame's parent. */
export async function listenToSdk(page: Page): Promise<() => Promise<string[]>> {
  await page.evaluate(
    "heard = []; addEventListener('message', ({ data }) => heard.push(data[1].cmd ?? 'handshake'))",
  );
  return () => page.evaluate("heard");
}
