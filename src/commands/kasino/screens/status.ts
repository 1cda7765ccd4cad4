import type { SeatView } from "../../../games/kasino/types.ts";
import { type Maybe, present } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import type { Scene } from "../scene.ts";
import { isOwnTurn } from "./figure.ts";
import { changedRules, ownerName, ranOutOfTime, seatLabel, seatName } from "./wording.ts";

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
    ...changedRules(view.rules, say),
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
    computer && words.computerPlays,
  ]).join(", ");
  const note = hasLeft ? gone : !computer && missedTurns > 0 && words.missed(missedTurns);
  return present([
    view.turn === seat ? "▶️" : "▫️",
    label,
    `${ownerName(scene, seat)}: **${total}**`,
    note && `(${note})`,
  ]).join(" ");
}

export function scoreLines(scene: Scene): string[] {
  const { seats } = scene.view;
  if (!scene.isSolo) return seats.map((seatView, seat) => seatLine(scene, seatView, seat));
  return [seats.map(({ total }, seat) => `${seatName(scene, seat)} **${total}**`).join(dot)];
}

/** Whose turn it is, and for how long. `prompt` replaces the words for the viewer's own turn. */
export function turnLines(scene: Scene, prompt?: string): Maybe<string>[] {
  const { turn, turnEndsAt } = scene.view;
  const words = scene.say.kasino.table;
  const limitText = turn === null ? words.nextRoundBy : words.turnEnds;
  const limit = turnEndsAt !== null && `⏳ ${limitText(relativeTime(turnEndsAt))}`;
  if (turn === null) return [limit];
  return [
    isOwnTurn(scene)
      ? (prompt ?? words[scene.playStyle.unmarked ? "yourTurnUnmarked" : "yourTurn"])
      : words.turnOf(seatName(scene, turn)),
    limit,
  ];
}
