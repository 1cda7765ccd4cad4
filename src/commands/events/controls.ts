import { z } from "zod";
import type { Sentences } from "../../i18n/index.ts";
import { eventRound } from "../../services/events/round-games.ts";
import type { GameInfo } from "../../services/play/game-snapshot.ts";
import { type Button, button } from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";

const event = { event: field.gameId };
const round = { ...event, round: field.count };

export const controls = {
  presence: control("event.presence", { ...event, to: z.enum(["in", "away", "left"]) }),
  play: control("event.play", event),
  next: control("event.next", round),
  start: control("event.start", round),
  resume: control("event.resume", event),
  show: control("event.show", event),
  endRound: control("event.endRound", round),
  end: control("event.end", { ...event, isSure: field.flag }),
  remove: control("event.remove", { ...event, uses: field.count.optional() }),
  again: control("event.again", event),
};

/** Lead from a round's result back to its event, and on to the next round. Null for a game that is in none. */
export function eventButtons(game: GameInfo, say: Sentences): Button[] | null {
  const { id: event, round = 0 } = eventRound.of(game) ?? {};
  if (!event) return null;
  return [
    button(controls.next.id({ event, round }), { label: say.common.playAgain, colour: "green" }),
    button(controls.show.id({ event }), { label: say.events.buttons.standings }),
  ];
}
