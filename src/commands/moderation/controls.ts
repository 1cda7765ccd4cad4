import { z } from "zod";
import { wordsSchema } from "../leaderboards/link.ts";
import { control, field } from "../ui/controls.ts";

const playerActions = ["hide", "unhide", "nickname-off", "nickname-on", "strike", "restore"] as const;
export type PlayerAction = (typeof playerActions)[number];

const page = { page: field.count };
const result = { user: field.userId, game: field.gameId };

export const controls = {
  /** On a leaderboard. It lists the rows of that page. */
  rows: control("mod.rows", { words: wordsSchema, ...page }),
  row: control("mod.row", { words: wordsSchema }),
  player: control("mod.player", { uses: field.count.optional() }),
  /** A select whose values are made by `resultValue`. */
  result: control("mod.result", {}),
  act: control("mod.act", {
    action: z.enum(playerActions),
    user: field.userId,
    game: field.gameId.optional(),
  }),
  /** With no page, it posts the first. `slot` only keeps the ids of one message apart. */
  watch: control("mod.watch", { ...result, page: field.count.optional(), slot: field.count.optional() }),
  setAside: control("mod.set-aside", page),
  log: control("mod.log", page),
  nicknames: control("mod.nicknames", { isOff: field.flag }),
};

export const resultValue = {
  of: ({ userId, gameId }: Record<"userId" | "gameId", string>): string => `${userId}/${gameId}`,
  schema: z
    .string()
    .transform((value) => value.split("/"))
    .pipe(z.tuple([field.userId, field.gameId])),
};
