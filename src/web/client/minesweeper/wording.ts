import { present } from "../../../games/lists.ts";
import { Face, numberOn } from "../../../games/minesweeper/faces.ts";
import type { MinesweeperSetup } from "../../../games/minesweeper/state.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { rulesLine } from "../../../i18n/wording/minesweeper/board.ts";
import type { Tile } from "../../../render/minesweeper/tiles.ts";

export function modeTitle({ mode, day }: MinesweeperSetup, say: Sentences): string {
  return present([say.minesweeper.modes[mode], day !== null && say.format.day(day)]).join(dot);
}

export function termsLine({ rules }: MinesweeperSetup, say: Sentences): string {
  return [rulesLine(rules, say), say.minesweeper.mines(rules.size.mines).replace(" ", "\u00a0")].join(dot);
}

/** What a screen reader says of a cell. */
export function tileText({ face, covered, mark, percent }: Tile, say: Sentences): string {
  const { faces, marks, odds } = say.minesweeperPage.cell;
  const named: Readonly<Record<string, string>> = faces;
  const number = numberOn(face);
  return present([
    covered && number !== null && faces[Face.covered],
    named[face] ?? face,
    percent !== null && odds(percent / 100),
    mark !== null && mark !== "last" && marks[mark],
  ]).join(", ");
}

/** The names, such as `C4`, in a hint or a notice. Reading them from its words leaves none out. */
export function cellsNamedIn(text: string): Set<string> {
  return new Set(text.match(/\b[A-Z]{1,2}\d{1,2}\b/g));
}
