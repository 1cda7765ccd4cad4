import { expect, test } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import type { Actor } from "../../src/services/actor.ts";
import { openTable, startSolo as startMatch } from "../../src/services/kasino/starting.ts";
import { startDaily } from "../../src/services/minesweeper/daily.ts";
import { playTyped } from "../../src/services/minesweeper/playing.ts";
import { hostedPuzzles } from "../../src/services/minesweeper/puzzles.ts";
import { openSharedBoard, startSolo } from "../../src/services/minesweeper/starting.ts";
import { turnAllNicknamesOff } from "../../src/services/moderation/actions.ts";
import { touch } from "../../src/services/play/actions.ts";
import { joinLobby } from "../../src/services/play/lobbies.ts";
import { setAppearsGlobally, setNickname } from "../../src/services/preferences/profile.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { nextPuzzle } from "../../src/services/puzzles/index.ts";
import { createLink, hashOf, signedIn } from "../../src/services/sign-in/index.ts";
import { minesweeper, startWithPlayers, teamBoard } from "../play/support.ts";
import { everyRow } from "../support/database.ts";
import { startLive } from "../support/live.ts";
import { refusalOf } from "../support/services.ts";

// A request has read who its player is, and they delete their data before it writes.

test.each(["chat", "page"])("no write of a %s request brings a deleted player back", async (frontEnd) => {
  const { world, ann, bob } = await startWithPlayers();
  const team = await teamBoard(world, bob);
  const lobby = await openSharedBoard(await bob.actor(), "race", usualRules);
  // Asking for the live board is all that Ann has done.
  const { session } = (await (await startLive(world)).socket(ann)).welcome;
  const read = frontEnd === "chat" ? await ann.actor() : await signedIn(world.backend, hashOf(session));
  const actor = { ...(read as Actor), locale: "en-US", canManageServer: true };
  const writes = {
    solo: () => startSolo(actor, usualRules),
    daily: () => startDaily(actor),
    coop: () => openSharedBoard(actor, "coop", usualRules),
    match: () => startMatch(actor, { level: "easy" }),
    table: () => openTable(actor),
    join: () => joinLobby(actor, minesweeper, lobby.id),
    teamMove: () => playTyped(actor, { id: team }, "a1"),
    teamLook: () => touch(actor, minesweeper, team),
    setting: () => setAppearsGlobally(actor, true),
    nickname: () => setNickname(actor, "Annikki"),
    puzzle: () => nextPuzzle(actor, hostedPuzzles),
    link: () => createLink(actor, { game: null, id: null }),
    moderation: () => turnAllNicknamesOff(actor, true),
  };
  async function expectAllRefused() {
    for (const [name, write] of Object.entries(writes))
      expect(await refusalOf(write), name).toBe("data-deleted");
  }

  await eraseData(await ann.actor());
  await expectAllRefused();
  expect(await everyRow(world.db)).not.toContain(ann.id);

  // Nor does it write into the new player that she becomes.
  await setNickname(await ann.actor(), "Anew");
  await expectAllRefused();
});

test("busy pages leave nothing behind when their player deletes their data", async () => {
  const { world, ann } = await startWithPlayers();
  const live = await startLive(world);
  for (let round = 0; round < 5; round++) {
    const pages = await Promise.all([1, 2, 3, 4].map(() => live.socket(ann)));
    const requests = [
      ["common/settings", { nickname: "Annikki", animations: true }],
      ["minesweeper/solo", { rules: usualRules }],
      ["common/settings", { language: "fi" }],
      ["kasino/solo", { level: "easy", variant: "standard" }],
    ] as const;
    const askUntilClosed = pages.map(async (page, index) => {
      while (page.socket.readyState === page.socket.OPEN)
        await page.ask(...requests[index]).catch(() => null);
    });
    await pages[0].until(() => pages[0].received.length > round + 1);
    await eraseData(await ann.actor());
    await Promise.all(askUntilClosed);
    await world.tidy();
    expect(await everyRow(world.db)).not.toContain(ann.id);
  }
});
