import { fullCoverage, type Palette } from "./palette.ts";

// The loops that touch every pixel. V8 drops a function's fast code when it meets a new shape of object,
// or a whole number kept as a float, and pictures are then several times slower until it has recompiled.
// So these take no boxes or sprites, and their callers pass numbers through `| 0`.

/** For rows as short as a tile's, a call to `copyWithin` costs more than moving four pixels at a time. */
export function copyRows(
  pixels: DataView,
  from: number,
  to: number,
  columns: number,
  rows: number,
  stride: number,
): void {
  const distance = to - from;
  for (let start = from; start < from + rows * stride; start += stride) {
    const end = start + columns;
    let at = start;
    // In the processor's own byte order, or each word would be turned round twice.
    for (; at + 4 <= end; at += 4) pixels.setInt32(at + distance, pixels.getInt32(at, true), true);
    for (; at < end; at++) pixels.setUint8(at + distance, pixels.getUint8(at));
  }
}

/** Blends `ink` into a run of pixels, using the sprite's `coverage` as alpha. */
export function inkRow(
  coverage: Uint8Array,
  from: number,
  pixels: Uint8Array,
  to: number,
  columns: number,
  ink: number,
  palette: Palette,
): void {
  for (let step = 0; step < columns; step++) {
    const shade = coverage[from + step] ?? 0;
    if (shade === 0) continue;
    pixels[to + step] = shade === fullCoverage ? ink : palette.blend(pixels[to + step] ?? 0, ink, shade);
  }
}
