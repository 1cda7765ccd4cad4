import { z } from "zod";
import type { Context } from "./contract.ts";
import { chooseDisplay, displayChoiceSchema, displayFor, displays } from "./preferences.ts";

/** The `display` and `private` options of one game. Null leaves each to the player's settings. */
export const wishesSchema = z.object({
  display: displayChoiceSchema.default(null),
  private: z.boolean().nullable().default(null),
});

export type Wishes = z.infer<typeof wishesSchema>;

export const noWishes: Wishes = wishesSchema.parse({});

/** How a button carries wishes until the game that they are for is started. */
export const wishFields = {
  display: z.enum([...displays, "usual"]),
  private: z.enum(["true", "false", "null"]),
};

export type PackedWishes = z.infer<z.ZodObject<typeof wishFields>>;

export function packWishes({ player }: Context, wishes: Wishes): PackedWishes {
  return {
    display: wishes.display ? displayFor(player, wishes.display) : "usual",
    private: `${wishes.private}`,
  };
}

export function unpackWishes({ player }: Context, packed: PackedWishes): Wishes {
  return {
    display: chooseDisplay(player, packed.display === "usual" ? undefined : packed.display),
    private: packed.private === "null" ? null : packed.private === "true",
  };
}
