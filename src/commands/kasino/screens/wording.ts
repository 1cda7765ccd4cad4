import type { Seat } from "../../../games/contract.ts";
import { type Side, sideLetter } from "../../../games/kasino/sides.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { playText } from "../../../i18n/wording/kasino/players.ts";
import { present } from "../../ui/components.ts";
import type { Scene } from "../scene.ts";

/** What the picture calls a seat, as it holds no names. */
export function seatLabel({ view, say, isSolo }: Scene, seat: Seat): string {
  if (seat === view.seat) return say.kasino.you;
  if (view.rules.teams === "none") return isSolo ? say.kasino.computer : say.kasino.seatLabel(seat + 1);
  const side = view.seats[seat]?.side ?? 0;
  return `${sideLetter(side)}${(view.sides[side]?.indexOf(seat) ?? 0) + 1}`;
}

/** Goes before another player's name, to tell which seat of the picture is theirs. */
export function seatTag(scene: Scene, seat: Seat): string | null {
  const isNeeded = scene.display === "picture" && !scene.isSolo && seat !== scene.view.seat;
  return isNeeded ? `\`${seatLabel(scene, seat)}\`` : null;
}

/** In the colours that the picture gives the sides. */
export function sideMark(side: Side): string {
  return side === 0 ? "🔵" : "🟠";
}

export function sideName(side: Side, say: Sentences): string {
  return say.kasino.side(sideLetter(side));
}

/** Each seat's latest play, and where among them a new deal came. */
export function latestPlays(scene: Scene): string[] {
  const { history, seats, deal, phase } = scene.view;
  const plays = history.slice(-seats.length);
  return plays.flatMap((played, place) => {
    const nextDeal = plays[place + 1]?.deal ?? (phase === "playing" ? deal : played.deal);
    return present([
      playText(scene, played),
      nextDeal > played.deal && `-# ${scene.say.kasino.table.newDeal}`,
    ]);
  });
}
