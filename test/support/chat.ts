import type { Shown, ShownButton } from "./discord.ts";
import type { World } from "./open-world.ts";

// What the helpers that play games need, so that they serve with the stand-in and without it.

export interface ChatUser<Reply extends Shown = Shown> {
  command(name: string, options?: Record<string, string | number | boolean>): Promise<Reply>;
  press(message: Shown, button: string | RegExp | ShownButton | undefined): Promise<Reply>;
}

export type Backstage = Pick<World, "rig" | "state" | "advance">;
