import { describe, expect, test, vi } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import type { MinesweeperMove } from "../../src/games/minesweeper/state.ts";
import { startSolo as startMatch } from "../../src/services/kasino/starting.ts";
import { startSolo } from "../../src/services/minesweeper/starting.ts";
import { playerOrPublicView, playerView, publicView } from "../../src/services/play/actions.ts";
import { gameChanges } from "../../src/services/play/changes.ts";
import { rematch } from "../../src/services/play/lobbies.ts";
import {
  duel,
  kasino,
  leaveMatch,
  minesweeper,
  minute,
  race,
  soloBoard,
  startWithPlayers,
  teamBoard,
  typed,
} from "../play/support.ts";
import { refusalOf } from "../support/services.ts";

/** Holds each caller until all of them have arrived. Later calls pass straight through. */
function meetingOf(count: number): () => Promise<void> {
  const waiting: (() => void)[] = [];
  return () =>
    new Promise((go) => {
      if (waiting.push(go) >= count) for (const release of waiting) release();
    });
}

describe("any caller", () => {
  test.each([
    ["an unknown verb", { type: "cells", actions: [{ verb: "dig", cell: 2 }] }, "not-a-move"],
    ["an unknown kind of move", { type: "win" }, "not-a-move"],
    ["a move that is the house's", { type: "time-out" }, "not-allowed"],
  ])("who plays %s changes nothing", async (_, move, code) => {
    const { world, ann } = await startWithPlayers();
    const id = await soloBoard(world, ann);
    await typed(ann, "a1");
    const [before, actor] = [await world.row(id), await ann.actor()];
    const refusal = await world.backend.host.change(minesweeper.rules, id, async (draft) => {
      const refused = await draft.play(actor, move as MinesweeperMove);
      return refused;
    });
    expect([refusal, await world.row(id)]).toEqual([{ code }, before]);
  });

  test("gets no hand but their own", async () => {
    const { world, ann, bob, cat } = await startWithPlayers();
    const solo = (await startMatch(await ann.actor(), { level: "easy" })).snapshot.id;
    const saved = await world.backend.host.load(kasino.rules, solo);
    for (const who of [null, bob.id, "1", 1 as unknown as string])
      expect(saved.viewFor(who).hand).toEqual([]);
    expect(await refusalOf(playerOrPublicView(await bob.actor(), kasino, solo))).toBe("not-seated");

    const id = await duel(ann, bob);
    const [anns, bobs] = (await world.state(id)).match.round.holdings.map(
      ({ hand }: { hand: string[] }) => hand,
    );
    const told = async (answer: Promise<unknown>) => {
      const json = JSON.stringify(await answer);
      return [...anns, ...bobs].filter((card) => json.includes(`"${card}"`));
    };
    expect(await told(playerView(await ann.actor(), kasino, id))).toEqual(anns);
    expect(await told(publicView(await ann.actor(), kasino, id))).toEqual([]);
    expect(await told(playerOrPublicView(await cat.actor(), kasino, id))).toEqual([]);
  });

  test("gets no log of a game in play", async () => {
    const { world, ann } = await startWithPlayers();
    expect(await refusalOf(world.backend.host.log(minesweeper.rules, await soloBoard(world, ann)))).toBe(
      "gone",
    );
  });
});

