// These helpers need nothing of Node's, so the live board's page can show the same art.

/** SVG markup in one colour, on a sheet 100 units wide. */
export type Art = string;

export function stroked(path: string, width: number): Art {
  return `<path d="${path}" fill="none" stroke="#000" stroke-width="${width}"/>`;
}

/** `rounding` softens the corners, and grows the shape by half as much. */
export function filled(path: string, rounding = 0): Art {
  return `<path d="${path}" fill-rule="evenodd" stroke="#000" stroke-width="${rounding}"/>`;
}

export function disc(x: number, y: number, radius: number): Art {
  return `<circle cx="${x}" cy="${y}" r="${radius}"/>`;
}
