import { expect, test } from "vitest";
import { tableLayout } from "../../src/render/kasino/layout.ts";
import { hosted } from "../../src/services/kasino/hosted.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { trail } from "../play/support.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const zeroRow = /^- .*: 0$/m;
const play = /^You (laid|played) /m;
const leftovers = "made the last capture";

/** Ann plays one round against computers. */
async function finish(display: string, table: string) {
  const world = await startServices();
  const ann = world.user({ name: "Ann" });
  await ann.choose(await ann.press(await ann.command("casino"), "House rules"), "Play one round");
  const menu = await ann.command("casino", { display });
  const start =
    table === "solo"
      ? await ann.press(menu, "Easy")
      : await ann.press(await ann.choose(await ann.press(menu, "Play with friends"), table), "Start");
  const id = gameIdOf(start);
  while ((await world.row(id)).status === "playing") await trail(ann, id);
  const { view } = await playerView(await ann.actor(), hosted, id);
  return { ann, view, result: await ann.control(start, `ks.result:${id}`) };
}

test.each([
  ["solo", /^\*\*You: \d+\*\*$.*^\*\*Bot: \d+\*\*$/ms],
  ["3 players", /^\*\*You: \d+\*\*$.*^\*\*`P2` Bot 2: \d+\*\*$/ms],
  ["4 players in pairs", /^🔵 \*\*You & `A2` Bot 3: \d+\*\*$.*^🟠 \*\*`B1` Bot 2 & `B2` Bot 4: \d+\*\*$/ms],
])("a result repeats nothing of its picture, and the record has the rest: %s", async (table, scores) => {
  const { ann, view, result } = await finish("picture", table);
  for (const gone of [zeroRow, play, leftovers, /\*\*\d+\*\*/]) expect(result.text).not.toMatch(gone);
  expect(result.text).toMatch(scores);
  expect(tableLayout(view).height).toBe(tableLayout({ ...view, seat: null }).height);

  const record = await ann.press(result, "Match record");
  for (const kept of [zeroRow, play, leftovers]) expect(record.text).toMatch(kept);
});

test.each(["text", "emoji"])(
  "with no picture, a result tells the score and last plays: %s",
  async (display) => {
    const { result } = await finish(display, "solo");
    for (const kept of [play, leftovers, "Table: ", /You \*\*\d+\*\* · Bot/])
      expect(result.text).toMatch(kept);
    expect(result.text).not.toMatch(zeroRow);
  },
);
