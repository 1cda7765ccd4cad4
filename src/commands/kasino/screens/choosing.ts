import { groupLeft, isCapture, legalCaptures, mayTrail } from "../../../games/kasino/captures.ts";
import { type Card, cardName, pointsIn, tableValue, without } from "../../../games/kasino/cards.ts";
import type { KasinoView } from "../../../games/kasino/types.ts";
import { chunks } from "../../../games/lists.ts";
import { button, mostChoices, present, type Row, row, select } from "../../ui/components.ts";
import { controls, packCards } from "../controls.ts";
import type { Scene } from "../scene.ts";
import { isLongTake, takeLabel } from "./take-labels.ts";

const captureButtons = 4;
/** Two labels side by side still fit a phone. */
const buttonsInRow = 2;

/** The ids of the button for a packed capture, and of the select for the rest. */
interface CaptureIds {
  take(cards: number): string;
  readonly more: string;
}

/** What is picked has a button of its own, so it is left out here. */
function otherCaptures({ rules, table }: KasinoView, card: Card, picked: readonly Card[]): Card[][] {
  return legalCaptures(rules, card, table, captureButtons + mostChoices).filter(
    (take) => packCards(take) !== packCards(picked),
  );
}

export function captureRows(
  { view, say, advisesTrail }: Scene,
  card: Card,
  picked: readonly Card[],
  ids: CaptureIds,
): Row[] {
  const words = say.kasino.choosing;
  const captures = otherCaptures(view, card, picked);
  const colourOf = (rank: number): "green" | "blue" => (rank === 0 && picked.length === 0 ? "green" : "blue");
  const best = captures.slice(0, captureButtons);
  const buttons = best.map((take, rank) =>
    button(ids.take(packCards(take)), {
      label: takeLabel(take, picked.length > 0 ? [...best, picked] : best, say),
      colour: advisesTrail ? "grey" : colourOf(rank),
    }),
  );
  const others = captures.slice(captureButtons).map((take) => ({
    value: String(packCards(take)),
    label: takeLabel(take, captures, say),
    description: words.worth(take.length + 1, pointsIn([card, ...take])),
  }));
  return present([
    ...chunks(buttons, best.some(isLongTake) ? 1 : buttonsInRow).map((some) => row(...some)),
    others.length > 0 && select(ids.more, words.moreCaptures, others),
  ]);
}

/** A select holds 25 cards, so the largest table takes three. */
function pickRows({ match, view, say }: Scene, card: Card, picked: readonly Card[]): Row[] {
  const words = say.kasino.choosing;
  const byValue = view.table.toSorted((one, other) => tableValue(one) - tableValue(other));
  const selects = Math.ceil(byValue.length / mostChoices);
  const parts = chunks(byValue, Math.ceil(byValue.length / selects));
  return parts.map((cards, part) => {
    const names = cards.map(cardName);
    const id = controls.pick.id({
      game: match.id,
      version: match.version,
      card,
      cards: packCards(without(picked, cards)),
      part,
    });
    const choices = cards.map((value) => ({
      value,
      label: cardName(value),
      description: words.counts(tableValue(value)),
      chosen: picked.includes(value),
    }));
    return select(
      id,
      parts.length === 1 ? words.pick : words.pickRange(names[0] ?? "", names.at(-1) ?? ""),
      choices,
      true,
    );
  });
}

/** The second press of a turn: what the chosen card takes. */
export function choosingRows(scene: Scene, card: Card, picked: readonly Card[]): Row[] {
  const { match, view, say } = scene;
  const leavesGroup = view.rules.variant === "laisto" && groupLeft({ play: card, take: picked }, view.table);
  const turn = { game: match.id, version: match.version, card };
  const beside = isLongTake(picked) ? otherCaptures(view, card, picked).slice(0, captureButtons) : [];
  const takePicked = {
    label: takeLabel(picked, beside, say),
    colour: isCapture(card, picked) && !leavesGroup ? "green" : "grey",
  } as const;
  return [
    ...captureRows(scene, card, picked, {
      take: (cards) => controls.play.id({ ...turn, cards }),
      more: controls.moreCaptures.id(turn),
    }),
    ...pickRows(scene, card, picked),
    row(
      picked.length > 0 && button(controls.playPicked.id({ ...turn, cards: packCards(picked) }), takePicked),
      mayTrail(view.rules, card, view.table) &&
        button(controls.play.id({ ...turn, cards: 0 }), {
          label: say.kasino.choosing.trail,
          colour: scene.advisesTrail ? "green" : "grey",
        }),
      button(controls.show.id({ game: match.id }), { label: say.common.back }),
    ),
  ];
}
