/** In whole pixels from the top left. */
export interface PixelPoint {
  readonly x: number;
  readonly y: number;
}

export interface Dimensions {
  readonly width: number;
  readonly height: number;
}

export interface Box extends PixelPoint, Dimensions {}

/** A negative margin grows the box. */
export function inset({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

export function moved(box: Box, right: number, down: number): Box {
  return { x: box.x + right, y: box.y + down, width: box.width, height: box.height };
}

export function centreOf({ x, y, width, height }: Box): PixelPoint {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

export function boxAround({ x, y }: PixelPoint, width: number, height: number = width): Box {
  return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height };
}

/** The position at the given shares of a box's width and height. */
export function positionIn(box: Box, across: number, down: number): PixelPoint {
  return { x: box.x + Math.round(box.width * across), y: box.y + Math.round(box.height * down) };
}
