import { pointsIn } from "../../../games/kasino/cards.ts";
import type { Side } from "../../../games/kasino/sides.ts";
import type { ScoreSheet, SheetColumn } from "../../../games/kasino/types.ts";
import { seatName, sheetFootnotes, sidePlayers } from "../../../i18n/wording/kasino/players.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import { type Maybe, present } from "../../ui/components.ts";
import type { Scene } from "../scene.ts";
import { seatTag, sideMark } from "./wording.ts";

function columnLines(
  column: SheetColumn,
  sheet: ScoreSheet,
  { view, say }: Scene,
  isBrief: boolean,
): string[] {
  const words = say.kasino.sheet;
  const line = (label: string, points: number): Maybe<string> =>
    points > 0 ? `- ${label}: **+${points}**` : !isBrief && `- ${label}: 0`;
  const pileLine = (pile: "cards" | "spades", points: number): Maybe<string> =>
    line(
      `${(points > 0 ? words.majorities[view.rules.variant] : words.piles)[pile]} (${column[pile]})`,
      points,
    );
  return present([
    sheet.round > 1 && (column.before > 0 || !isBrief) && `- ${words.before}: ${column.before}`,
    line(`${words.pointCards} ${cardsText(column.pointCards)}`.trim(), pointsIn(column.pointCards)),
    line(words.sweeps, column.sweeps),
    sheet.complete && pileLine("cards", column.cardsPoints),
    sheet.complete && pileLine("spades", column.spadesPoints),
  ]);
}

function taggedPlayers(scene: Scene, side: Side): string {
  const seats = scene.view.sides[side] ?? [];
  return seats.map((seat) => present([seatTag(scene, seat), seatName(scene, seat)]).join(" ")).join(" & ");
}

/**
 * Accounts for every point of a round. A brief one is for a result, and leaves out
 * the rows that score nothing, and what the result's caption or picture says already.
 */
export function sheetText(scene: Scene, sheet: ScoreSheet, { isBrief = false } = {}): string {
  const { say } = scene;
  const words = say.kasino.sheet;
  const { teams, variant } = scene.view.rules;
  const players = isBrief ? taggedPlayers : sidePlayers;
  const leftovers = isBrief && scene.display === "picture" ? null : sheet.leftovers;
  return present([
    `### ${words.title(sheet.round)}`,
    variant === "laisto" && !isBrief && `-# ${words.pointsAreBad}`,
    ...sheet.columns.flatMap((column, side) => [
      `${teams === "pairs" ? `${sideMark(side)} ` : ""}**${players(scene, side)}: ${column.total}**`,
      ...columnLines(column, sheet, scene, isBrief),
    ]),
    ...sheetFootnotes(scene, { ...sheet, leftovers }).map((text) => `-# ${text}`),
  ]).join("\n");
}