describe("two processes", () => {
  test.each(["kasino", "minesweeper"])("make one rematch of %s", async (game) => {
    const { world, ann, bob } = await startWithPlayers();
    const id = await (game === "kasino" ? duel(ann, bob) : race(ann, bob));
    if (game === "kasino") await leaveMatch(ann, id);
    else world.advance(minute);
    await world.sweep();
    const second = await world.secondBackend();
    // Each has read the finished game, and made its own rematch, before either saves.
    const meet = meetingOf(2);
    for (const { host } of [world.backend, second]) {
      const change = host.change.bind(host);
      vi.spyOn(host, "change").mockImplementation((rules, gameId, edit, read) =>
        change(
          rules,
          gameId,
          async (draft) => {
            const edited = await edit(draft);
            if (gameId === id) await meet();
            return edited;
          },
          read,
        ),
      );
    }
    const actors = [await ann.actor(), await bob.in({ backend: second }).actor()];
    const answers = await Promise.all(
      actors.map((actor) =>
        game === "kasino" ? rematch(actor, kasino, id) : rematch(actor, minesweeper, id),
      ),
    );
    expect(answers.map(({ isNew }) => isNew).sort()).toEqual([false, true]);
    expect(await world.db.selectFrom("games").select("id").execute()).toHaveLength(2);
  });

  test("lose neither's note", async () => {
    const { world, ann } = await startWithPlayers();
    const id = await soloBoard(world, ann);
    const meet = meetingOf(2);
    const noting = [world.backend, await world.secondBackend()].map(({ host }, which) =>
      host.change(minesweeper.rules, id, async (draft) => {
        draft.setMetadata({ [`from ${which}`]: true });
        await meet();
        return null;
      }),
    );
    await Promise.all(noting);
    expect(JSON.parse((await world.row(id)).screens)).toMatchObject({ "from 0": true, "from 1": true });
  });

  test("give a player one solo game", async () => {
    const { world, ann } = await startWithPlayers();
    await soloBoard(world, ann);
    const { host } = await world.secondBackend();
    const actor = await ann.actor();
    const setup = { mode: "solo", rules: usualRules, day: null } as const;
    const terms = { mode: "solo", setup, guildId: null, channelId: null };
    const another = host.create(minesweeper.rules, terms, async (draft) => {
      draft.join(actor, { slot: "minesweeper/solo" });
      return null;
    });
    expect(await refusalOf(another)).toBe("slot-taken");
  });
});

describe.each([
  ["format", { format: 99 }, "newer-format"],
  ["mode", { mode: "blitz" }, "slot-taken"],
])("a game in a %s that this process does not know", (_, unknown, refusedStart) => {
  test("is left as it is, and keeps its player's place", async () => {
    const { world, ann } = await startWithPlayers();
    const id = await soloBoard(world, ann);
    await world.db
      .updateTable("games")
      .set({ ...unknown, state: '{"new":true}' })
      .execute();
    const before = await world.row(id);
    expect(await refusalOf(typed(ann, "a1"))).toBe("newer-format");
    expect(await refusalOf(startSolo(await ann.actor(), usualRules))).toBe(refusedStart);
    expect(await world.row(id)).toEqual(before);
  });

  test("does not keep the sweep from other games' deadlines", async () => {
    const { world, ann } = await startWithPlayers();
    const id = await soloBoard(world, ann, ".*.", { timeLimit: 10 });
    await typed(ann, "a1");
    const row = { ...(await world.row(id)), ...unknown, deadline_at: 1 };
    const newer = Array.from({ length: 200 }, (_, place) => ({ ...row, id: `newer-${place}` }));
    await world.db.insertInto("games").values(newer).execute();
    world.advance(10_000);
    await world.sweep();
    expect([(await world.row(id)).status, await world.row(newer[0])]).toEqual(["finished", newer[0]]);
  });
});

describe("a subscription", () => {
  test("hears of each move until it is ended", async () => {
    const { world, ann } = await startWithPlayers();
    const id = await teamBoard(world, ann);
    const [ended, kept] = [vi.fn(), vi.fn()];
    const end = gameChanges(world.backend).subscribe(id, ended);
    gameChanges(world.backend).subscribe(id, kept);
    const first = (await typed(ann, "a1")).snapshot.version;
    end();
    const second = (await typed(ann, "c1")).snapshot.version;
    expect([ended.mock.calls, kept.mock.calls]).toEqual([[[first]], [[first], [second]]]);
  });

  test("hears of another process's move", async () => {
    const { world, ann } = await startWithPlayers();
    const id = await teamBoard(world, ann);
    const [changes, listener] = [gameChanges(await world.secondBackend()), vi.fn()];
    changes.subscribe(id, listener);
    const { version } = (await typed(ann, "a1")).snapshot;
    await changes.poll();
    expect(listener).toHaveBeenLastCalledWith(version);
  });

  test("that fails is logged, and harms neither the move nor other listeners", async () => {
    const { world, ann } = await startWithPlayers();
    const id = await teamBoard(world, ann);
    const other = vi.fn();
    gameChanges(world.backend).subscribe(id, () => {
      throw new Error("A broken listener");
    });
    gameChanges(world.backend).subscribe(id, other);
    await typed(ann, "a1");
    expect(other).toHaveBeenCalledOnce();
    expect(world.errors.splice(0)).toEqual([expect.stringContaining("A broken listener")]);
  });
});
