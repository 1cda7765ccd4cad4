import type { SeatView } from "../../../games/kasino/types.ts";
import { type Maybe, present } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import { ranOutOfTime, rulesInForce } from "../phrases.ts";
import type { Scene } from "../scene.ts";
import { isOwnTurn } from "./figure.ts";
import { ownerName, seatLabel, seatName, sideMark, sideName } from "./wording.ts";

function kindOf({ match, view, say, isSolo }: Scene): string {
  const level = view.seats[1]?.computer;
  if (isSolo && level) return say.kasino.levels[level];
  return say.kasino.ratings[match.facts.rating];
}

export function captionOf(scene: Scene): string {
  const { view, say, isSolo, display } = scene;
  const words = say.kasino.table;
  return present([
    kindOf(scene),
    words.round(view.round, view.deal, view.dealsInRound),
    // The picture shows these two itself.
    display !== "picture" && words.deck(view.deckSize),
    display !== "picture" && view.rules.target === "16" && words.target(view.rules.target),
    ...rulesInForce(view.rules, say),
    isSolo && view.seats[0]?.assisted && words.assisted,
  ]).join(dot);
}

function seatLine(scene: Scene, seatView: SeatView, seat: number): string {
  const { total, missedTurns, computer, hasLeft } = seatView;
  const { view, say } = scene;
  const words = say.kasino.table;
  const label = seat !== view.seat && scene.display === "picture" && `\`${seatLabel(scene, seat)}\``;
  const gone = present([
    ranOutOfTime(seatView) ? words.timedOutOfMatch : words.hasLeft,
    computer && !view.ending && words.computerPlays,
  ]).join(", ");
  const note = hasLeft ? gone : !computer && missedTurns > 0 && words.missed(missedTurns);
  return present([
    view.turn === seat ? "▶️" : "▫️",
    label,
    view.rules.teams === "pairs" ? ownerName(scene, seat) : `${ownerName(scene, seat)}: **${total}**`,
    note && `(${note})`,
  ]).join(" ");
}

export function scoreLines(scene: Scene): string[] {
  const { seats, sides, rules } = scene.view;
  if (rules.teams === "pairs") {
    return sides.flatMap((partners, side) => [
      `${sideMark(side)} ${sideName(side, scene.say)}: **${seats[partners[0] ?? 0]?.total}**`,
      partners.flatMap((seat) => (seats[seat] ? seatLine(scene, seats[seat], seat) : [])).join(" "),
    ]);
  }
  if (!scene.isSolo) return seats.map((seatView, seat) => seatLine(scene, seatView, seat));
  return [seats.map(({ total }, seat) => `${seatName(scene, seat)} **${total}**`).join(dot)];
}

/** Whose turn it is, and for how long. `prompt` replaces the words for the viewer's own turn. */
export function turnLines(scene: Scene, prompt?: string): Maybe<string>[] {
  const { turn, turnEndsAt, rules } = scene.view;
  const words = scene.say.kasino.table;
  const limitText = turn === null ? words.nextRoundBy : words.turnEnds;
  const limit = turnEndsAt !== null && `⏳ ${limitText(relativeTime(turnEndsAt))}`;
  if (turn === null) return [limit];
  return [
    isOwnTurn(scene)
      ? (prompt ?? words.yourTurn[rules.variant][scene.playStyle.unmarked ? "unmarked" : "marked"])
      : words.turnOf(seatName(scene, turn)),
    limit,
  ];
}
