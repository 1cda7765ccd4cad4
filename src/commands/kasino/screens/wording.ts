import type { Seat } from "../../../games/contract.ts";
import type { Card } from "../../../games/kasino/cards.ts";
import { type Side, sideLetter } from "../../../games/kasino/sides.ts";
import type { PlayedCard } from "../../../games/kasino/types.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import { participantName } from "../../presentation.ts";
import { present } from "../../ui/components.ts";
import { isTakenOver } from "../phrases.ts";
import type { Scene } from "../scene.ts";

/** What the picture calls a seat, as it holds no names. */
export function seatLabel({ view, say, isSolo }: Scene, seat: Seat): string {
  if (seat === view.seat) return say.kasino.you;
  if (view.rules.teams === "none") return isSolo ? say.kasino.computer : say.kasino.seatLabel(seat + 1);
  const side = view.seats[seat]?.side ?? 0;
  return `${sideLetter(side)}${(view.sides[side]?.indexOf(seat) ?? 0) + 1}`;
}

/** In the colours that the picture gives the sides. */
export function sideMark(side: Side): string {
  return side === 0 ? "🔵" : "🟠";
}

export function sideName(side: Side, say: Sentences): string {
  return say.kasino.side(sideLetter(side));
}

/** Whoever shares a score: one player, or two partners. */
export function sidePlayers(scene: Scene, side: Side): string {
  return (scene.view.sides[side] ?? []).map((seat) => seatName(scene, seat)).join(" & ");
}

/** Whoever the seat was given to, even if they have gone. */
export function ownerName(scene: Scene, seat: Seat): string {
  const { match, view, say, isSolo } = scene;
  if (isSolo || seat === view.seat) return seatLabel(scene, seat);
  return seat < match.participants.length
    ? participantName(match, seat, say)
    : `${say.kasino.computer} ${seat + 1}`;
}

/** Whoever plays the seat now. */
export function seatName(scene: Scene, seat: Seat): string {
  const { match, say } = scene;
  return isTakenOver(scene.view, seat)
    ? say.kasino.standIn(participantName(match, seat, say))
    : ownerName(scene, seat);
}

export function playText(scene: Scene, { seat, play, take, sweep, timedOut }: PlayedCard): string {
  const words = scene.say.kasino.table;
  const isOwn = seat === scene.view.seat && !isTakenOver(scene.view, seat);
  // What the others did is the news, so it is in bold.
  const stress = (cards: readonly Card[]): string => (isOwn ? cardsText(cards) : `**${cardsText(cards)}**`);
  const card = stress([play]);
  const who = seatName(scene, seat);
  const trailed = isOwn ? words.youTrailed(card) : words.trailed(who, card);
  const took = isOwn ? words.youTook(card, stress(take)) : words.took(who, card, stress(take));
  return present([
    take.length > 0 ? took : trailed,
    sweep && `🏠 ${words.sweeps[sweep]}`,
    timedOut && words.timedOut,
  ]).join(" ");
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
