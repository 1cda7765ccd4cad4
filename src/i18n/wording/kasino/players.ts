import type { Seat } from "../../../games/contract.ts";
import type { Card } from "../../../games/kasino/cards.ts";
import { areDefaultRules } from "../../../games/kasino/house-rules.ts";
import { runningScoreEntries } from "../../../games/kasino/running-score.ts";
import type { Side } from "../../../games/kasino/sides.ts";
import type { KasinoView, PlayedCard, ScoreSheet } from "../../../games/kasino/types.ts";
import { present } from "../../../games/lists.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import type { KasinoFacts } from "../../../services/kasino/hosted.ts";
import type { RecordedResult } from "../../../services/play/game-snapshot.ts";
import type { Sentences } from "../../index.ts";
import { type Remark, remark, rulingText } from "../results.ts";

/** A match, and the names that a front end gives its players. */
export interface NamedMatch {
  readonly view: KasinoView;
  readonly say: Sentences;
  /** The person or computer that the seat was given to, even if they have left. */
  nameOf(seat: Seat): string;
}

/** Short enough for a seat on a phone. At a table it has its seat's number, as there can be several. */
export function computerName(seat: Seat, isSolo: boolean, say: Sentences): string {
  return isSolo ? say.kasino.computer : `${say.kasino.computer} ${seat + 1}`;
}

function isTakenOver({ seats }: KasinoView, seat: Seat): boolean {
  return seats[seat]?.hasLeft === true && seats[seat].computer !== null;
}

/** Whoever plays the seat now. */
export function seatName({ view, say, nameOf }: NamedMatch, seat: Seat): string {
  if (isTakenOver(view, seat)) return say.kasino.standIn(nameOf(seat));
  return seat === view.seat ? say.kasino.you : nameOf(seat);
}

/** Whoever shares a score: one player, or two partners. */
export function sidePlayers(match: NamedMatch, side: Side): string {
  return (match.view.sides[side] ?? []).map((seat) => seatName(match, seat)).join(" & ");
}

/** `decorated` adds chat's emoji, and puts an opponent's cards in bold. */
export function playText(match: NamedMatch, played: PlayedCard, decorated = true): string {
  const { seat, play, take, sweep, timedOut } = played;
  const words = match.say.kasino.table;
  const isOwn = seat === match.view.seat && !isTakenOver(match.view, seat);
  const shown = (cards: readonly Card[]): string =>
    decorated && !isOwn ? `**${cardsText(cards)}**` : cardsText(cards);
  const [who, card] = [seatName(match, seat), shown([play])];
  const trailed = isOwn ? words.youTrailed(card) : words.trailed(who, card);
  const took = isOwn ? words.youTook(card, shown(take)) : words.took(who, card, shown(take));
  return present([
    take.length > 0 ? took : trailed,
    sweep && decorated && "🏠",
    sweep && words.sweeps[sweep],
    timedOut && words.timedOut,
  ]).join(" ");
}

export function sheetFootnotes(match: NamedMatch, { leftovers, complete, carried }: ScoreSheet): string[] {
  const words = match.say.kasino.sheet;
  const carriedOver = match.view.ending ? 0 : carried.cards + carried.spades;
  return present([
    leftovers &&
      leftovers.cards.length > 0 &&
      words.leftovers(seatName(match, leftovers.seat), cardsText(leftovers.cards)),
    !complete && words.incomplete,
    carriedOver > 0 && words.carried(carriedOver),
  ]);
}

type Result = Omit<RecordedResult, "userId">;

interface Outcome {
  readonly isSolo: boolean;
  readonly facts: KasinoFacts;
  readonly own: Result | null | undefined;
  resultOf(seat: Seat): Result | undefined;
}

/** What a finished match counts for. */
export function resultRemarks(
  { view, say, nameOf }: NamedMatch,
  { isSolo, facts, own, resultOf }: Outcome,
): Remark[] {
  const words = say.kasino.result;
  const ratings = view.seats.map((_, seat) => {
    const rating = resultOf(seat)?.rating;
    return rating && rating !== "pair-limit" && words.rating(nameOf(seat), rating.before, rating.after);
  });
  const streak = isSolo && own?.streak;
  const sides = facts.runningScore && runningScoreEntries(view, facts.runningScore);
  const names = sides?.map(({ seats }) => seats.map(nameOf).join(" & ")).join(" – ");
  return present([
    remark(streak && streak.best > 0 && say.common.streak(streak.current, streak.best), "🔥"),
    remark(isSolo && view.seats[0]?.assisted && words.assisted),
    remark(isSolo && !areDefaultRules(view.rules) && words.houseRules),
    remark(facts.rating === "pair-limit" && words.pairLimit),
    ...ratings.map((text) => remark(text, "📈")),
    remark(rulingText(own, say), "⚖️"),
    remark(sides && names && words.runningScore(names, sides.map(({ wins }) => wins).join("–")), "⚔️"),
  ]);
}
