import { z } from "zod";
import type { Context } from "../contract.ts";
import { type Button, button } from "../ui/components.ts";
import { control } from "../ui/controls.ts";

export const wordSeparator = ",";
export const wordsSchema = z.string().regex(/^[\w,-]{1,80}$/);

export const openControl = control("ranks-open", { words: wordsSchema });

interface LeaderboardLink {
  /** As in the command's `game` option. */
  readonly game: string;
  readonly ranking?: string;
  /** The values of the ranking's facets, such as `size: "medium"`. An unranked value gives the default. */
  readonly [facet: string]: string | undefined;
}

/** Posts the leaderboard as a new private message, and leaves the message that holds the button alone. */
export function leaderboardButton({ say }: Pick<Context, "say">, link: LeaderboardLink): Button {
  const words = Object.values(link).filter((word) => wordsSchema.safeParse(word).success);
  return button(openControl.id({ words: words.join(wordSeparator) }), {
    label: say.common.leaderboard,
  });
}
