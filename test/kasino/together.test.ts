import { describe, expect, test } from "vitest";
import { has } from "../support/kasino.ts";
import { type Player, startServices } from "../support/services.ts";

const minutes = 60_000;

describe("a challenge", () => {
  test("is for one person, who may decline it or let it expire", async () => {
    const world = await startServices();
    const [ann, bob] = [world.user(), world.user()];
    const challenge = await ann.command("casino", { opponent: bob });
    expect((await ann.press(challenge, "Join")).text).toContain("already joined");
    expect((await world.user().press(challenge, "Join")).text).toContain("for someone else");
    expect((await bob.choose(challenge, "1 minute for a turn")).text).toContain("Only the player who opened");
    expect((await bob.press(challenge, "Decline")).text).toContain("was closed");
    const ignored = await ann.command("casino", { opponent: bob });
    await world.restart(24 * 60 * minutes);
    expect((await bob.press(ignored, "Join")).text).toContain("did not begin in time");
    expect(await world.db.selectFrom("players").select("id").execute()).toEqual([{ id: ann.id }]);
  });

  test("cannot be sent without limit", async () => {
    const world = await startServices();
    const [ann, bob] = [world.user(), world.user()];
    for (let sent = 0; sent < 10; sent++) await ann.command("casino", { opponent: bob });
    expect(await ann.command("casino", { opponent: bob })).toMatchObject({
      pings: [],
      text: expect.stringContaining("already in 10 shared games"),
    });
  });
});

describe("an open table", () => {
  const open = async (user: Player) => user.press(await user.command("casino"), "Play with friends");

  test("for two offers no Start, and refuses one from an older screen", async () => {
    const ann = (await startServices()).user();
    const forThree = await ann.choose(await open(ann), "3 players");
    const forTwo = await ann.choose(forThree, "2 players");
    expect([has(forTwo, "Start"), forTwo.text.includes("Starting sooner")]).toEqual([false, false]);
    expect((await ann.press(forThree, "Start")).text).toContain("At least two players");
  });

  test("of two who take the last seat at once, one gets it and the other is told", async () => {
    const world = await startServices();
    const [ann, ...others] = [world.user(), world.user(), world.user()];
    const lobby = await ann.choose(await open(ann), "2 players");
    const answers = await Promise.all(others.map((user) => user.press(lobby, "Join")));
    expect(
      answers.map((answer) => [has(answer, "My hand"), answer.text.includes("every seat is taken")]).sort(),
    ).toEqual([
      [false, true],
      [true, false],
    ]);
  });
});
