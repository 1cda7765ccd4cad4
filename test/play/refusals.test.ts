import { expect, test } from "vitest";
import { Refusal } from "../../src/common/refusal.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { sentences } from "../../src/i18n/index.ts";
import { refusalText } from "../../src/i18n/wording/errors.ts";
import { games } from "../../src/registry.ts";
import { readServer, resetServer } from "../../src/services/admin/server-admin.ts";
import * as tables from "../../src/services/kasino/starting.ts";
import { rulesFor } from "../../src/services/minesweeper/choices.ts";
import { giveUp } from "../../src/services/minesweeper/playing.ts";
import { review } from "../../src/services/minesweeper/review.ts";
import { openSharedBoard } from "../../src/services/minesweeper/starting.ts";
import { playerView, publicView, touch } from "../../src/services/play/actions.ts";
import { beginLobby, joinLobby, leaveLobby, rematch } from "../../src/services/play/lobbies.ts";
import { setNickname } from "../../src/services/preferences/profile.ts";
import { readStatistics } from "../../src/services/stats/index.ts";
import type { Player } from "../support/services.ts";
import {
  duel,
  kasino,
  leaveMatch,
  minesweeper,
  personOf,
  race,
  soloBoard,
  startWithPlayers,
  tableOfThree,
  teamBoard,
  typed,
} from "./support.ts";

type Cast = Awaited<ReturnType<typeof startWithPlayers>>;

/** Sets the scene, and gives the step that is refused. */
type Scene = (cast: Cast) => Promise<() => unknown>;

/** The step is taken by `player`, with a fresh actor. */
const by = (player: Player, step: (actor: Awaited<ReturnType<Player["actor"]>>) => unknown) => async () =>
  step(await player.actor());

const raceLobby = async (opener: Player) =>
  (await openSharedBoard(await opener.actor(), "race", usualRules)).id;
const tableLobby = async (opener: Player) => (await tables.openTable(await opener.actor())).id;
const asking =
  (asked: Parameters<typeof rulesFor>[1]): Scene =>
  async ({ ann }) =>
    by(ann, (it) => rulesFor(it, asked));

