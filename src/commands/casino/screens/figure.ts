import type { APIMessageTopLevelComponent } from "discord-api-types/v10";
import { canCapture } from "../../../games/kasino/captures.ts";
import { type Card, cardName, handValue, isSpade, tableValue } from "../../../games/kasino/cards.ts";
import type { TableMarks } from "../../../render/kasino/marks.ts";
import { drawTable } from "../../../render/kasino/picture.ts";
import { cardsEmoji, cardsText } from "../../../render/kasino/text.ts";
import type { Context, Upload } from "../../contract.ts";
import { unlessBusy } from "../../presentation.ts";
import { picture, present, text } from "../../ui/components.ts";
import { dot } from "../../ui/markdown.ts";
import type { Scene } from "../seat.ts";
import { animationTask } from "../tasks.ts";
import { seatLabel, seatName } from "./wording.ts";

/** What one render shows that the next will not. */
export interface Remarks {
  readonly notice?: string | null;
  /** The hand card that was pressed or hinted at. */
  readonly chosen?: Card;
  readonly picked?: readonly Card[];
  /** Cards have just been played, so they may be shown sliding. */
  readonly isFresh?: boolean;
}

export function isOwnTurn({ view }: Scene): boolean {
  return view.seat !== null && view.turn === view.seat;
}

export function playableCards(scene: Scene): Card[] {
  const { hand, table } = scene.view;
  return isOwnTurn(scene) ? present(hand).filter((card) => canCapture(card, table)) : [];
}

function tableInWords(scene: Scene, write: (cards: readonly Card[]) => string): string {
  const { view, say } = scene;
  const words = say.kasino.table;
  const hand = present(view.hand);
  const special = hand.filter((card) => handValue(card) !== tableValue(card));
  const holdings = view.seats.map(({ handSize, pile, sweeps }, seat) => {
    return `-# ${seatName(scene, seat)}: ${words.holdings(handSize, pile.length, pile.filter(isSpade).length, sweeps)}`;
  });
  return present([
    ...holdings,
    `${words.table}: ${write(view.table) || words.empty}`,
    hand.length > 0 && `${words.hand}: ${write(hand)}`,
    special.length > 0 &&
      `-# ${special.map((card) => words.handValue(cardName(card), handValue(card))).join(dot)}`,
  ]).join("\n");
}

/** The table in one component, whichever the display. */
export async function tableFigure(
  { workers }: Context,
  scene: Scene,
  { chosen, picked, isFresh }: Remarks,
): Promise<{ component: APIMessageTopLevelComponent; upload: Upload | null }> {
  const { view, say, look, display } = scene;
  const asText = (): string => tableInWords(scene, display === "emoji" ? cardsEmoji : cardsText);
  if (display !== "picture") return { component: text(asText()), upload: null };
  const labels = { ...say.kasino.pictureWords, seats: view.seats.map((_, seat) => seatLabel(scene, seat)) };
  const marks: TableMarks = { labels, playable: playableCards(scene), chosen, picked };
  const gif =
    isFresh && scene.animated && (await unlessBusy(workers.run(animationTask, { view, marks, look })));
  const upload = gif
    ? { name: "table.gif", data: gif, asText }
    : { name: "table.png", data: drawTable(view, marks, look), asText };
  const words = say.kasino.table;
  return {
    component: picture(
      upload,
      words.altText(cardsText(view.table) || words.empty, cardsText(present(view.hand))),
    ),
    upload,
  };
}
