import type { BoardView } from "../../games/minesweeper/faces.ts";
import { type Area, pointOf } from "../../games/minesweeper/grid.ts";
import type { Appearance } from "../appearance.ts";
import { Canvas } from "../paint/canvas.ts";
import { mix } from "../paint/colour.ts";
import { encodePng } from "../paint/png.ts";
import { themeOf } from "../theme.ts";
import { boardLayout, dividerBetween, magnifiedCorner } from "./layout.ts";
import { type BoardOverlays, tilesOf } from "./overlays.ts";
import { paintPane } from "./pane.ts";

/** A PNG whose size depends only on the board's width and height. */
export function drawBoard(view: BoardView, marks: BoardOverlays, look: Appearance): Buffer {
  const theme = themeOf(look);
  const layout = boardLayout(view);
  const scene = { grid: view, tiles: tilesOf(view, marks), window: marks.window, theme };
  const canvas = new Canvas(layout, theme.page.ground);
  paintPane(canvas, layout.board, scene);
  if (layout.magnifier !== null) {
    const corner = magnifiedCorner(view, layout.magnifier.grid, focusOf(view, marks));
    paintPane(canvas, layout.magnifier, scene, corner);
    canvas.fill(
      dividerBetween(layout.board, layout.magnifier),
      mix(theme.page.ground, theme.page.text, 0.25),
    );
  }
  return encodePng(canvas);
}

function focusOf(view: BoardView, { window, hint }: BoardOverlays): Area {
  return window ?? { ...pointOf(view, hint?.cell ?? view.lastCell ?? 0), width: 1, height: 1 };
}
