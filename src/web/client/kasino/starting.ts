import type { KasinoCalls, ShownMatch } from "../../protocol/kasino.ts";
import type { Page } from "../context.ts";
import type { Question } from "../ui/dialog.tsx";

type Terms = KasinoCalls["kasino/solo"]["input"];

/** Starts a match against the computer. If another stands in its way, the player is asked. */
export async function startSolo(
  page: Page,
  terms: Terms,
  onQuestion: (question: Question) => void,
): Promise<void> {
  const { ask, say, tell, showGame } = page;
  const events = await ask("kasino/solo", terms);
  if (!events) return;
  const words = say.kasino.confirm;
  switch (events[0]?.type) {
    case "in-the-way": {
      const { id, version: seen } = page.latest() as ShownMatch;
      return onQuestion({
        title: words.inProgress,
        text: words.abandoning,
        no: say.kasino.menu.continue,
        yes: words.abandon,
        onNo: showGame,
        onYes: () => startSolo(page, { ...terms, replace: { id, seen } }, onQuestion),
      });
    }
    case "stale":
      tell(say.kasinoPage.movedOn);
      break;
    case "finished":
      // The match to be replaced has ended by itself, so nothing is in the way any more.
      return startSolo(page, { ...terms, replace: undefined }, onQuestion);
  }
  showGame();
}
