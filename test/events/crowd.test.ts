import { expect, test } from "vitest";
import { Refusal } from "../../src/common/refusal.ts";
import { eventRules, showUpMs } from "../../src/games/events/game.ts";
import { seededRandom } from "../../src/games/random.ts";
import { setPresence } from "../../src/services/events/playing.ts";
import { type Player, startServices } from "../support/services.ts";
import { eventOf, playMatch } from "./support.ts";

// Whole events with a crowd that is late, leaves, presses twice and is served by two processes. The standings are
// checked against a recount of what the test itself did and saw.

const rounds = 3;

async function crowdOf(seed: string, count: number, game: string) {
  const world = await startServices();
  const random = seededRandom(seed);
  const second = await world.secondBackend();
  const players = Array.from({ length: count }, (_, at) =>
    world.user({ name: `P${at}`, ...(at % 2 === 1 && { backend: second }) }),
  );
  const event = await eventOf(world, players.slice(0, count - 3), { game, rounds });
  const sweep = () => Promise.all([world.sweep(), world.sweep(second)]);
  const dealTwice = async (player: Player) =>
    (await Promise.all([event.deal(player), event.deal(player.in({ backend: second }))]))[0];
  await Promise.all([event.start(), event.start()]);
  return { world, random, players, event, sweep, dealTwice };
}

test.each(["a", "b"])("Minesweeper's standings match a recount (seed %s)", async (seed) => {
  const { world, random, players, event, sweep, dealTwice } = await crowdOf(seed, 12, "minesweeper");
  const recount = new Map<string, { points: number; timeMs: number }>();
  for (let round = 1; round <= rounds; round++) {
    expect(await event.read()).toMatchObject({ phase: "round", round });
    const tries: { name: string; ms: number | null }[] = [];
    for (const player of players) {
      const plan = ["win", "win", "win", "lose", "leave", "absent"][random.below(6)];
      if (plan === "absent") continue;
      await dealTwice(player);
      const ms = 1000 * (1 + random.below(4));
      world.advance(ms);
      if (plan === "leave") await setPresence(await player.actor(), event.id, "left");
      else await event.finish(player, plan === "win" ? "win" : "lose");
      tries.push({ name: player.name, ms: plan === "win" ? ms : null });
    }
    await sweep();
    if ((await event.read()).phase === "round") world.advance(showUpMs);
    await sweep();
    for (const { name, ms } of tries) {
      const { points, timeMs } = recount.get(name) ?? { points: 0, timeMs: rounds * 300_000 };
      const beaten = tries.filter((other) => ms !== null && (other.ms ?? Infinity) > ms).length;
      recount.set(
        name,
        ms === null ? { points, timeMs } : { points: points + 1 + beaten, timeMs: timeMs - 300_000 + ms },
      );
    }
    await event.afterBreak();
  }
  const { phase, standings } = await event.read();
  const ahead = (own: { points: number; timeMs: number }) =>
    [...recount.values()].filter(
      (it) => it.points > own.points || (it.points === own.points && it.timeMs < own.timeMs),
    );
  const expected = [...recount].map(([name, own]) => [
    name,
    { ...own, place: own.points > 0 ? ahead(own).length + 1 : null },
  ]);
  expect(phase).toBe("finished");
  expect(
    Object.fromEntries(standings.map(({ name, points, timeMs, place }) => [name, { points, timeMs, place }])),
  ).toEqual(Object.fromEntries(expected));
  const stored = await world.db
    .selectFrom("results")
    .select("score")
    .where("game_id", "=", event.id)
    .execute();
  expect(stored.map(({ score }) => score).toSorted()).toEqual(standings.map(({ place }) => place).toSorted());
});

test("Kasino's standings match a recount of the stored matches", async () => {
  const { world, random, players, event, sweep, dealTwice } = await crowdOf("c", 9, "kasino");
  const met: string[][] = [];
  for (let round = 1; round <= rounds; round++) {
    expect(await event.read()).toMatchObject({ phase: "round", round });
    const came = new Map<string, Player[]>();
    for (const player of players.filter(() => random.below(6) > 0)) {
      const id = await dealTwice(player).catch((error) => void expect(error).toBeInstanceOf(Refusal));
      if (id) came.set(id, [...(came.get(id) ?? []), player]);
    }
    for (const [id, people] of came) {
      // The hard computer would take seconds to play out, so whoever meets it leaves.
      const isAlone = (await world.state(id)).players[1].computer !== null;
      if (isAlone || random.below(5) === 0) await setPresence(await people[0].actor(), event.id, "left");
      else if (people.length === 2) await playMatch(id, people);
    }
    const { participants } = await world.backend.host.load(eventRules, event.id);
    const { pairings } = (await world.state(event.id)).rounds[round - 1];
    met.push(...pairings.map((table: number[]) => table.map((seat) => participants[seat].name)));
    world.advance(showUpMs);
    await sweep();
    await event.afterBreak();
  }
  const results = await world.db.selectFrom("results").selectAll().where("game", "=", "kasino").execute();
  const total = (name: string, column: "won" | "score") =>
    results
      .filter(({ user_id }) => user_id === players.find((player) => player.name === name)?.id)
      .reduce((sum, row) => sum + Number(row[column]), 0);
  const played = players.filter(({ id }) => results.some(({ user_id }) => user_id === id));
  const recount = played
    .map(({ name }) => name)
    .map((name) => {
      const opponents = met.flatMap((table) =>
        table.includes(name) ? table.filter((it) => it !== name) : [],
      );
      expect(new Set(opponents).size).toBe(opponents.length);
      const opponentWins = opponents.reduce((sum, other) => sum + total(other, "won"), 0);
      return { name, points: total(name, "won"), opponentWins, score: total(name, "score") };
    });
  const { phase, standings } = await event.read();
  const figures = standings.map(({ name, points, opponentWins, score }) => ({
    name,
    points,
    opponentWins,
    score,
  }));
  expect([phase, results.length > 10]).toEqual(["finished", true]);
  expect(new Set(figures)).toEqual(new Set(recount));
  expect(figures).toEqual(
    figures.toSorted((a, b) => b.points - a.points || b.opponentWins - a.opponentWins || b.score - a.score),
  );
});
