import { expect, onTestFinished } from "vitest";
import { openWorld, type World, type WorldOptions } from "./open-world.ts";

export { gameIdOf, noon, type World } from "./open-world.ts";

/**
 * `openWorld`, for one test. The test fails if the bot breaks one of Discord's rules, or logs an error that the
 * test leaves in `errors`.
 */
export async function startWorld(options: WorldOptions = {}): Promise<World> {
  const world = await openWorld(options);
  onTestFinished(async () => {
    await world.close();
    expect(world.discord.violations).toEqual([]);
    expect(world.errors).toEqual([]);
  });
  return world;
}
