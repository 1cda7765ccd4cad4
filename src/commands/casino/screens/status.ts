import { areDefaultRules } from "../../../games/kasino/house-rules.ts";
import type { KasinoSetup, SeatView } from "../../../games/kasino/types.ts";
import { type Maybe, present } from "../../ui/components.ts";
import { dot, relativeTime } from "../../ui/markdown.ts";
import type { Scene } from "../seat.ts";
import { isOwnTurn } from "./figure.ts";
import { changedRules, seatLabel, seatName } from "./wording.ts";

export function isRated({ rules, players, turnSeconds }: KasinoSetup): boolean {
  return areDefaultRules(rules) && turnSeconds !== null && players.length === 2;
}

export function captionOf({ match, view, say, isSolo, display }: Scene): string {
  const words = say.kasino.table;
  const level = view.seats[1]?.computer;
  const kind =
    isSolo && level
      ? say.kasino.levels[level]
      : isRated(match.setup)
        ? say.kasino.lobby.rated
        : words.unrated;
  return present([
    kind,
    words.round(view.round, view.deal, view.dealsInRound),
    // The picture shows these two itself.
    display !== "picture" && words.deck(view.deckSize),
    display !== "picture" && view.rules.target === "16" && words.target(view.rules.target),
    ...changedRules(view.rules, say),
    isSolo && view.seats[0]?.assisted && words.assisted,
  ]).join(dot);
}

function seatLine(scene: Scene, { total, missedTurns, computer, hasLeft }: SeatView, seat: number): string {
  const { view, say } = scene;
  const words = say.kasino.table;
  const label = seat !== view.seat && scene.display === "picture" && `\`${seatLabel(scene, seat)}\``;
  const note = hasLeft ? words.hasLeft : !computer && missedTurns > 0 && words.missed(missedTurns);
  return present([
    view.turn === seat ? "▶️" : "▫️",
    label,
    `${seatName(scene, seat)}: **${total}**`,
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
  const limit =
    turnEndsAt !== null &&
    `⏳ ${(turn === null ? words.nextRoundBy : words.turnEnds)(relativeTime(turnEndsAt))}`;
  if (turn === null) return [limit];
  return [isOwnTurn(scene) ? (prompt ?? words.yourTurn) : words.turnOf(seatName(scene, turn)), limit];
}
