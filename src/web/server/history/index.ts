import { describePastGame } from "../../../i18n/wording/history.ts";
import { sentencesFor } from "../../../i18n/wording/language.ts";
import { calendarOf } from "../../../services/days.ts";
import { type Cursor, readHistory } from "../../../services/history/index.ts";
import type { SignedIn } from "../../../services/sign-in/index.ts";
import type { ShownHistory } from "../../protocol/common.ts";
import type { LiveGame } from "../live-game.ts";

const pageSize = 10;

export async function shownHistory(actor: SignedIn, live: LiveGame, cursor?: Cursor): Promise<ShownHistory> {
  const say = sentencesFor(actor, actor.locale);
  const { games, newer, older } = await readHistory(actor, [live.hosted.rules.name], cursor, pageSize);
  const shown = games.map((past) => {
    const day = calendarOf(actor).dayOf(past.finishedAt);
    const words = describePastGame(past, live.rankings?.categories(say, [past.category]) ?? [], day, say);
    return { id: past.id, outcome: past.outcome, ...words };
  });
  return { games: shown, newer, older };
}
