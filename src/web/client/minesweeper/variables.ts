import * as art from "../../../render/minesweeper/art.ts";
import { black, type Colour, mix, readable, symbolContrast, white } from "../../../render/paint/colour.ts";
import { tick } from "../../../render/symbols.ts";
import type { Theme } from "../../../render/theme.ts";
import { artImage, css, type Variables } from "../theme.ts";

function mineOn(ground: Colour): [string, Colour][] {
  const body = readable(art.mineColour, ground, symbolContrast);
  return [
    [art.mineBody, body],
    [art.mineGlint, readable(white, body, symbolContrast)],
  ];
}

/** What minefield.css needs to draw a cell as `render/minesweeper/tiles.ts` does. */
export function fieldVariables(theme: Theme): Variables {
  const { covered, open, panel, safe, danger, digits } = theme;
  const flagOn = (frame: Colour): string => artImage([art.flagFrame, frame], [art.flagCloth, art.flagColour]);
  const mineGround = mix(danger.ground, white, 0.55);
  return {
    ...Object.fromEntries(digits.map((colour, index) => [`--digit-${index + 1}`, css(colour)])),
    "--lip": css(readable(mix(covered.ground, black, 0.3), covered.ground, 1.25)),
    "--hover": css(mix(covered.ground, white, 0.16)),
    "--pressed": css(mix(covered.ground, open.ground, 0.65)),
    "--picker-rest": css(mix(covered.ground, black, 0.55)),
    "--picker-pointed": css(mix(covered.ground, black, 0.2)),
    "--picker-chosen": css(mix(covered.ground, white, 0.35)),
    "--bevel-light": css(mix(covered.ground, white, 0.9)),
    "--bevel-shade": css(mix(covered.ground, black, 0.38)),
    "--art-flag": flagOn(covered.text),
    "--art-flag-on-panel": flagOn(panel.text),
    "--art-mine": artImage(...mineOn(covered.ground)),
    "--lost-mine": css(mineGround),
    "--art-lost-mine": artImage(...mineOn(mineGround)),
    "--art-hit": artImage([art.blast, art.blastColour], ...mineOn(art.blastColour)),
    "--art-wrong-flag": artImage([art.flagFrame, white], [art.cross, danger.text]),
    "--art-hint": artImage([art.target, safe.text]),
    "--art-safe": artImage([tick, safe.text]),
    "--art-last": artImage([art.lastMoveCorners, open.accent]),
  };
}
