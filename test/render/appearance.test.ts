import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lessonPages } from "../../src/games/kasino/lessons.ts";
import {
  type Appearance,
  appearanceSchema,
  cardBacks,
  deckStyles,
  defaultAppearance,
  parseHexColour,
  themeNames,
} from "../../src/render/appearance.ts";
import { drawLesson } from "../../src/render/kasino/lesson.ts";
import { cardsPreview } from "../../src/render/kasino/samples.ts";
import { boardLayout, boxOf } from "../../src/render/minesweeper/layout.ts";
import { drawBoard } from "../../src/render/minesweeper/picture.ts";
import { boardPreview } from "../../src/render/minesweeper/samples.ts";
import { inset } from "../../src/render/paint/geometry.ts";
import { spriteCache } from "../../src/render/paint/sprites.ts";
import { drawAppearancePreview } from "../../src/render/preferences/preview.ts";
import { themeOf } from "../../src/render/theme.ts";
import { colourAt, coloursIn, contrastOf, decodePng, distinctCount } from "./pixels.ts";

const preview = (look: Appearance) => drawAppearancePreview([boardPreview, cardsPreview], look);

const colour = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, "0")}`);
const customLook = fc
  .record({ covered: colour, open: colour, background: colour, accent: colour })
  .map((colours): Appearance => ({ ...defaultAppearance, theme: "custom", colours }));
const everyTheme = themeNames.map((theme): [Appearance] => [{ ...defaultAppearance, theme }]);

describe("a look", () => {
  it("fills in whatever was not saved", () => {
    expect(defaultAppearance).toMatchObject({ theme: "dark", deck: "two-colour" });
    const { colours } = appearanceSchema.parse({ colours: { open: "#010203" } });
    expect(colours).toEqual({ ...defaultAppearance.colours, open: "#010203" });
  });

  it.each([
    ["#f80", "#ff8800"],
    [" FF8800 ", "#ff8800"],
    ["", null],
    ["#ff88", null],
    ["##f80", null],
    ["orange", null],
  ])("reads %j as the colour %j", (text, parsed) => {
    expect(parseHexColour(text)).toBe(parsed);
  });

  it("shows every theme, deck and back in the preview", () => {
    const looks = themeNames.flatMap((theme) =>
      deckStyles.flatMap((deck) => cardBacks.map((back) => ({ ...defaultAppearance, theme, deck, back }))),
    );
    expect(distinctCount(looks.map(preview))).toBe(looks.length);
  });

  it("colours each lesson", () => {
    const pictures = everyTheme.flatMap(([look]) => lessonPages.map((page) => drawLesson(page, look)));
    expect(distinctCount(pictures)).toBe(themeNames.length * lessonPages.length);
  });
});

describe("on any colours", () => {
  it("text has a contrast of 4.5, and symbols of 3", () => {
    const property = fc.property(customLook, (look) => {
      const { page, panel, felt, covered, open, safe, danger } = themeOf(look);
      for (const { ground, text, muted, ...symbols } of [page, panel, felt, covered, open, safe, danger]) {
        for (const ink of [text, muted]) expect(contrastOf(ink, ground)).toBeGreaterThanOrEqual(4.5);
        for (const ink of Object.values(symbols)) expect(contrastOf(ink, ground)).toBeGreaterThanOrEqual(3);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300, examples: everyTheme });
  });

  it("every number is drawn readably on its cell", () => {
    const view = { width: 8, height: 1, mines: 1, faces: "12345678", lastCell: null, leftAs: null };
    const property = fc.property(customLook, (look) => {
      const picture = decodePng(drawBoard(view, {}, look));
      for (let column = 0; column < view.width; column++) {
        const cell = inset(boxOf(boardLayout(view).board, { column, row: 0, width: 1, height: 1 }), 8);
        const ground = colourAt(picture, cell.x, cell.y);
        const contrasts = [...coloursIn(picture, cell)].map((ink) => contrastOf(ink, ground));
        expect(Math.max(...contrasts)).toBeGreaterThanOrEqual(4.5);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 40, examples: everyTheme });
  });

  it("nothing more is rasterised or kept than for the default theme", () => {
    preview(defaultAppearance);
    const kept = [...spriteCache.keys()].sort();
    for (const look of fc.sample(customLook, { seed: 3, numRuns: 50 })) preview(look);
    expect([...spriteCache.keys()].sort()).toEqual(kept);
  });
});