const cases: [code: string, what: string, scene: Scene][] = [
  ["gone", "a game that never was", async ({ ann }) => by(ann, (it) => playerView(it, kasino, "nothing"))],
  [
    "gone",
    "one game's id given to the other",
    async ({ world, ann }) => {
      const id = await soloBoard(world, ann);
      return by(ann, (it) => playerView(it, kasino, id));
    },
  ],
  [
    "gone",
    "a co-op move from another channel",
    async ({ world, ann, bob }) => {
      const id = await teamBoard(world, ann);
      return () => typed(bob.in({ channel: "5" }), "a1", id);
    },
  ],
  [
    "gone",
    "joining from another channel",
    async ({ ann, bob }) => {
      const id = await tableLobby(ann);
      return by(bob.in({ channel: "5" }), (it) => joinLobby(it, kasino, id));
    },
  ],
  [
    "damaged",
    "a move in a damaged game",
    async ({ world, ann }) => {
      const id = await soloBoard(world, ann);
      await world.db.updateTable("games").set({ status: "damaged" }).execute();
      return () => typed(ann, "a1", id);
    },
  ],
  [
    "not-seated",
    "a move on someone else's board",
    async ({ world, ann, bob }) => {
      const id = await soloBoard(world, ann);
      return () => typed(bob, "a1", id);
    },
  ],
  [
    "not-seated",
    "an onlooker's rematch",
    async ({ ann, bob, cat }) => {
      const id = await duel(ann, bob);
      await leaveMatch(ann, id);
      return by(cat, (it) => rematch(it, kasino, id));
    },
  ],
  [
    "not-understood",
    "watching someone's own game",
    async ({ world, ann, bob }) => {
      const id = await soloBoard(world, ann);
      return by(bob, (it) => publicView(it, minesweeper, id));
    },
  ],
  [
    "not-understood",
    "a review before the end",
    async ({ world, ann }) => {
      const id = await soloBoard(world, ann);
      await typed(ann, "a1");
      return by(ann, (it) => review(it, id));
    },
  ],
  [
    "not-understood",
    "a rematch before the end",
    async ({ ann, bob }) => {
      const id = await duel(ann, bob);
      return by(ann, (it) => rematch(it, kasino, id));
    },
  ],
  [
    "left-game",
    "a hand at a table that one has left",
    async ({ ann, bob }) => {
      const id = await tableOfThree(ann, bob);
      await leaveMatch(bob, id);
      return by(bob, (it) => touch(it, kasino, id));
    },
  ],
  [
    "already-posted",
    "the same request twice",
    async ({ ann }) => {
      const open = by(ann, (it) => tables.openTable(it, { request: "press" }));
      await open();
      return open;
    },
  ],
  [
    "forced-private",
    "a table where nobody could see it",
    async ({ ann }) =>
      () =>
        tableLobby(ann.in({ audience: "forced-private" })),
  ],
  [
    "nobody-here",
    "co-op in the bot's DM",
    async ({ ann }) => by(ann.in({ dm: true }), (it) => openSharedBoard(it, "coop", usualRules)),
  ],
  [
    "already-joined",
    "joining one's own lobby",
    async ({ ann }) => {
      const id = await raceLobby(ann);
      return by(ann, (it) => joinLobby(it, minesweeper, id));
    },
  ],
  [
    "not-joined",
    "leaving a lobby that one is not in",
    async ({ ann, bob }) => {
      const id = await raceLobby(ann);
      return by(bob, (it) => leaveLobby(it, minesweeper, id));
    },
  ],
  [
    "lobby-full",
    "a ninth racer",
    async ({ world, ann, bob }) => {
      const id = await raceLobby(ann);
      for (let seat = 1; seat < 8; seat++) await joinLobby(await world.user().actor(), minesweeper, id);
      return by(bob, (it) => joinLobby(it, minesweeper, id));
    },
  ],
  [
    "lobby-begun",
    "joining a race that has begun",
    async ({ ann, bob, cat }) => {
      const id = await race(ann, bob);
      return by(cat, (it) => joinLobby(it, minesweeper, id));
    },
  ],
  [
    "seat-reserved",
    "taking someone else's challenge",
    async ({ ann, bob, cat }) => {
      const { id } = await tables.challenge(await ann.actor(), personOf(bob));
      return by(cat, (it) => joinLobby(it, kasino, id));
    },
  ],
  [
    "opener-only",
    "starting someone else's lobby",
    async ({ ann, bob }) => {
      const id = await tableLobby(ann);
      await joinLobby(await bob.actor(), kasino, id);
      return by(bob, (it) => beginLobby(it, kasino, id));
    },
  ],
  [
    "too-few-players",
    "a race of one",
    async ({ ann }) => {
      const id = await raceLobby(ann);
      return by(ann, (it) => beginLobby(it, minesweeper, id));
    },
  ],
  [
    "too-few-players",
    "starting a challenge that is not accepted",
    async ({ ann, bob }) => {
      const { id } = await tables.challenge(await ann.actor(), personOf(bob));
      return by(ann, (it) => beginLobby(it, kasino, id));
    },
  ],
  [
    "already-rematched",
    "a second rematch",
    async ({ ann, bob }) => {
      const id = await duel(ann, bob);
      await leaveMatch(ann, id);
      await rematch(await ann.actor(), kasino, id);
      return by(ann, (it) => rematch(it, kasino, id));
    },
  ],
  [
    "too-many-games",
    "joining an eleventh race",
    async ({ ann, bob }) => {
      for (let opened = 0; opened < 10; opened++) await raceLobby(ann);
      const id = await raceLobby(bob);
      return by(ann, (it) => joinLobby(it, minesweeper, id));
    },
  ],
  [
    "team-full",
    "a team's fifty-first player",
    async ({ world, ann, bob }) => {
      const id = await teamBoard(world, ann);
      await world.backend.host.change(minesweeper.rules, id, async (draft) => {
        for (let seat = 1; seat < 50; seat++) draft.join(personOf(world.user()));
        return null;
      });
      return () => typed(bob, "a1", id);
    },
  ],
  [
    "may-not-end",
    "a teammate's ending a co-op game",
    async ({ world, ann, bob }) => {
      const id = await teamBoard(world, ann);
      await typed(bob, "a1");
      return by(bob, (it) => giveUp(it, id, 1));
    },
  ],
  [
    "may-not-end",
    "another channel's moderator ending a co-op game",
    async ({ world, ann, bob }) => {
      const id = await teamBoard(world, ann);
      await typed(bob, "a1");
      return by(bob.in({ channel: "5", canModerate: true }), (it) => giveUp(it, id, 1));
    },
  ],
  [
    "team-elsewhere",
    "another server's moderator ending a co-op game",
    async ({ world, ann, bob }) => {
      const id = await teamBoard(world, ann);
      await typed(bob, "a1");
      return by(bob.in({ guild: "77", canModerate: true }), (it) => giveUp(it, id, 1));
    },
  ],
  [
    "no-game",
    "a move with no game",
    async ({ ann }) =>
      () =>
        typed(ann, "a1"),
  ],
  ["size-and-custom", "a size and a width", asking({ preset: "small", width: 5 })],
  ["one-cell", "a board of one cell", asking({ width: 1 })],
  ["width", "too wide a board", asking({ width: 31, height: 5 })],
  ["height", "a board of no height", asking({ width: 5, height: 0 })],
  ["mines", "a mine in every cell", asking({ width: 5, mines: 25 })],
  ["time-limit", "too short a time limit", asking({ timeLimit: 9 })],
  [
    "yourself",
    "challenging oneself",
    async ({ ann }) => by(ann, (it) => tables.challenge(it, personOf(ann))),
  ],
  [
    "bot",
    "challenging a bot",
    async ({ world, ann }) => by(ann, (it) => tables.challenge(it, personOf(world.user({ bot: true })))),
  ],
  [
    "too-many-seated",
    "fewer seats than players",
    async ({ ann, bob, cat }) => {
      const id = await tableLobby(ann);
      for (const player of [bob, cat]) await joinLobby(await player.actor(), kasino, id);
      return by(ann, (it) => tables.arrangeTable(it, id, { seats: 2 }));
    },
  ],
  ["servers-only", "a server's settings in a DM", async ({ ann }) => by(ann.in({ dm: true }), readServer)],
  ["needs-moderator", "a server's tools for a member", async ({ ann }) => by(ann, readServer)],
  [
    "needs-manage-server",
    "a reset by a moderator",
    async ({ ann }) => by(ann.in({ canTimeOutMembers: true }), resetServer),
  ],
  ["nickname-invisible", "a blank nickname", async ({ ann }) => by(ann, (it) => setNickname(it, "\u200b"))],
  [
    "nickname-too-long",
    "a long nickname",
    async ({ ann }) => by(ann, (it) => setNickname(it, "x".repeat(33))),
  ],
  ["no-results", "a newcomer's statistics", async ({ ann }) => by(ann, (it) => readStatistics(it, ann.id))],
  [
    "no-results-of-theirs",
    "another newcomer's statistics",
    async ({ ann, bob }) => by(ann, (it) => readStatistics(it, bob.id)),
  ],
  [
    "stats-not-shared",
    "someone's statistics in a DM",
    async ({ ann, bob }) => by(ann.in({ dm: true }), (it) => readStatistics(it, bob.id)),
  ],
];

// Each is refused with its code, changes nothing, and has words in both languages.
test.each(cases)("%s: %s", async (code, _, scene) => {
  const cast = await startWithPlayers();
  const step = await scene(cast);
  const stored = () => cast.world.db.selectFrom("games").selectAll().orderBy("id").execute();
  const before = await stored();
  const refusal = await Promise.resolve(step()).catch((error: unknown) => error);
  if (!(refusal instanceof Refusal)) throw new Error("It was not refused", { cause: refusal });
  expect([refusal.reason.code, await stored()]).toEqual([code, before]);
  const words = Object.values(sentences).map(
    (say) =>
      games.map((game) => game.explain?.(refusal, say)).find(Boolean) ?? refusalText(refusal.reason, say),
  );
  expect(new Set(words.filter(Boolean)).size).toBe(2);
});
