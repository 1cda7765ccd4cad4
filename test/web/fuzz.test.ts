import fc from "fast-check";
import { expect, test } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { games } from "../../src/registry.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import { commonRequests } from "../../src/web/protocol/common.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";

const mostly = (usual, odd = fc.jsonValue({ maxDepth: 2 })) =>
  fc.oneof({ weight: 12, arbitrary: usual }, { weight: 1, arbitrary: odd });
const oneOf = (...values) => mostly(fc.constantFrom(...values));
const number = mostly(fc.nat(40), fc.constantFrom(-1, 0.5, 1e9, Number.MAX_SAFE_INTEGER, 1e300));

// Words that start with $ are filled in from what the page is shown.
const id = oneOf("$first", "$id", "$id", "nothing", "__proto__");
const seen = fc.oneof(fc.constant("$seen"), number);
const card = oneOf("$hand", "$hand", "$table", "KD");
const size = fc.record({ width: number, height: number, mines: number });

const fields = {
  minesweeper: {
    cell: number,
    page: number,
    place: number,
    verb: oneOf("open", "flag", "unflag", "chord", "mark"),
    mode: oneOf("coop", "race"),
    rules: fc
      .record({ size, timeLimit: fc.option(number) })
      .map((some) => ({ ...usualRules, kind: "random", ...some })),
  },
  kasino: {
    play: card,
    take: mostly(fc.array(card, { maxLength: 2 })),
    level: oneOf("easy"),
    variant: oneOf("standard", "laisto"),
    inPairs: oneOf(true, false),
    change: oneOf({ seats: 2 }, { seats: 4 }, { computers: "easy" }),
    side: oneOf(0, 1),
    round: number,
    move: number,
    page: number,
    ranking: oneOf("wins", "streak", "rating"),
  },
};

function filledIn(text: string, first: string, { id, version, view }): string {
  const known = { first, id, seen: view?.actions ?? version, hand: view?.hand?.[0], table: view?.table?.[0] };
  return text.replace(/"\$(\w+)"/g, (_, word) => JSON.stringify(known[word] ?? "2S"));
}

test.each(games.map(({ hosted, routes }) => [hosted.rules.name, Object.keys(routes)] as const))(
  "whatever a page of %s sends is answered or closes the socket, and is never an error",
  async (game, own) => {
    const world = await startServices();
    const live = await startLive(world);
    const ann = world.user();
    let page = await live.socket(ann);
    await page.ask(`${game}/solo`, { rules: usualRules, level: "easy", variant: "standard" });
    const first = page.shown.id;
    const names = [
      // Signing out takes no input, and would end the session that the rest need.
      ...Object.keys(commonRequests)
        .filter((name) => name !== "signOut")
        .map((name) => `common/${name}`),
      ...own.map((name) => `${game}/${name}`),
    ];
    const input = fc.record({
      game: mostly(
        fc.constant(game),
        fc.constantFrom("constructor", ...Object.keys(fields), { toString: 1 }),
      ),
      id,
      seen,
      nickname: mostly(fc.string({ unit: "binary" })),
      replace: fc.option(fc.record({ id, seen }), { nil: undefined, freq: 2 }),
      ...fields[game],
    });
    const asked = fc.record({ name: oneOf(...names), input: mostly(input) });
    const anything = mostly(asked, fc.oneof(fc.json(), fc.string(), fc.uint8Array()));

    const outcomes = new Map<string, number>();
    for (const message of fc.sample(anything, { seed: 15, numRuns: 400 })) {
      const n = ++page.n;
      const isRaw = typeof message === "string" || message instanceof Uint8Array;
      page.socket.send(isRaw ? message : filledIn(JSON.stringify({ n, ...message }), first, page.shown));
      const outcome = await page.answerTo(n).then(
        () => "answered",
        (error) => (error.refused ? "refused" : error.message),
      );
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
      if (outcome.startsWith("Closed")) page = Object.assign(await page.reconnect(), { shown: page.shown });
    }
    expect(world.errors).toEqual([]);
    expect([...outcomes.keys()].sort()).toEqual([
      `Closed with ${closeCodes.malformed}`,
      "answered",
      "refused",
    ]);
    expect(Math.min(...outcomes.values())).toBeGreaterThan(40);
    await (await live.socket(ann)).ask("common/list", { game });
  },
);
