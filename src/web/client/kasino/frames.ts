import { type Card, pointsIn, without } from "../../../games/kasino/cards.ts";
import { handSize } from "../../../games/kasino/round.ts";
import type { CardPlay, KasinoView, PlayedCard } from "../../../games/kasino/types.ts";

// One answer can hold several plays and a new deal. Frames are the positions in between, shown in turn.

export interface Frame {
  readonly view: KasinoView;
  /** A card that has left its hand, and lies beside those that it is about to take. */
  readonly landing?: CardPlay & Pick<PlayedCard, "seat">;
  /** How long it stays before the next. */
  readonly ms: number;
}

const holdMs = { ownLanding: 220, landing: 1000, play: 620, sweep: 1100, deal: 800 };
/** A page that is further behind than this just shows the cards as they are. */
const mostPlays = 8;

/** What to show after `from`. The last is `to` itself. */
export function framesBetween(from: KasinoView, to: KasinoView): Frame[] {
  const isNewRound = to.round !== from.round;
  const plays = to.history.slice(isNewRound ? 0 : from.history.length);
  if (plays.length === 0 || plays.length > mostPlays) return [{ view: to, ms: isNewRound ? holdMs.deal : 0 }];

  const frames: Frame[] = [];
  let view = isNewRound ? beforeFirstDeal(to) : from;
  for (const [place, played] of plays.entries()) {
    if (played.deal > view.deal) {
      view = dealt(view, played, to);
      frames.push({ view, ms: holdMs.deal });
    }
    if (played.take.length > 0)
      frames.push({
        view,
        landing: played,
        ms: played.seat === to.seat ? holdMs.ownLanding : holdMs.landing,
      });
    const next = plays[place + 1];
    view = { ...afterPlay(view, played), turn: next?.deal === played.deal ? next.seat : null };
    const isLatest = !next && to.deal === view.deal && to.phase === "playing";
    frames.push({ view: isLatest ? to : view, ms: played.sweep ? holdMs.sweep : holdMs.play });
    if (isLatest) return frames;
  }
  const { leftovers } = to.sheet ?? {};
  if (to.phase !== "playing" && to.ending?.by !== "forfeit" && leftovers?.cards.length)
    frames.push({ view: { ...view, table: [], seats: to.seats }, ms: holdMs.sweep });
  return [...frames, { view: to, ms: holdMs.deal }];
}

function beforeFirstDeal(to: KasinoView): KasinoView {
  const played = to.history.map(({ play }) => play);
  return {
    ...to,
    phase: "playing",
    ending: null,
    deal: 0,
    history: [],
    table: without([...to.history.flatMap(({ take }) => take), ...to.table], played),
    seats: to.seats.map((seat) => ({ ...seat, pile: [], sweeps: 0, total: seat.banked })),
  };
}

function dealt(view: KasinoView, first: PlayedCard, to: KasinoView): KasinoView {
  const { deal } = first;
  const spent = to.history.filter((it) => it.deal === deal && it.seat === to.seat).map(({ play }) => play);
  const hand: (Card | null)[] = to.hand.map((card) => (deal === to.deal && card) || (spent.shift() ?? null));
  return {
    ...view,
    deal,
    hand,
    turn: first.seat,
    deckSize: (to.dealsInRound - deal) * handSize * to.seats.length,
    seats: view.seats.map((seat) => ({ ...seat, handSize })),
  };
}

function afterPlay(view: KasinoView, played: PlayedCard): KasinoView {
  const { seat, play, take, sweep } = played;
  const won = take.length > 0 ? [play, ...take] : [];
  return {
    ...view,
    hand: view.hand.map((card) => (card === play ? null : card)),
    table: take.length > 0 ? without(view.table, take) : [...view.table, play],
    history: [...view.history, played],
    lastCapturer: take.length > 0 ? seat : view.lastCapturer,
    seats: view.seats.map((other, place) => {
      const isOwn = other.side === view.seats[seat]?.side;
      const sweeps = isOwn ? Number(sweep === "scored") : -Number(sweep === "cancelled");
      return {
        ...other,
        handSize: other.handSize - Number(place === seat),
        pile: isOwn ? [...other.pile, ...won] : other.pile,
        sweeps: other.sweeps + sweeps,
        total: other.total + sweeps + (isOwn ? pointsIn(won) : 0),
      };
    }),
  };
}
