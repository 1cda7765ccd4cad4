import type { Seat } from "../../../games/contract.ts";
import type { Advice, Reason } from "../../../games/kasino/advice.ts";
import { groupLeft, splitCapture } from "../../../games/kasino/captures.ts";
import { type Card, cardName, handValue, rankOf, tableValue } from "../../../games/kasino/cards.ts";
import {
  defaultRules,
  type HouseRuleName,
  type HouseRules,
  houseRuleNames,
} from "../../../games/kasino/house-rules.ts";
import { type Side, sideLetter } from "../../../games/kasino/sides.ts";
import { missedTurnsToForfeit } from "../../../games/kasino/state.ts";
import type { CardPlay, KasinoView, PlayedCard, SeatView } from "../../../games/kasino/types.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import { participantName } from "../../presentation.ts";
import { present } from "../../ui/components.ts";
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

function isTakenOver({ view }: Scene, seat: Seat): boolean {
  return view.seats[seat]?.hasLeft === true && view.seats[seat].computer !== null;
}

/** Whoever plays the seat now. */
export function seatName(scene: Scene, seat: Seat): string {
  const { match, say } = scene;
  return isTakenOver(scene, seat)
    ? say.kasino.standIn(participantName(match, seat, say))
    : ownerName(scene, seat);
}

export function ranOutOfTime({ missedTurns }: SeatView): boolean {
  return missedTurns >= missedTurnsToForfeit;
}

export function playText(scene: Scene, { seat, play, take, sweep, timedOut }: PlayedCard): string {
  const words = scene.say.kasino.table;
  const isOwn = seat === scene.view.seat && !isTakenOver(scene, seat);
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

export function houseRuleText(name: HouseRuleName, choice: string, say: Sentences): string {
  const labels: Readonly<Record<string, string>> = say.kasino.houseRules.choices[name];
  return labels[choice] ?? choice;
}

export function changedRules(rules: HouseRules, say: Sentences): string[] {
  return houseRuleNames
    .filter((name) => rules[name] !== defaultRules[name])
    .map((name) => houseRuleText(name, rules[name], say));
}

export function rulesInForce(rules: HouseRules, say: Sentences): string[] {
  return present([rules.variant === "laisto" && say.kasino.table.laisto, ...changedRules(rules, say)]);
}

function cardWord(card: Card, say: Sentences): string {
  const { cardWords, numberWord } = say.kasino.choosing;
  const words: Readonly<Record<string, string>> = cardWords;
  return words[card] ?? words[rankOf(card)] ?? numberWord(tableValue(card));
}

/** Why a pick is no capture, in arithmetic; null if it is one. */
function wrongSumText({ play, take }: CardPlay, say: Sentences): string | null {
  const words = say.kasino.choosing;
  const { groups, rest } = splitCapture(play, take);
  if (rest.length === 0) return null;
  const values = rest.map(tableValue);
  const sum = values.reduce((total, value) => total + value);
  const terms = rest.length === 1 ? cardsText(rest) : values.join(" + ");
  const explain = sum % handValue(play) === 0 ? words.cannotSplit : words.wrongSum;
  return present([
    explain(terms, sum, cardWord(play, say), handValue(play)),
    groups.length > 0 && words.restFits(groups.length),
  ]).join(" ");
}

/** Why a pick cannot be played; null if it can, or if nothing is picked yet. */
export function faultText(pick: CardPlay, { rules, table }: KasinoView, say: Sentences): string | null {
  const left = rules.variant === "laisto" && pick.take.length > 0 ? groupLeft(pick, table) : null;
  return wrongSumText(pick, say) ?? (left && say.kasino.choosing.groupLeft(cardsText(left)));
}

function reasonText(reason: Reason, say: Sentences): string {
  const words = say.kasino.hint;
  switch (reason.code) {
    case "sweep":
      return words.sweep;
    case "points":
      return words.points(cardsText(reason.cards), reason.points, reason.cards.length);
    case "last-capture":
      return words.lastCapture(reason.leftovers);
    case "spades":
    case "cards":
      return words[reason.code](reason.count);
    case "sets-up":
      return words.setsUp(cardName(reason.next.play), cardsText(reason.next.take));
    case "safest-trail":
      return words.safestTrail(reason.threats, reason.unseen);
    case "keeps":
      return words.keeps(cardsText(reason.cards), reason.cards.length);
    case "last-card":
      return words.lastCard;
    case "forced":
      return words.forced;
    case "sheds":
    case "cheapest":
      return words[reason.code](reason.points);
    case "dodges":
      return words.dodges(cardsText(reason.cards));
    case "traps":
      return words.traps(reason.threats, reason.unseen);
    case "harmless":
      return words.harmless(reason.count);
    case "least-harm":
      return words.leastHarm;
  }
}

export function adviceText({ play, take, reason }: Advice, say: Sentences): string {
  const words = say.kasino.hint;
  const move = take.length > 0 ? words.take(cardName(play), cardsText(take)) : words.trail(cardName(play));
  return `${move}: ${reasonText(reason, say)}`;
}
