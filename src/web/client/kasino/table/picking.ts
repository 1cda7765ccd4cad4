import { useState } from "preact/hooks";
import { legalCaptures, usualWeight } from "../../../../games/kasino/captures.ts";
import { type Card, without } from "../../../../games/kasino/cards.ts";
import { faultInView } from "../../../../games/kasino/round.ts";
import type { CardPlay, KasinoView } from "../../../../games/kasino/types.ts";
import type { PlayStyle } from "../../../../services/kasino/playing.ts";
import { usePreferences } from "../preferences.ts";

/** The move being picked. The hand card or the table cards can come first. */
export interface PickedCards {
  readonly play: Card | null;
  readonly take: readonly Card[];
  /** The free place on the table was pressed, so the next hand card is laid there. */
  readonly isLaying?: boolean;
  /** A drop ahead of the player's turn picked these, so the next drop replaces them and does not add to them. */
  readonly isDropped?: boolean;
}

export interface Picking extends PickedCards, PlayStyle {
  readonly canPlay: boolean;
  /** What the main button plays: the pick, or with only a hand card its best capture or its trail. */
  readonly offer: CardPlay | null;
  /** A drop that the rules refused, to explain until the next pick or play. */
  readonly refused: CardPlay | null;
  set(picked: PickedCards): void;
  clear(): void;
  pressHand(card: Card): void;
  pressTable(card: Card): void;
  pressFreePlace(): void;
  /** Plays it if it can be played now, and otherwise leaves it picked. */
  attempt(move: CardPlay): void;
  /** The move that letting a dragged card go would attempt, on a table card or on the bare felt. */
  dropOf(card: Card, on: Card | null): CardPlay;
  /** Lets a dragged card go. Off the table, where `on` is undefined, it is only picked. */
  drop(card: Card, on: Card | null | undefined): void;
}

const nothing: PickedCards = { play: null, take: [] };

/** The best capture that holds `wanted`, if there is one. */
function captureWith({ rules, table }: KasinoView, play: Card, wanted: Card): Card[] | undefined {
  // In laisto the lightest comes first.
  const bonus = rules.variant === "laisto" ? -1000 : 1000;
  const weigh = (card: Card): number => usualWeight(card) + (card === wanted ? bonus : 0);
  return legalCaptures(rules, play, table, 1, weigh).find((take) => take.includes(wanted));
}

/** Cards can be picked ahead of one's turn. Those that have gone meanwhile drop out. */
export function usePicking(view: KasinoView, canPlay: boolean, onPlay: (move: CardPlay) => void): Picking {
  const [picked, set] = useState<PickedCards & { refusal?: { move: CardPlay; at: string } }>(nothing);
  const [{ onePress = false, unmarked = true } = {}] = usePreferences();
  const { rules, hand, table } = view;
  const play = picked.play && hand.includes(picked.play) ? picked.play : null;
  const take = picked.take.filter((card) => table.includes(card));
  const takeForDrop = picked.isDropped ? [] : take;
  const moment = `${view.round}/${view.history.length}`;
  const clear = (): void => set(nothing);

  function attempt(move: CardPlay): void {
    if (canPlay && !faultInView(view, move)) {
      clear();
      onPlay(move);
    } else set(move);
  }

  function pressHand(card: Card): void {
    const [only, another] = onePress && take.length === 0 ? legalCaptures(rules, card, table, 2) : [];
    if (picked.isLaying && !play) attempt({ play: card, take: [] });
    else if (card === play) clear();
    else if (only && !another) attempt({ play: card, take: only });
    else set({ play: card, take });
  }

  function dropOf(card: Card, on: Card | null): CardPlay {
    if (!on || takeForDrop.includes(on)) return { play: card, take: takeForDrop };
    if (takeForDrop.length > 0) return { play: card, take: [...takeForDrop, on] };
    return { play: card, take: captureWith(view, card, on) ?? [on] };
  }

  function drop(card: Card, on: Card | null | undefined): void {
    const move = dropOf(card, on ?? null);
    if (on === undefined) set(move);
    else if (faultInView(view, move)) set({ ...nothing, refusal: { move, at: moment } });
    else if (canPlay) attempt(move);
    else set({ ...move, isDropped: true });
  }

  const offerFor = (card: Card): CardPlay => ({
    play: card,
    take: take.length > 0 ? take : (legalCaptures(rules, card, table, 1)[0] ?? []),
  });

  return {
    play,
    take,
    isLaying: picked.isLaying,
    onePress,
    unmarked,
    canPlay,
    offer: play && offerFor(play),
    refused: picked.refusal?.at === moment ? picked.refusal.move : null,
    set,
    clear,
    attempt,
    pressHand,
    pressTable: (card) => set({ play, take: take.includes(card) ? without(take, [card]) : [...take, card] }),
    pressFreePlace: () =>
      play ? attempt({ play, take: [] }) : set({ ...nothing, isLaying: !picked.isLaying }),
    dropOf,
    drop,
  };
}
