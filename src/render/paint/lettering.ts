import { createRequire } from "node:module";
import type { Canvas } from "./canvas.ts";
import type { Colour } from "./colour.ts";
import type { PixelPoint } from "./geometry.ts";
import { cachedSprite, rasterise, type Sprite } from "./sprites.ts";

export interface TextStyle {
  /** In pixels. */
  readonly size: number;
  readonly colour: Colour;
  /** Which part of the text is at the given position; by default its middle. */
  readonly align?: "left" | "right";
  /** A wider text is set smaller, and then cut short. */
  readonly mostWidth?: number;
}

/** The build copies it into dist/, so that the package need not depend on every face. */
const fontFile = createRequire(import.meta.url).resolve(
  import.meta.url.endsWith(".ts")
    ? "@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf"
    : "../../../fonts/Inter_700Bold.ttf",
);
const capitalHeight = 0.727;
const mostCharacters = 64;
const smallestShare = 0.7;

/** Writes one line whose capitals are centred on `at.y`, and returns its width. */
export function paintText(canvas: Canvas, text: string, at: PixelPoint, lettering: TextStyle): number {
  const sprite = truncated(text, lettering);
  const before = { left: 0, middle: Math.floor(sprite.width / 2), right: sprite.width };
  const x = at.x - before[lettering.align ?? "middle"] - sprite.x;
  canvas.stamp(sprite, { x, y: at.y }, lettering.colour);
  return sprite.width;
}

export function textWidth(text: string, lettering: TextStyle): number {
  return truncated(text, lettering).width;
}

function truncated(given: string, { size, mostWidth = Infinity }: TextStyle): Sprite {
  const text = given.slice(0, mostCharacters);
  const whole = textSprite(text, size);
  if (whole.width <= mostWidth) return whole;
  const share = mostWidth / whole.width;
  if (share >= smallestShare) return textSprite(text, Math.floor(size * share));

  const smallest = Math.floor(size * smallestShare);
  for (let kept = Math.floor((text.length * share) / smallestShare); ; kept--) {
    const cut = textSprite(`${text.slice(0, kept).trimEnd()}…`, smallest);
    if (cut.width <= mostWidth || kept === 0) return cut;
  }
}

export function textSprite(text: string, size: number): Sprite {
  return cachedSprite(`text ${size} ${text}`, () => {
    const baseline = size + Math.round((size * capitalHeight) / 2);
    const markup = `<text x="${size / 2}" y="${baseline}" font-size="${size}">${escaped(text)}</text>`;
    const sheet = { width: Math.ceil(size * (text.length * 1.1 + 1)), height: 2 * size };
    const sprite = rasterise(markup, sheet, [fontFile]);
    return { ...sprite, y: sprite.y - size };
  });
}

/** XML has no way to write control characters, so they are dropped. */
function escaped(text: string): string {
  return text.replace(/\p{C}/gu, "").replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
