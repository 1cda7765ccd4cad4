import { sentencesFor } from "../../commands/preferences.ts";
import { calendarOf } from "../../services/days.ts";
import { type Cursor, readHistory } from "../../services/history.ts";
import type { SignedIn } from "../../services/sign-ins.ts";
import type { ShownHistory } from "../protocol/common.ts";
import type { LiveGame } from "./live-game.ts";

const pageSize = 10;

export async function shownHistory(actor: SignedIn, live: LiveGame, cursor?: Cursor): Promise<ShownHistory> {
  const say = sentencesFor(actor, actor.locale);
  const { games, newer, older } = await readHistory(actor, [live.hosted.rules.name], cursor, pageSize);
  const shown = games.map(({ id, category, finishedAt, won, assisted, held, durationMs, score }) => {
    const view = live.categories(say, [category]).find(({ name }) => name === category);
    const day = calendarOf(actor).dayOf(finishedAt);
    return {
      id,
      label: view?.label ?? null,
      day,
      won,
      assisted,
      held,
      score,
      durationMs: view?.timed ? durationMs : null,
    };
  });
  return { games: shown, newer, older };
}
