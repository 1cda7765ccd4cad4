import { keysOf } from "../../../games/lists.ts";
import type { Appearance } from "../../../render/appearance.ts";
import {
  backArt,
  cardInks,
  courtArt,
  sideColours,
  suitArt,
  suitColours,
} from "../../../render/kasino/art.ts";
import { star, tick } from "../../../render/symbols.ts";
import type { Theme } from "../../../render/theme.ts";
import { artImage, css, type Variables } from "../theme.ts";

/** A back is drawn on a sheet of 100 by 140, and an image is square. */
const intoSquare = "translate(14.286) scale(0.7143)";

/** What cards.css needs to draw a card as `render/kasino/cards.ts` does. */
export function cardVariables({ felt }: Theme, { deck, back }: Appearance): Variables {
  const { ground, layers } = backArt[back];
  return Object.fromEntries([
    ...keysOf(suitArt).flatMap((suit) => [
      [`--ink-${suit}`, css(suitColours[deck][suit])],
      [`--art-${suit}`, artImage([suitArt[suit], suitColours[deck][suit]])],
    ]),
    ...Object.entries(courtArt).map(([rank, art]) => [`--art-${rank}`, artImage([art, cardInks.gold])]),
    ...Object.entries(cardInks).map(([name, colour]) => [`--card-${name}`, css(colour)]),
    ...sideColours.map((colour, side) => [`--side-${side}`, css(colour)]),
    ["--art-star", artImage([star, cardInks.gold])],
    ["--art-picked", artImage([tick, felt.ground])],
    ["--back", css(ground)],
    [
      "--art-back",
      artImage(
        ...layers.map(([art, colour]) => [`<g transform="${intoSquare}">${art}</g>`, colour] as const),
      ),
    ],
  ]);
}
