import { encode } from "uqr";
import { Canvas } from "../paint/canvas.ts";
import { black, white } from "../paint/colour.ts";
import { encodePng } from "../paint/png.ts";

const modulePixels = 8;

/** A PNG. It is black on white in every theme, with the margin of four modules that scanners expect. */
export function drawQrCode(text: string): Buffer {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const canvas = new Canvas({ width: size * modulePixels, height: size * modulePixels }, white);
  const square = { width: modulePixels, height: modulePixels };
  for (const [row, modules] of data.entries())
    for (const [column, isDark] of modules.entries())
      if (isDark) canvas.fill({ ...square, x: column * modulePixels, y: row * modulePixels }, black);
  return encodePng(canvas);
}
