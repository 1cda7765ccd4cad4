import { pointsIn } from "../../../games/kasino/cards.ts";
import type { ScoreSheet, SheetColumn } from "../../../games/kasino/types.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import { present } from "../../ui/components.ts";
import type { Scene } from "../scene.ts";
import { seatName, sideMark, sidePlayers } from "./wording.ts";

function columnLines(column: SheetColumn, sheet: ScoreSheet, say: Sentences): string[] {
  const words = say.kasino.sheet;
  const line = (label: string, points: number): string => `- ${label}: ${points > 0 ? `**+${points}**` : 0}`;
  return present([
    sheet.round > 1 && `- ${words.before}: ${column.before}`,
    line(`${words.pointCards} ${cardsText(column.pointCards)}`.trim(), pointsIn(column.pointCards)),
    line(words.sweeps, column.sweeps),
    sheet.complete &&
      line((column.cardsPoints > 0 ? words.mostCards : words.cards)(column.cards), column.cardsPoints),
    sheet.complete &&
      line((column.spadesPoints > 0 ? words.mostSpades : words.spades)(column.spades), column.spadesPoints),
  ]);
}

/** Accounts for every point of a round. */
export function sheetText(scene: Scene, sheet: ScoreSheet): string {
  const { say } = scene;
  const words = say.kasino.sheet;
  const { leftovers } = sheet;
  const { teams, variant } = scene.view.rules;
  const carried = sheet.carried.cards + sheet.carried.spades;
  return present([
    `### ${words.title(sheet.round)}`,
    variant === "laisto" && `-# ${words.pointsAreBad}`,
    ...sheet.columns.flatMap((column, side) => [
      `${teams === "pairs" ? `${sideMark(side)} ` : ""}**${sidePlayers(scene, side)}: ${column.total}**`,
      ...columnLines(column, sheet, say),
    ]),
    leftovers &&
      leftovers.cards.length > 0 &&
      `-# ${words.leftovers(seatName(scene, leftovers.seat), cardsText(leftovers.cards))}`,
    !sheet.complete && `-# ${words.incomplete}`,
    carried > 0 && scene.view.phase !== "finished" && `-# ${words.carried(carried)}`,
  ]).join("\n");
}
