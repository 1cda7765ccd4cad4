import opentype from "opentype.js";
import woff2 from "wawoff2";

/** Cuts a colour font down to some emoji of one character each. HarfBuzz's builds for Node would drop the colours. */
export async function subsetEmojiFont(bytes, emoji) {
  const whole = opentype.parse(Uint8Array.from(await woff2.decompress(bytes)).buffer);
  const { unitsPerEm, ascender, descender } = whole;
  const [glyphs, colours, baseGlyphRecords, layerRecords] = [[], [], [], []];
  function addGlyph({ path = new opentype.Path(), unicode }) {
    const name = glyphs.length === 0 ? ".notdef" : `g${glyphs.length}`;
    return glyphs.push(new opentype.Glyph({ name, advanceWidth: unitsPerEm, path, unicode })) - 1;
  }
  addGlyph({});
  for (const unicode of new Set(emoji.map((it) => it.codePointAt(0)))) {
    const layers = whole.layers.get(whole.charToGlyphIndex(String.fromCodePoint(unicode)));
    if (layers.length === 0) continue;
    const [glyphID, firstLayerIndex] = [addGlyph({ unicode }), layerRecords.length];
    baseGlyphRecords.push({ glyphID, firstLayerIndex, numLayers: layers.length });
    for (const { glyph, paletteIndex } of layers) {
      const colour = whole.tables.cpal.colorRecords[paletteIndex];
      if (!colours.includes(colour)) colours.push(colour);
      layerRecords.push({ glyphID: addGlyph({ path: glyph.path }), paletteIndex: colours.indexOf(colour) });
    }
  }
  const names = { familyName: "Mokki Emoji", styleName: "Regular" };
  const font = new opentype.Font({ ...names, unitsPerEm, ascender, descender, glyphs });
  font.tables.colr = { version: 0, baseGlyphRecords, layerRecords };
  font.tables.cpal = { version: 0, numPaletteEntries: colours.length, colorRecords: colours };
  return Uint8Array.from(await woff2.compress(withoutDates(Buffer.from(font.toArrayBuffer()))));
}

/** A file is named by its contents, so the same emoji must give the same bytes at every build. */
function withoutDates(font) {
  const head = font.readUInt32BE(font.indexOf("head") + 8);
  return font.fill(0, head + 20, head + 36);
}
