import { describe, expect, test } from "vitest";
import { dayMs, hourMs } from "../../src/games/days.ts";
import { hosted } from "../../src/services/kasino/hosted.ts";
import { callOff, leave, play } from "../../src/services/kasino/playing.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { listGames } from "../../src/services/play/game-lists.ts";
import { joinLobby } from "../../src/services/play/lobbies.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import type { Shown } from "../support/discord.ts";
import { has, playTurn } from "../support/kasino.ts";
import { type Player, refusalOf, type Services, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const minutes = 60_000;

async function missedTurns(world: Services, table: Shown): Promise<number[]> {
  await world.sweep();
  return (await world.state(table)).players.map((player: { missedTurns: number }) => player.missedTurns);
}

async function openTable(user: Player, size = "2 players"): Promise<Shown> {
  return user.choose(await user.press(await user.command("casino"), "Play with friends"), size);
}

/** Bob accepts Ann's challenge five hours late. `leader` is the seat that plays first. */
async function acceptedLate(leader = 0, limit?: string) {
  const world = await startServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const challenge = await ann.command("casino", { opponent: bob, display: "text" });
  if (limit) await ann.choose(challenge, limit);
  await world.restart(5 * hourMs);
  const table = await bob.press(challenge, "Join");
  await world.rig(table, ({ match }) => {
    match.firstLeader = leader;
    match.round.leader = leader;
  });
  return { world, ann, bob, table };
}

describe("a table that fills while its opener is away", () => {
  test.each([0, 1])("runs no clock until they are back, with seat %i to play", async (leader) => {
    const { world, ann, bob, table } = await acceptedLate(leader);
    expect(table.text).toContain("Waiting for Ann to come");
    world.advance(hourMs);
    await bob.press(table, "My hand");
    expect(await missedTurns(world, table)).toEqual([0, 0]);
    const back = await ann.press(table, "My hand");
    expect(back.text).not.toContain("Waiting for");
    world.advance(3 * minutes - 1);
    expect(await missedTurns(world, table)).toEqual([0, 0]);
    world.advance(1);
    expect(await missedTurns(world, table)).toEqual(leader === 0 ? [1, 0] : [0, 1]);
  });

  /** Ann comes an hour after Bob has gone. */
  async function missedEachOther(leader: number) {
    const { world, ann, bob, table } = await acceptedLate(leader);
    const { followUp: oldHand } = await bob.press(table, "My hand");
    world.advance(hourMs);
    const { followUp: hand } = await ann.press(table, "My hand");
    expect(hand?.text).toContain("Waiting for Bob to come");
    expect((await playerView(await ann.actor(), hosted, gameIdOf(table))).view.hand).toEqual([]);
    return { world, ann, bob, table, oldHand: oldHand as Shown };
  }

  test.each([0, 1])("starts its clock only once both are there, with seat %i to play", async (leader) => {
    const { world, ann, bob, table, oldHand } = await missedEachOther(leader);
    world.advance(hourMs);
    expect((await bob.press(oldHand, "Refresh")).text).toContain("Waiting for Ann to come");
    world.advance(2 * minutes);
    expect((await ann.press(table, "My hand")).text).not.toContain("Waiting for");
    world.advance(3 * minutes - 1);
    expect(await missedTurns(world, table)).toEqual([0, 0]);
    world.advance(1);
    expect(await missedTurns(world, table)).toEqual(leader === 0 ? [1, 0] : [0, 1]);
  });

  test("tells the one who has gone what to press, and the one who came how to play at other times", async () => {
    const { ann, table, oldHand } = await missedEachOther(1);
    expect((await oldHand.refreshed()).text).toContain("Press **Refresh** to show that you are here");
    expect((await ann.press(table, "My hand")).followUp?.text).toContain("choose no time limit");
  });

  test("can be called off by an opener who comes to find the other gone", async () => {
    const { world, ann, table } = await missedEachOther(1);
    const question = await ann.press(table, "Call off");
    expect((await ann.press(question, "Yes, call it off")).text).toContain("was called off");
    expect(await world.db.selectFrom("results").selectAll().execute()).toEqual([]);
  });

  test("costs nothing to a joiner who has gone, and never comes back", async () => {
    const { world, table } = await missedEachOther(1);
    world.advance(dayMs);
    await world.sweep();
    expect((await world.row(table)).status).toBe("closed");
    expect(await world.db.selectFrom("results").selectAll().execute()).toEqual([]);
  });

  test("shows a waiting player their hand when the other comes", async () => {
    const { world, ann, bob, table } = await acceptedLate(1);
    const { followUp: hand } = await bob.press(table, "My hand");
    await ann.press(table, "My hand");
    await playTurn(bob, (await hand?.refreshed()) as Shown);
    expect((await world.state(table)).match.round.history).toHaveLength(1);
  });

  test.each([
    ["ann", "3"],
    ["bob", "3"],
    ["bob", "0"],
  ] as const)("can be called off by %s with a limit of %s, with no result", async (who, limit) => {
    const { world, table, ...players } = await acceptedLate(0, limit);
    const { followUp: hand } = await players.bob.press(table, "My hand");
    const question = await players[who].press(table, "Call off");
    for (const _ of ["once", "twice"])
      expect((await players[who].press(question, "Yes, call it off")).text).toContain("was called off");
    for (const message of [table, hand])
      expect((await message?.refreshed())?.text).toContain("was called off");
    expect((await players.ann.press(table, "My hand")).text).toContain("was called off");
    expect(await world.db.selectFrom("results").selectAll().execute()).toEqual([]);
  });

  test("shows no hand and takes no card or forfeit until everyone has come", async () => {
    const { world, ann, bob, table } = await acceptedLate(1);
    const { followUp: hand } = await bob.press(table, "My hand");
    expect(hand?.text).toContain("Hands are shown once everyone is here");
    for (const shown of [table, hand]) expect(shown?.text).not.toContain("turn");
    const id = gameIdOf(table);
    for (const user of [ann, bob])
      expect((await playerView(await user.actor(), hosted, id)).view.hand).toEqual([]);

    const before = await world.state(table);
    const turn = { id, seen: (await world.row(table)).version };
    const card = { play: before.match.round.holdings[1].hand[0], take: [] };
    expect((await play(await bob.actor(), turn, card)).events).toEqual([{ type: "stale" }]);
    expect((await leave(await bob.actor(), turn)).events).toEqual([{ type: "stale" }]);
    expect(await world.state(table)).toEqual(before);
  });

  test("has no result if a player deletes their data before everyone has come", async () => {
    const { world, ann, bob, table } = await acceptedLate();
    await eraseData(await bob.actor());
    expect((await ann.press(table, "My hand")).text).toContain("was called off");
    expect(await world.db.selectFrom("results").selectAll().execute()).toEqual([]);
    expect(JSON.stringify(await world.db.selectFrom("seats").selectAll().execute())).not.toContain("Bob");
  });

  test("is not called off once hands have been shown", async () => {
    const { world, ann, bob, table } = await acceptedLate(1);
    const id = gameIdOf(table);
    await ann.press(table, "My hand");
    for (const user of [ann, bob]) expect(await refusalOf(callOff(await user.actor(), id))).toBe("under-way");
    // Nor does staying away call it off.
    world.advance(dayMs);
    expect(await missedTurns(world, table)).toEqual([0, 1]);
  });

  test("cannot be called off by an onlooker, or once everyone is there", async () => {
    const { world, ann, bob, table } = await acceptedLate(0, "0");
    const question = await bob.press(table, "Call off");
    const confirm = async (user: Player) => (await user.press(question, "Yes, call it off")).text;
    expect(await confirm(world.user())).toContain("no seat");
    await ann.press(table, "My hand");
    expect(await confirm(bob)).toContain("under way");
    expect((await world.row(table)).status).toBe("playing");
  });

  test("is called off after a day, and frees both players", async () => {
    const { world, bob, table } = await acceptedLate();
    await world.restart(dayMs);
    await world.sweep();
    expect((await world.row(table)).status).toBe("closed");
    expect((await bob.command("casino")).text).not.toContain("Ann");
    expect(await world.db.selectFrom("results").selectAll().execute()).toEqual([]);
  });

  test("leaves nobody away in its rematch", async () => {
    const { world, ann, bob, table } = await acceptedLate();
    const here = await ann.press(table, "My hand");
    const result = await ann.press(await ann.press(here, "Leave the table"), "Yes, leave");
    const next = await bob.press(await ann.press(result, "Rematch"), "Join");
    expect((await world.row(next)).deadline_at).toBe(world.now() + 3 * minutes);
  });
});

test("whoever sat down long ago is waited for, but not an opener who has just changed the table", async () => {
  const world = await startServices();
  const [ann, bob, cai, dan] = ["Ann", "Bob", "Cai", "Dan"].map((name) => world.user({ name }));
  const lobby = await openTable(ann, "3 players");
  await dan.press(lobby, "Join");
  await bob.press(await ann.choose(lobby, "4 players"), "Join");
  world.advance(hourMs);
  await dan.press(lobby, "Leave");
  await ann.choose(lobby, "3 players");
  world.advance(minutes);
  expect((await cai.press(lobby, "Join")).text).toContain("Waiting for Bob to come");
});

describe("the lists of tables", () => {
  const listed = async (user: Player) =>
    (await listGames(await user.actor(), hosted)).joinable.map(({ id }) => id);

  test("hold those of the channels where the player has played in the last week, and no others", async () => {
    const world = await startServices();
    const [ann, bob] = [world.user({ name: "Ann", channel: "11" }), world.user({ channel: "22" })];
    const id = gameIdOf(await openTable(ann));
    expect(await listed(bob)).toEqual([]);
    expect(await refusalOf(joinLobby(await bob.actor(), hosted, id))).toBe("gone");
    await bob.in({ channel: "11" }).command("minesweeper start");
    expect(await listed(bob)).toEqual([id]);
    for (const elsewhere of [bob.in({ dm: true }), bob.in({ guild: "900" })]) {
      expect(await listed(elsewhere)).toEqual([]);
      expect(await refusalOf(joinLobby(await elsewhere.actor(), hosted, id))).toBe("gone");
    }

    world.advance(7 * dayMs - minutes);
    const later = await openTable(ann);
    const menu = await bob.command("casino");
    expect(menu.text).toContain("Ann (1/2) · <#11>");
    const joined = await bob.press(menu, "Join");
    expect(joined.followUp?.private).toBe(true);
    expect(has(joined, "Back to your table")).toBe(true);
    expect((await world.row(later)).status).toBe("playing");
    await openTable(ann);
    world.advance(minutes);
    expect(await listed(bob)).toEqual([]);
  });

  test("hold an invitation from any channel, which shows nothing else of that channel", async () => {
    const world = await startServices();
    const [ann, bob] = [world.user({ name: "Ann", channel: "11" }), world.user({ channel: "22" })];
    const id = gameIdOf(await ann.command("casino", { opponent: bob }));
    await openTable(ann);
    expect([await listed(bob), await listed(bob.in({ dm: true }))]).toEqual([[id], [id]]);
    expect(await listed(bob.in({ guild: "900" }))).toEqual([]);
    expect(await listed(world.user({ channel: "11" }))).not.toContain(id);
    const menu = await bob.command("casino");
    expect(menu.text).toContain("Ann challenges you");
    expect(menu.text).not.toContain("<#");
    await bob.press(menu, "Join");
    expect((await world.row(id)).status).toBe("playing");
    expect(await listed(bob)).toEqual([]);
  });

  test("an old menu says what became of a table", async () => {
    const world = await startServices();
    const [ann, bob] = [world.user(), world.user()];
    await ann.command("casino", { opponent: bob });
    const menu = await bob.command("casino");
    expect((await bob.press(menu, "Decline")).text).not.toContain("challenges you");
    expect((await bob.press(menu, "Join")).text).toContain("was closed");
  });

  test("a player at the limit withdraws from the menu, which fits however full it is", async () => {
    const world = await startServices();
    const person = () => world.user({ name: "_".repeat(32) });
    const [ann, bob] = [person(), world.user({ name: "Bob" })];
    await ann.command("casino", { level: "easy", variant: "laisto" });
    for (let count = 0; count < 9; count++) await ann.press(await openTable(person()), "Join");
    await ann.command("casino", { opponent: bob });
    for (let count = 0; count < 11; count++) {
      await person().command("casino", { opponent: ann });
      await openTable(person());
    }
    const menu = await ann.command("casino", { variant: "standard" });
    const [{ value: first }] = menu.selects[0].options;
    expect((await ann.choose(menu, first)).text).toContain("already in 10");
    await ann.choose(menu, "Your challenge to Bob");
    expect((await ann.choose(menu, first)).followUp?.private).toBe(true);
  });
});
