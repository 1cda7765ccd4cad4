import { z } from "zod";
import type { KasinoTypes } from "../../games/kasino/game.ts";
import { type HouseRules, houseRuleChoices, variants } from "../../games/kasino/house-rules.ts";
import { lessonPages } from "../../games/kasino/lessons.ts";
import type { MatchReview, Verdict } from "../../games/kasino/review/review.ts";
import { cardPlaySchema, houseRulesSchema } from "../../games/kasino/schemas.ts";
import { tableSizes, turnMinutes } from "../../games/kasino/table-terms.ts";
import { levels } from "../../games/kasino/types.ts";
import type { KasinoFacts } from "../../services/kasino/hosted.ts";
import type { MatchResult } from "../../services/kasino/playing.ts";
import type { MatchStart } from "../../services/kasino/starting.ts";
import { gameId } from "./common.ts";
import type { Calls } from "./messages.ts";
import type { ShownLobby, ShownScores, ShownSession } from "./shown.ts";

export interface PlayStyle {
  readonly onePress: boolean;
  readonly unmarked: boolean;
}

export type ShownTable = ShownLobby<KasinoTypes, KasinoFacts>;
export type ShownMatch = ShownSession<KasinoTypes, KasinoFacts>;

const level = z.enum(levels);
const variant = z.enum(variants);
/** A match, and the version that the player had before them. */
const seenMatch = z.object({ id: gameId, seen: z.int().nonnegative() });

const houseRule = z
  .object(
    Object.fromEntries(Object.entries(houseRuleChoices).map(([name, choices]) => [name, z.enum(choices)])),
  )
  .partial();

export const kasinoRequests = {
  /** Changes those that are given. With none, it only reads them. */
  settings: z
    .object({ rules: houseRule, onePress: z.boolean(), unmarked: z.boolean(), mentions: z.boolean() })
    .partial(),
  /** A match that is under way is only given up if `replace` names it. */
  solo: z.object({ level, variant, replace: seenMatch.optional() }),
  table: z.object({ variant, inPairs: z.boolean() }),
  arrange: z.object({
    id: gameId,
    change: z.union([
      z.object({ seats: z.literal(tableSizes) }),
      z.object({ minutes: z.literal(turnMinutes) }),
      z.object({ computers: level }),
    ]),
  }),
  side: z.object({ id: gameId, side: z.literal([0, 1]) }),
  play: seenMatch.extend(cardPlaySchema.shape),
  nextRound: seenMatch,
  hint: seenMatch,
  leave: seenMatch,
  review: z.object({ id: gameId }),
  /** Judges another play in the position of a move that the review has noted. */
  tryAgain: cardPlaySchema.extend({ id: gameId, round: z.int().positive(), move: z.int().positive() }),
  /** A finished match, whose view holds its record. */
  replay: z.object({ id: gameId }),
  /** The picture of a page of How to play. */
  lesson: z.object({ page: z.enum(lessonPages), rules: houseRulesSchema }),
  /** This server's, or outside a server everyone's. */
  scores: z.object({
    ranking: z.enum(["wins", "streak", "rating"]),
    level,
    variant,
    page: z.int().nonnegative(),
  }),
};

export interface KasinoAnswers {
  settings: PlayStyle & { readonly rules: HouseRules; readonly mentions: boolean };
  /** `in-the-way` shows the match that would have to be replaced. */
  solo: MatchStart["events"];
  table: null;
  arrange: null;
  side: null;
  play: MatchResult["events"];
  nextRound: MatchResult["events"];
  hint: MatchResult["events"];
  leave: MatchResult["events"];
  review: MatchReview & { readonly match: ShownMatch };
  tryAgain: Verdict;
  replay: ShownMatch;
  /** A PNG, in base64. */
  lesson: string;
  scores: ShownScores;
}

export type KasinoCalls = Calls<"kasino", typeof kasinoRequests, KasinoAnswers>;
