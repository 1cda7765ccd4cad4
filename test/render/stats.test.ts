import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { defaultAppearance } from "../../src/render/appearance.ts";
import { spriteCache } from "../../src/render/paint/sprites.ts";
import type { StatsCard } from "../../src/render/stats/card.ts";
import { drawStats } from "../../src/render/stats/picture.ts";
import { themeOf } from "../../src/render/theme.ts";
import { changeBetween, colourAt, decodePng, distinctCount, liesWithin } from "./pixels.ts";

const empty: StatsCard = {
  headlines: [],
  plot: {
    title: "Recent times",
    times: [],
    formatTime: (time) => `${time} s`,
    oldestLabel: "Oldest",
    newestLabel: "Latest",
    emptyLabel: "No wins yet",
  },
  records: [],
};

function draw(change: Partial<StatsCard>): Buffer {
  return drawStats({ ...empty, ...change }, defaultAppearance);
}

function withHeadline(value: string): Buffer {
  return draw({ headlines: [value, "1", "2", "3"].map((shown) => ({ label: "Games", value: shown })) });
}

describe("the statistics card", () => {
  it("plots no times, one, equal ones and many", () => {
    const series = [[], [5], [5, 5], [5, 9], [9, 5]];
    expect(distinctCount(series.map((times) => draw({ plot: { ...empty.plot, times } })))).toBe(5);
  });

  it("plots only the last 30 times", () => {
    const times = Array.from({ length: 40 }, (_, game) => 100 - game);
    const [all, latest] = [times, times.slice(10)].map((some) =>
      draw({ plot: { ...empty.plot, times: some } }),
    );
    expect(all).toEqual(latest);
  });

  it("fills a bar by the share of wins", () => {
    const { good } = themeOf(defaultAppearance).panel;
    const filled = (wins: number, losses: number): number => {
      const picture = decodePng(draw({ records: [{ label: "Small", wins, losses, value: "" }] }));
      const row = Array.from({ length: picture.width }, (_, x) => colourAt(picture, x, picture.height - 47));
      return row.filter((colour) => colour === good).length;
    };
    expect(filled(1, 3) / filled(4, 0)).toBeCloseTo(0.25, 2);
    expect([filled(0, 4), filled(0, 0)]).toEqual([0, 0]);
  });

  it("writes markup as text", () => {
    expect(distinctCount(["", "<b>", "&amp;", "&", "</text>"].map(withHeadline))).toBe(5);
  });

  it("keeps any text within its tile", () => {
    const blank = withHeadline("");
    const property = fc.property(fc.string({ unit: "binary", maxLength: 100, size: "max" }), (text) => {
      const changed = changeBetween(blank, withHeadline(`W${text}`));
      expect(liesWithin(changed, { x: 12, y: 12, width: 165, height: 124 })).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 15, examples: [["W".repeat(500)], ["\ud800\u0000\uffff"]] });
  });

  it("forgets old texts, so that memory stays bounded", () => {
    spriteCache.clear();
    draw({ headlines: [{ label: "", value: "first" }] });
    for (let games = 0; games < 220; games++) {
      draw({ headlines: [{ label: "", value: `${games} games and counting on` }] });
    }
    expect([...spriteCache.keys()].filter((key) => key.endsWith("first"))).toEqual([]);
    expect(spriteCache.calculatedSize).toBeLessThanOrEqual(4 * 1024 * 1024);
  });
});
