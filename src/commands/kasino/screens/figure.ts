import type { APIMessageTopLevelComponent } from "discord-api-types/v10";
import { canCapture } from "../../../games/kasino/captures.ts";
import { type Card, isSpade } from "../../../games/kasino/cards.ts";
import { handValuesLine } from "../../../i18n/wording/kasino/match.ts";
import { sidePlayers } from "../../../i18n/wording/kasino/players.ts";
import type { TableOverlays } from "../../../render/kasino/overlays.ts";
import { drawTable } from "../../../render/kasino/picture.ts";
import { cardsEmoji, cardsText } from "../../../render/kasino/text.ts";
import type { Upload } from "../../contract.ts";
import { picture, present, text } from "../../ui/components.ts";
import type { Scene } from "../scene.ts";
import { seatLabel } from "./wording.ts";

export function isOwnTurn({ view }: Scene): boolean {
  return view.seat !== null && view.turn === view.seat;
}

export function playableCards(scene: Scene): Card[] {
  const { hand, table } = scene.view;
  return isOwnTurn(scene) ? present(hand).filter((card) => canCapture(card, table)) : [];
}

export function markedCards(scene: Scene): Card[] {
  return scene.playStyle.unmarked ? [] : playableCards(scene);
}

function tableInWords(scene: Scene, write: (cards: readonly Card[]) => string): string {
  const { view, say } = scene;
  const words = say.kasino.table;
  const hand = present(view.hand);
  const holdings = view.sides.map((partners, side) => {
    const { pile = [], sweeps = 0 } = view.seats[partners[0] ?? 0] ?? {};
    const inHand = partners.map((seat) => view.seats[seat]?.handSize).join(" + ");
    return `-# ${sidePlayers(scene, side)}: ${words.holdings(inHand, pile.length, pile.filter(isSpade).length, sweeps)}`;
  });
  return present([
    ...holdings,
    `${words.table}: ${write(view.table) || words.empty}`,
    hand.length > 0 && `${words.hand}: ${write(hand)}`,
    handValuesLine(hand, say),
  ]).join("\n");
}

export function marksOf(scene: Scene): TableOverlays {
  const { view, say, chosen, picked, otherHand, advisesTrail } = scene;
  const labels = { ...say.kasino.pictureWords, seats: view.seats.map((_, seat) => seatLabel(scene, seat)) };
  return { labels, playable: advisesTrail ? [] : markedCards(scene), chosen, picked, otherHand };
}

/** The table in one component, whichever the display. */
export function tableFigure(scene: Scene): { component: APIMessageTopLevelComponent; upload: Upload | null } {
  const { view, say, look, display, animation } = scene;
  const asText = (): string => tableInWords(scene, display === "emoji" ? cardsEmoji : cardsText);
  if (display !== "picture") return { component: text(asText()), upload: null };
  const upload = animation
    ? { name: "table.gif", data: animation, asText }
    : { name: "table.png", data: drawTable(view, marksOf(scene), look), asText };
  const words = say.kasino.table;
  return {
    component: picture(
      upload,
      words.altText(cardsText(view.table) || words.empty, cardsText(present(view.hand))),
    ),
    upload,
  };
}
