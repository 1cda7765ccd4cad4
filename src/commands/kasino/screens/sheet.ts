import { pointsIn } from "../../../games/kasino/cards.ts";
import type { ScoreSheet, SheetColumn } from "../../../games/kasino/types.ts";
import { sheetFootnotes, sidePlayers } from "../../../i18n/wording/kasino/players.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import { present } from "../../ui/components.ts";
import type { Scene } from "../scene.ts";
import { sideMark } from "./wording.ts";

function columnLines(column: SheetColumn, sheet: ScoreSheet, { view, say }: Scene): string[] {
  const words = say.kasino.sheet;
  const line = (label: string, points: number): string => `- ${label}: ${points > 0 ? `**+${points}**` : 0}`;
  const pileLine = (pile: "cards" | "spades", points: number): string =>
    line(
      `${(points > 0 ? words.majorities[view.rules.variant] : words.piles)[pile]} (${column[pile]})`,
      points,
    );
  return present([
    sheet.round > 1 && `- ${words.before}: ${column.before}`,
    line(`${words.pointCards} ${cardsText(column.pointCards)}`.trim(), pointsIn(column.pointCards)),
    line(words.sweeps, column.sweeps),
    sheet.complete && pileLine("cards", column.cardsPoints),
    sheet.complete && pileLine("spades", column.spadesPoints),
  ]);
}

/** Accounts for every point of a round. */
export function sheetText(scene: Scene, sheet: ScoreSheet): string {
  const { say } = scene;
  const words = say.kasino.sheet;
  const { teams, variant } = scene.view.rules;
  return present([
    `### ${words.title(sheet.round)}`,
    variant === "laisto" && `-# ${words.pointsAreBad}`,
    ...sheet.columns.flatMap((column, side) => [
      `${teams === "pairs" ? `${sideMark(side)} ` : ""}**${sidePlayers(scene, side)}: ${column.total}**`,
      ...columnLines(column, sheet, scene),
    ]),
    ...sheetFootnotes(scene, sheet).map((text) => `-# ${text}`),
  ]).join("\n");
}
