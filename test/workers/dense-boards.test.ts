import { expect, onTestFinished, test, vi } from "vitest";
import { type } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

test.each([
  [20, "urgent"],
  [45, "long"],
])(
  "laying %i mines on 10×10 is %s work, so that dense boards leave a thread to hints",
  async (mines, kind) => {
    const world = await startServices();
    const ann = world.user();
    await ann.command("minesweeper start", { width: 10, height: 10, mines, display: "text" });
    const run = vi.spyOn(world.backend.workers, "run");
    onTestFinished(() => run.mockRestore());
    await type(ann, "e5");
    expect(run.mock.calls.find(([{ name }]) => name === "minesweeper/think")?.[3]).toBe(kind);
  },
);
