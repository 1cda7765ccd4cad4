import type { VNode } from "preact";
import { canCapture, mayTrail, splitCapture } from "../../../../games/kasino/captures.ts";
import { type Card, cardName, handValue, tableValue } from "../../../../games/kasino/cards.ts";
import { faultInView } from "../../../../games/kasino/round.ts";
import type { CardPlay, KasinoView } from "../../../../games/kasino/types.ts";
import { faultText } from "../../../../i18n/wording/kasino/match.ts";
import { usePage } from "../../context.ts";
import { Button } from "../../ui/button.tsx";
import { Prose } from "../../ui/prose.tsx";
import { Chips } from "./chips.tsx";
import type { PickedCards, Picking } from "./picking.ts";

/** More cards on a button, or more groups in a sum, are only counted. */
const mostNamed = 3;
const mostGroups = 3;

function sumOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + tableValue(card), 0);
}

function sumText(cards: readonly Card[]): string {
  return cards.length > 1 ? `${cards.map(tableValue).join(" + ")} = ${sumOf(cards)}` : `${sumOf(cards)}`;
}

/** The running sum: each group that adds up, and what the rest still lacks. */
export function RunningSum({
  view,
  picked,
}: {
  readonly view: KasinoView;
  readonly picked: PickedCards;
}): VNode {
  const { say } = usePage();
  const words = say.kasinoPage.sum;
  const { play, take } = picked;
  if (!play) {
    if (take.length === 0) return <span>{words.chooseToLay}</span>;
    return (
      <span class="sums">
        <b>{sumText(take)}</b> {words.chooseCard}
      </span>
    );
  }
  const [card, value] = [cardName(play), handValue(play)];
  if (take.length === 0) {
    if (!canCapture(play, view.table)) return <Prose text={words.takesNothing(card, value)} />;
    const prompt = mayTrail(view.rules, play, view.table) ? words.takes : words.mustTake;
    return <Prose text={prompt(card, value)} />;
  }
  const { groups, rest } = splitCapture(play, take);
  const lacks = value - sumOf(rest);
  return (
    <span class="sums">
      {groups.length > mostGroups ? (
        <b class="whole">
          {groups.length} × {value} ✓
        </b>
      ) : (
        groups.map((group) => <b class="whole">{sumText(group)} ✓</b>)
      )}
      {rest.length > 0 && <b class={lacks < 0 ? "over" : undefined}>{sumText(rest)}</b>}{" "}
      {rest.length === 0
        ? faultText({ play, take }, view, say)
        : lacks > 0
          ? words.lacks(lacks, value)
          : words.over(card, value)}
    </span>
  );
}

/** Why a dropped card was not played. */
export function RefusedDrop({ view, move }: { readonly view: KasinoView; readonly move: CardPlay }): VNode {
  const { say } = usePage();
  return (
    <>
      <RunningSum view={view} picked={move} />
      <span>{say.kasinoPage.backInHand(cardName(move.play))}</span>
    </>
  );
}

export function MoveButtons({
  view,
  picking,
}: {
  readonly view: KasinoView;
  readonly picking: Picking;
}): VNode {
  const { say } = usePage();
  const { choosing } = say.kasino;
  const { play, take, offer, canPlay, attempt } = picking;
  const captures = offer !== null && offer.take.length > 0;
  return (
    <>
      {captures && (
        <Button
          kind="primary"
          disabled={!canPlay || faultInView(view, offer) !== null}
          onClick={() => attempt(offer)}
        >
          {offer.take.length > mostNamed ? (
            choosing.takeCount(offer.take.length)
          ) : (
            <>
              {choosing.take("")}
              <Chips cards={offer.take} />
            </>
          )}
        </Button>
      )}
      {take.length > 0 && <Button onClick={picking.clear}>{say.kasinoPage.clear}</Button>}
      {play && take.length === 0 && mayTrail(view.rules, play, view.table) && (
        <Button
          kind={captures ? "plain" : "primary"}
          disabled={!canPlay}
          onClick={() => attempt({ play, take })}
        >
          {choosing.trail}
        </Button>
      )}
    </>
  );
}
