import { useState } from "preact/hooks";
import { legalCaptures, usualWeight } from "../../../../games/kasino/captures.ts";
import { type Card, without } from "../../../../games/kasino/cards.ts";
import { faultInView } from "../../../../games/kasino/round.ts";
import type { CardPlay, KasinoView } from "../../../../games/kasino/types.ts";
import type { PlayStyle } from "../../../protocol/kasino.ts";
import { usePreferences } from "../preferences.ts";

/** A move in the making. Either end can be picked first. */
export interface Picked {
  readonly play: Card | null;
  readonly take: readonly Card[];
  /** The free place on the table was pressed, so the next hand card is laid there. */
  readonly isLaying?: boolean;
}

export interface Picking extends Picked, PlayStyle {
  readonly canPlay: boolean;
  /** What the main button plays: the pick, or with only a hand card its best capture or its trail. */
  readonly offer: CardPlay | null;
  set(picked: Picked): void;
  clear(): void;
  pressHand(card: Card): void;
  pressTable(card: Card): void;
  pressFreePlace(): void;
  /** Plays it if it can be played now, and otherwise leaves it picked. */
  attempt(move: CardPlay): void;
  /** The move that letting a dragged card go would attempt, on a table card or on the bare felt. */
  dropOf(card: Card, on: Card | null): CardPlay;
}

const nothing: Picked = { play: null, take: [] };

/** The best capture that holds `wanted`, if there is one. */
function captureWith({ rules, table }: KasinoView, play: Card, wanted: Card): Card[] | undefined {
  // In laisto the lightest comes first.
  const bonus = rules.variant === "laisto" ? -1000 : 1000;
  const weigh = (card: Card): number => usualWeight(card) + (card === wanted ? bonus : 0);
  return legalCaptures(rules, play, table, 1, weigh).find((take) => take.includes(wanted));
}

/** Cards can be picked ahead of one's turn. Those that have gone meanwhile drop out. */
export function usePicking(view: KasinoView, canPlay: boolean, onPlay: (move: CardPlay) => void): Picking {
  const [picked, set] = useState(nothing);
  const [{ onePress = false, unmarked = true } = {}] = usePreferences();
  const { rules, hand, table } = view;
  const play = picked.play && hand.includes(picked.play) ? picked.play : null;
  const take = picked.take.filter((card) => table.includes(card));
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
    set,
    clear,
    attempt,
    pressHand,
    pressTable: (card) => set({ play, take: take.includes(card) ? without(take, [card]) : [...take, card] }),
    pressFreePlace: () =>
      play ? attempt({ play, take: [] }) : set({ ...nothing, isLaying: !picked.isLaying }),
    dropOf(card, on) {
      if (!on) return { play: card, take };
      if (take.length > 0) return { play: card, take: take.includes(on) ? take : [...take, on] };
      return { play: card, take: captureWith(view, card, on) ?? [on] };
    },
  };
}
