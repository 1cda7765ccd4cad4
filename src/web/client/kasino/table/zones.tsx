import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { canCapture } from "../../../../games/kasino/captures.ts";
import { type Card, handValue, tableValue } from "../../../../games/kasino/cards.ts";
import { present } from "../../../../games/lists.ts";
import { usePage } from "../../context.ts";
import type { Frame } from "../frames.ts";
import { spokenCard } from "../wording.ts";
import { CardFace } from "./card.tsx";
import type { Dragging } from "./drag.ts";
import type { PickedCards, Picking } from "./picking.ts";

const cardWidths = { most: 104, least: 36 };
/** In card widths, with the gap that cards.css leaves. */
const placeSize = { width: 1.16, height: 1.56 };

export interface ZoneProps {
  readonly frame: Frame;
  /** The cards to show as picked. */
  readonly picked: PickedCards;
  /** Left out where the cards can only be looked at. */
  readonly picking?: Picking;
}

/** The widest cards of which `count` fit. */
function fittingWidth(count: number, { clientWidth, clientHeight }: HTMLElement): number {
  const widths = Array.from({ length: count }, (_, less) =>
    Math.min(
      clientWidth / (count - less) / placeSize.width,
      clientHeight / Math.ceil(count / (count - less)) / placeSize.height,
    ),
  );
  return Math.floor(
    Math.min(cardWidths.most, clientWidth / 4 / placeSize.width, Math.max(cardWidths.least, ...widths)),
  );
}

export function TableZone({ frame: { view, landing }, picked, picking }: ZoneProps): VNode {
  const { say } = usePage();
  const zone = useRef<HTMLFieldSetElement>(null);
  // Room for a few more, so that the cards keep their size through most of a round.
  const places = Math.max(6, view.table.length + 1);
  useLayoutEffect(() => {
    const element = zone.current;
    if (!element) return;
    const fit = (): void => {
      // Where even the narrowest cards do not fit, the table grows and the page scrolls.
      const rows = Math.ceil(
        places / Math.max(1, Math.floor(element.clientWidth / cardWidths.least / placeSize.width)),
      );
      element.parentElement?.style.setProperty(
        "min-height",
        `${Math.ceil(rows * cardWidths.least * placeSize.height)}px`,
      );
      element.style.setProperty("--card", `${fittingWidth(places, element)}px`);
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [places]);

  const taken = landing?.take ?? picked.take;
  const cardButton = (card: Card): VNode => (
    <button
      key={card}
      type="button"
      class={card === landing?.play ? "playing-card landing" : "playing-card"}
      data-card={card}
      aria-label={say.kasinoPage.card.onTable(spokenCard(card, say), tableValue(card))}
      aria-pressed={taken.includes(card)}
      aria-disabled={!picking}
      onClick={() => picking?.pressTable(card)}
    >
      <CardFace card={card} inHand={card === landing?.play && landing.take.length > 0} />
    </button>
  );
  const isLaying = picked.isLaying === true;
  return (
    <fieldset ref={zone} data-zone="table" aria-label={say.kasino.table.table}>
      {present([...view.table, landing?.play]).map(cardButton)}
      {!landing && (
        <button
          type="button"
          class="playing-card free-place"
          aria-label={say.kasinoPage.freePlace}
          title={say.kasinoPage.freePlace}
          aria-pressed={isLaying}
          disabled={!picking?.canPlay}
          onClick={picking?.pressFreePlace}
        />
      )}
    </fieldset>
  );
}

/** A played card leaves a gap, so that the others stay under the finger. */
export function HandZone(props: ZoneProps & { readonly dragging?: Dragging }): VNode {
  const { frame, picked, picking, dragging } = props;
  const { view, landing } = frame;
  const { say } = usePage();
  const words = say.kasinoPage.card;
  const mark = view.rules.variant === "laisto" ? "must" : "can";
  return (
    <fieldset data-zone="hand" aria-label={say.kasino.table.hand} tabIndex={-1}>
      {view.hand.map((card, place) => {
        if (!card || card === landing?.play) return <span key={place} class="playing-card played" />;
        const isMarked = picking?.canPlay && !picking.unmarked && canCapture(card, view.table);
        const name = words.inHand(spokenCard(card, say), handValue(card));
        return (
          <button
            key={card}
            type="button"
            class={isMarked ? `playing-card ${mark}-capture` : "playing-card"}
            data-card={card}
            aria-label={isMarked ? `${name}, ${words.marks[mark]}` : name}
            aria-pressed={card === picked.play}
            aria-disabled={!picking}
            onPointerDown={(event) => dragging?.start(event, card)}
            onClick={(event) => dragging?.isEcho(event) || picking?.pressHand(card)}
          >
            <CardFace card={card} inHand />
          </button>
        );
      })}
    </fieldset>
  );
}
