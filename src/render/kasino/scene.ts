import type { Card } from "../../games/kasino/cards.ts";
import type { KasinoView, ScoreSheet } from "../../games/kasino/types.ts";
import type { Appearance } from "../appearance.ts";
import { type Theme, themeOf } from "../theme.ts";
import { type TableLayout, tableLayout } from "./layout.ts";
import type { TableOverlays } from "./overlays.ts";

export interface TableScene {
  readonly view: KasinoView;
  readonly marks: TableOverlays;
  readonly look: Appearance;
  readonly theme: Theme;
  readonly layout: TableLayout;
  /** Table cards that an animation is moving: they keep their places, and are not painted there. */
  readonly lifted: readonly Card[];
}

export function sceneOf(view: KasinoView, marks: TableOverlays, look: Appearance): TableScene {
  return { view, marks, look, theme: themeOf(look), layout: tableLayout(view), lifted: [] };
}

/** What the last capturer cleared from the table, while that round's end is still on show. */
export function leftoversOf({ sheet, round, table }: KasinoView): ScoreSheet["leftovers"] {
  return sheet?.round === round && table.length === 0 ? sheet.leftovers : null;
}
