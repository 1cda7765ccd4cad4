import { Face, numberOn } from "../../games/minesweeper/faces.ts";
import type { Canvas } from "../paint/canvas.ts";
import { black, type Colour, mix, readable, symbolContrast, white } from "../paint/colour.ts";
import { type Box, centreOf, inset, positionIn } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { paintArt, paintOutline, paintRounded } from "../paint/shapes.ts";
import { tick } from "../symbols.ts";
import type { Surface, Theme } from "../theme.ts";
import * as art from "./art.ts";

export type TileMark = "last" | "hint" | "proof" | "safe";

/** All that decides how a cell is painted. */
export interface Tile {
  readonly face: string;
  /** Whether it stands raised. After the end, so does a number that the player never opened. */
  readonly covered: boolean;
  readonly mark: TileMark | null;
  /** The chance of a mine, shown in place of the face. */
  readonly percent: number | null;
}

export function paintTile(canvas: Canvas, tile: Tile, box: Box, theme: Theme): void {
  const surface = surfaceOf(tile, theme);
  const paintBase = theme.bevelled ? paintBevelledBase : paintRoundedBase;
  paintBase(canvas, box, surface.ground, tile.covered);
  paintContents(canvas, tile, box, surface, theme);
  if (tile.mark === "last" && tile.face !== Face.hit)
    paintArt(canvas, art.lastMoveCorners, box, surface.accent);
  if (tile.mark === "proof") {
    const thickness = Math.round(box.width / 10);
    paintOutline(canvas, inset(box, 1), { radius: 2 * thickness, thickness }, surface.good);
  }
}

function paintContents(canvas: Canvas, tile: Tile, box: Box, surface: Surface, theme: Theme): void {
  const { face, covered, mark, percent } = tile;
  if (mark === "hint") paintArt(canvas, art.target, box, surface.text);
  else if (mark === "safe") paintArt(canvas, tick, box, surface.text);
  else if (percent === 100) paintFace(canvas, face === Face.hit ? face : Face.mine, box, surface);
  else if (percent !== null) paintPercent(canvas, percent, box, surface);
  else if (covered || face === Face.hit) paintFace(canvas, face, box, surface);
  else paintDigit(canvas, face, box, theme.digits[Number(face) - 1] ?? surface.text);
}

function surfaceOf({ face, covered, mark }: Tile, theme: Theme): Surface {
  if (mark === "hint" || mark === "safe") return theme.safe;
  if (face === Face.hit || face === Face.wrongFlag) return theme.danger;
  // A lost board's mines are on a pale ground, or they would be lost among its numbers.
  if (face === Face.mine && mark === null)
    return { ...theme.danger, ground: mix(theme.danger.ground, white, 0.82) };
  return covered ? theme.covered : theme.open;
}

function paintRoundedBase(canvas: Canvas, box: Box, colour: Colour, raised: boolean): void {
  const tile = inset(box, Math.ceil(box.width / 40));
  const radius = Math.round(box.width / 8);
  const lip = raised ? Math.round(box.width / 12) : 0;
  if (raised) paintRounded(canvas, tile, radius, edgeColourOf(colour));
  paintRounded(canvas, { ...tile, height: tile.height - lip }, radius, colour);
}

/** The colour of a covered tile's lower edge, which tells it from an open tile even in the same colour. */
function edgeColourOf(colour: Colour): Colour {
  return readable(mix(colour, black, 0.3), colour, 1.25);
}

function paintBevelledBase(canvas: Canvas, box: Box, colour: Colour, raised: boolean): void {
  const shade = mix(colour, black, 0.38);
  if (raised) {
    canvas.fill(box, colour);
    paintArt(canvas, art.bevelLight, box, mix(colour, white, 0.9));
    paintArt(canvas, art.bevelShade, box, shade);
  } else {
    const line = Math.ceil(box.width / 40);
    canvas.fill(box, shade);
    canvas.fill({ ...box, width: box.width - line, height: box.height - line }, colour);
  }
}

function paintFace(canvas: Canvas, face: string, box: Box, surface: Surface): void {
  switch (face) {
    case Face.flag:
      paintArt(canvas, art.flagFrame, box, surface.text);
      paintArt(canvas, art.flagCloth, box, art.flagColour);
      break;
    case Face.wrongFlag:
      paintArt(canvas, art.flagFrame, box, white);
      paintArt(canvas, art.cross, box, surface.text);
      break;
    case Face.hit:
      paintArt(canvas, art.blast, box, art.blastColour);
      paintMine(canvas, inset(box, Math.round(box.width / 10)), art.blastColour);
      break;
    case Face.mine:
      paintMine(canvas, box, surface.ground);
      break;
    case Face.question:
      paintText(canvas, "?", positionIn(box, 0.5, 0.47), { size: digitSize(box), colour: surface.text });
      break;
    default:
      paintUnopenedDigit(canvas, face, box, surface.muted);
  }
}

function paintMine(canvas: Canvas, box: Box, ground: Colour): void {
  const body = readable(art.mineColour, ground, symbolContrast);
  paintArt(canvas, art.mineBody, box, body);
  paintArt(canvas, art.mineGlint, box, readable(white, body, symbolContrast));
}

function digitSize(box: Box): number {
  return Math.round(box.width * (box.width < 40 ? 0.8 : 0.68));
}

function paintDigit(canvas: Canvas, face: string, box: Box, colour: Colour): void {
  if (numberOn(face)) paintText(canvas, face, centreOf(box), { size: digitSize(box), colour });
}

function paintUnopenedDigit(canvas: Canvas, face: string, box: Box, colour: Colour): void {
  const size = Math.round(digitSize(box) * 0.7);
  if (numberOn(face)) paintText(canvas, face, positionIn(box, 0.5, 0.47), { size, colour });
}

/** Paints a mine's chance with a bar under it, so that it is not taken for the cell's own number. */
function paintPercent(canvas: Canvas, percent: number, box: Box, surface: Surface): void {
  const roomy = box.width >= 44;
  const size = Math.round(box.width * (roomy ? 0.36 : 0.6));
  const text = roomy ? `${percent}%` : `${percent}`;
  paintText(canvas, text, positionIn(box, 0.5, 0.4), { size, colour: surface.text });
  const bar = {
    ...positionIn(box, 0.16, 0.7),
    width: Math.round(box.width * 0.68),
    height: Math.round(box.width / 10),
  };
  canvas.fill(bar, edgeColourOf(surface.ground));
  canvas.fill({ ...bar, width: Math.ceil((bar.width * percent) / 100) }, surface.accent);
}
