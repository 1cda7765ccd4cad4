/** A cell with no art and no mark. */
export interface Plain {
  readonly covered: boolean;
  /** Empty, or a number. */
  readonly text: string;
  readonly player?: number;
}

/** In the canvas's pixels, of which `scale` make one of the page's. */
export interface SpriteSize {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
}

/** The value of a CSS variable. */
export type Variable = (name: string) => string;

/** Paints one cell, to the measures that minefield.css gives a `.cell`. */
export function spriteOf(plain: Plain, size: SpriteSize, variable: Variable): HTMLCanvasElement {
  const { covered, text, player } = plain;
  const { width, height, scale } = size;
  const sprite = Object.assign(document.createElement("canvas"), { width, height });
  const pen = sprite.getContext("2d");
  if (!pen) return sprite;
  const isBevelled = document.documentElement.classList.contains("bevelled");
  const gap = isBevelled ? 0 : Math.max(1, Math.floor(scale));
  const radius = isBevelled ? 0 : 0.15 * width - gap;

  /** Covers the cell, or what has been painted of it, with the cell's own shape moved by this much. */
  const coat = (colour: string, right = 0, down = 0): void => {
    pen.fillStyle = variable(colour);
    pen.beginPath();
    pen.roundRect(gap + right, gap + down, width - 2 * gap, height - 2 * gap, Math.max(0, radius));
    pen.fill();
    pen.globalCompositeOperation = "source-atop";
  };
  const ground = covered ? "--covered" : "--open";
  const lip = Math.round(width / 12);
  if (player !== undefined) {
    coat("--player");
    coat(ground, 0, -lip);
  } else if (isBevelled) {
    const bevel = Math.round(covered ? Math.max(2 * scale, width / 11) : scale);
    coat("--bevel-shade");
    coat(ground, -bevel, -bevel);
    if (covered) {
      coat("--bevel-light", bevel - width);
      coat("--bevel-light", 0, bevel - height);
    }
  } else if (covered) {
    coat("--lip");
    coat(ground, 0, -lip);
  } else coat(ground);

  if (text) {
    pen.font = `700 ${width * 0.68 * (covered ? 0.7 : 1)}px ${variable("--display")}`;
    pen.fillStyle = variable(covered ? "--covered-muted" : `--digit-${text}`);
    pen.textAlign = "center";
    const digitHeight = pen.measureText("1").actualBoundingBoxAscent;
    pen.fillText(text, width / 2, Math.floor((height + digitHeight) / 2));
  }
  return sprite;
}

export function stripOf(sprite: HTMLCanvasElement, count: number): HTMLCanvasElement {
  const { width, height } = sprite;
  const strip = Object.assign(document.createElement("canvas"), { width: count * width, height });
  const pen = strip.getContext("2d");
  for (let index = 0; index < count; index++) pen?.drawImage(sprite, index * width, 0);
  return strip;
}
