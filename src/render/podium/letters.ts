import type { Canvas } from "../paint/canvas.ts";
import type { PixelPoint } from "../paint/geometry.ts";
import { type TextStyle, textSprite } from "../paint/lettering.ts";

// A text's own sprite takes milliseconds to make, and every server has other names and times.
// So these are set a letter at a time, from sprites that all of them share.

/** The characters that the font lacks, such as emoji and most non-Latin scripts. */
const undrawable = /[^\u0020-\u007e\u00a1-\u00ac\u00ae-\u017f\u0386-\u03ce\u0400-\u045f\u1ea0-\u1ef9–—’…]/gu;

/** What the font can show of a text. Decorative letters become plain ones. */
export function drawable(text: string): string {
  return text.normalize("NFKC").replace(undrawable, "").replace(/ +/g, " ").trim();
}

function advanceOf(letter: string, size: number): number {
  return textSprite(`|${letter}|`, size).width - textSprite("||", size).width;
}

function widthOf(text: string, size: number): number {
  return [...text].reduce((sum, letter) => sum + advanceOf(letter, size), 0);
}

function fitted(text: string, { size, mostWidth = Infinity }: TextStyle): string {
  if (widthOf(text, size) <= mostWidth) return text;
  let kept = text;
  while (kept !== "" && widthOf(`${kept}…`, size) > mostWidth) kept = kept.slice(0, -1).trimEnd();
  return `${kept}…`;
}

/** As `paintText`, but with no kerning, and a text that is too wide is only cut short. */
export function paintLetters(canvas: Canvas, given: string, at: PixelPoint, lettering: TextStyle): number {
  const { size, colour, align = "middle" } = lettering;
  const text = fitted(drawable(given), lettering);
  const width = widthOf(text, size);
  // A text's sprite has a margin of half its size.
  let x = at.x - { left: 0, middle: Math.floor(width / 2), right: width }[align] - Math.round(size / 2);
  for (const letter of text) {
    if (letter !== " ") canvas.stamp(textSprite(letter, size), { x, y: at.y }, colour);
    x += advanceOf(letter, size);
  }
  return width;
}
