import { z } from "zod";
import type { KasinoTypes } from "../../games/kasino/game.ts";
import { type HouseRules, houseRuleChoices, variants } from "../../games/kasino/house-rules.ts";
import { lessonPages } from "../../games/kasino/lessons.ts";
import type { MatchReview, MoveQuality } from "../../games/kasino/review/review.ts";
import { cardPlaySchema, houseRulesSchema } from "../../games/kasino/schemas.ts";
import { tableSizes, turnMinutes } from "../../games/kasino/table-terms.ts";
import { levels } from "../../games/kasino/types.ts";
import type { KasinoFacts } from "../../services/kasino/hosted.ts";
import type { MatchResult } from "../../services/kasino/playing.ts";
import { type PlayStyle, playStyleSchema } from "../../services/kasino/playing.ts";
import type { MatchStart } from "../../services/kasino/starting.ts";
import { changeSchema } from "../../services/preferences/index.ts";
import { gameId } from "./common.ts";
import type { CallsOf } from "./messages.ts";
import type { ShownLobby, ShownSnapshot } from "./shown.ts";

export type ShownTable = ShownLobby<KasinoTypes, KasinoFacts>;
export type ShownMatch = ShownSnapshot<KasinoTypes, KasinoFacts>;

const level = z.enum(levels);
const variant = z.enum(variants);
/** A match, and the version that the player saw. */
const seenMatch = z.object({ id: gameId, seen: z.int().nonnegative() });

const houseRule = z
  .object(
    Object.fromEntries(Object.entries(houseRuleChoices).map(([name, choices]) => [name, z.enum(choices)])),
  )
  .partial();

export const kasinoRequests = {
  /** Changes those that are given. With none, it only reads them. */
  settings: z
    .object({ rules: houseRule, mentions: z.boolean() })
    .partial()
    .and(changeSchema(playStyleSchema)),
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
  /** From a player who was away: their clock may run. */
  back: z.object({ id: gameId }),
  callOff: z.object({ id: gameId }),
  review: z.object({ id: gameId }),
  /** Judges another play in the position of a move that the review has noted. */
  tryAgain: cardPlaySchema.extend({ id: gameId, round: z.int().positive(), move: z.int().positive() }),
  /** A finished match, whose view holds its record. */
  replay: z.object({ id: gameId }),
  /** The picture of a page of How to play. */
  lesson: z.object({ page: z.enum(lessonPages), rules: houseRulesSchema }),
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
  back: MatchResult["events"];
  callOff: null;
  review: MatchReview & { readonly match: ShownMatch };
  tryAgain: MoveQuality;
  replay: ShownMatch;
  /** A PNG, in base64. */
  lesson: string;
}

export type KasinoCalls = CallsOf<"kasino", typeof kasinoRequests, KasinoAnswers>;
