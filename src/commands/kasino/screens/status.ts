import { isGathering } from "../../../games/kasino/absence.ts";
import type { SeatView } from "../../../games/kasino/types.ts";
import { dot } from "../../../i18n/formats.ts";
import { absenceText } from "../../../i18n/wording/kasino/absence.ts";
import { ranOutOfTime, rulesInForce } from "../../../i18n/wording/kasino/match.ts";
import { seatName } from "../../../i18n/wording/kasino/players.ts";
import { type Maybe, present } from "../../ui/components.ts";
import { relativeTime } from "../../ui/markdown.ts";
import type { Scene } from "../scene.ts";
import { isOwnTurn } from "./figure.ts";
import { seatTag, sideMark, sideName } from "./wording.ts";

function kindOf({ match, view, say, isSolo }: Scene): string {
  const level = view.seats[1]?.computer;
  if (isSolo && level) return say.kasino.levels[level];
  return say.kasino.ratings[match.facts.rating];
}

export function captionOf(scene: Scene): string {
  const { match, view, say, isSolo, display } = scene;
  const words = say.kasino.table;
  return present([
    kindOf(scene),
    words.round(view.round, view.deal, view.dealsInRound),
    // The picture shows these two itself.
    display !== "picture" && words.deck(view.deckSize),
    display !== "picture" && view.rules.target === "16" && words.target(view.rules.target),
    ...rulesInForce(view.rules, say),
    isSolo && view.seats[0]?.assisted && say.common.assisted,
    match.onlookers > 0 && !view.ending && `👀 ${say.watching.count(match.onlookers)}`,
  ]).join(dot);
}

function seatLine(scene: Scene, seatView: SeatView, seat: number): string {
  const { total, missedTurns, computer, hasLeft } = seatView;
  const { view, say } = scene;
  const words = say.kasino.table;
  const gone = present([
    ranOutOfTime(seatView) ? words.timedOutOfMatch : words.hasLeft,
    computer && !view.ending && words.computerPlays,
  ]).join(", ");
  const name = seat === view.seat ? say.kasino.you : scene.nameOf(seat);
  const note = hasLeft ? gone : !computer && missedTurns > 0 && words.missed(missedTurns);
  return present([
    view.turn === seat ? "▶️" : "▫️",
    seatTag(scene, seat),
    view.rules.teams === "pairs" ? name : `${name}: **${total}**`,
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

/** Against the computer, the caption and the score share a line. */
export function standingLines(scene: Scene): string[] {
  const lines = [`-# ${captionOf(scene)}`, ...scoreLines(scene)];
  return scene.isSolo ? [lines.join(dot)] : lines;
}

/** Whose turn it is, and for how long. `prompt` replaces the words for the viewer's own turn. */
export function turnLines(scene: Scene, prompt?: string): Maybe<string>[] {
  const { turn, turnEndsAt, rules, seat, seats } = scene.view;
  const words = scene.say.kasino.table;
  const limitText = turn === null ? words.nextRoundBy : words.turnEnds;
  const absence = seats[seat ?? -1]?.away ? scene.say.invitations.away.waitingForYou : absenceText(scene);
  const limit =
    turnEndsAt === null ? absence && `💤 ${absence}` : `⏳ ${limitText(relativeTime(turnEndsAt))}`;
  if (turn === null || isGathering(scene.view)) return [limit];
  return [
    isOwnTurn(scene)
      ? (prompt ?? words.yourTurn[rules.variant][scene.playStyle.unmarked ? "unmarked" : "marked"])
      : words.turnOf(seatName(scene, turn)),
    limit,
  ];
}
