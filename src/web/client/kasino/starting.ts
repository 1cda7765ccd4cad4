import type { KasinoCalls } from "../../protocol/kasino.ts";
import type { Page } from "../context.ts";
import { startOwn } from "../starting.ts";

export function startSolo(page: Page, terms: KasinoCalls["kasino/solo"]["input"]): Promise<void> {
  const { kasino, kasinoPage } = page.say;
  return startOwn(page, {
    words: { ...kasino.confirm, resume: kasino.menu.continue, movedOn: kasinoPage.movedOn },
    request: (replace) => page.ask("kasino/solo", { ...terms, replace }),
    seen: () => page.latest()?.version ?? 0,
  });
}
