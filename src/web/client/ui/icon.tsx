import type { VNode } from "preact";
import type { Art } from "../../../render/paint/art.ts";
import { black } from "../../../render/paint/colour.ts";
import { artImage } from "../theme.ts";

/** SVG paths in a view box of 24 by 24. */
const paths = {
  cottage: "M2 12 12 3l10 9M5 10v11h14V10M10 21v-6h4v6M17 7V4",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  close: "M6 6l12 12M18 6 6 18",
  restart: "M19.5 14a8 8 0 1 1-1.8-7.6L20 9M20 4v5h-5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",
  help: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 4 2q-1.5 1-1.5 2M12 17v.01",
  flag: "M6 21V4l13 5-13 5",
  open: "M7 4v15l4-4 3 6 2-1-3-6h6Z",
  "zoom-in": "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6",
  "zoom-out": "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6",
  review: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6",
  play: "M7 4l13 8-13 8Z",
  mouse: "M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0ZM12 7v4",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  calendar: "M4 6h16v15H4ZM4 11h16M8 3v4M16 3v4",
  people: "M5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 21a7 6 0 0 1 14 0M16 4a4 4 0 0 1 0 8M19 16q3 1 3 5",
  race: "M13 2 5 14h6l-1 8 9-13h-6Z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 15v5M8 21h8",
  streak: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 2-5 1 3 3 3-1-6 2-11Z",
  eye: "M2 12q10-14 20 0-10 14-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  heart: "M12 20C-2 11 6 0 12 8c6-8 14 3 0 12Z",
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

/** A piece of the pictures' art, in the colour of the text. */
export function ArtIcon({ art }: { readonly art: Art }): VNode {
  return <span class="icon art" style={{ maskImage: artImage([art, black]) }} />;
}
