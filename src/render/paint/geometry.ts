/** In whole pixels from the top left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Spot, Extent {}

/** A negative margin grows the box. */
export function inset({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

export function moved(box: Box, right: number, down: number): Box {
  return { x: box.x + right, y: box.y + down, width: box.width, height: box.height };
}

export function centreOf({ x, y, width, height }: Box): Spot {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

export function boxAround({ x, y }: Spot, width: number, height: number = width): Box {
  return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height };
}

/** The spot at the given shares of a box's width and height. */
export function spotIn(box: Box, across: number, down: number): Spot {
  return { x: box.x + Math.round(box.width * across), y: box.y + Math.round(box.height * down) };
}
