import { z } from "zod";
import { firstRepeated, fullDeck } from "../../games/kasino/cards.ts";
import { choosePlay } from "../../games/kasino/computer/levels.ts";
import type { Situation } from "../../games/kasino/computer/situation.ts";
import { defaultRules } from "../../games/kasino/house-rules.ts";
import { handSize } from "../../games/kasino/round.ts";
import { houseRulesSchema } from "../../games/kasino/schemas.ts";
import { stakesAfter } from "../../games/kasino/scoring.ts";
import type { Level } from "../../games/kasino/types.ts";
import { writtenCardsSchema, writtenPlaySchema } from "../../games/kasino/written-cards.ts";
import { readJsonLines, writeLine } from "../lines.ts";

const playsInRound = 48;
const count = z.int().min(0).max(1000);
const side = z.enum(["me", "opponent"]);

const viewSchema = z
  .object({
    hand: writtenCardsSchema
      .min(1, "there is no card to play")
      .max(handSize, "a hand has at most four cards"),
    table: writtenCardsSchema,
    myPile: writtenCardsSchema,
    opponentPile: writtenCardsSchema,
    rules: houseRulesSchema
      .refine(({ teams }) => teams === "none", "a view is of two players, and pairs need four")
      .default(defaultRules),
    opponentHandSize: count.max(handSize),
    deckSize: count,
    myScore: count,
    opponentScore: count,
    mySweeps: count,
    opponentSweeps: count,
    lastCapturer: side.nullable(),
    history: z.array(writtenPlaySchema.extend({ by: side })).max(playsInRound),
  })
  .superRefine((view, context) => {
    const seen = [...view.hand, ...view.table, ...view.myPile, ...view.opponentPile];
    const repeated = firstRepeated(seen);
    const total = seen.length + view.opponentHandSize + view.deckSize;
    const shortfall = view.hand.length - view.opponentHandSize;
    if (repeated) context.addIssue(`${repeated} appears twice among the hand, the table and the piles`);
    else if (total !== fullDeck.length) {
      context.addIssue(`the hands, the table, the piles and the deck hold ${total} cards, not 52`);
    } else if (shortfall !== 0 && shortfall !== 1) {
      context.addIssue(
        "opponentHandSize: the opponent holds as many cards as the player to move, or one fewer",
      );
    }
  });

export async function think({ level, seed }: { level: Level; seed: string }): Promise<void> {
  for await (const { value } of readJsonLines(viewSchema)) {
    await writeLine(JSON.stringify(choosePlay(level, situationIn(value), seed, () => false)));
  }
}

function situationIn(view: z.infer<typeof viewSchema>): Situation {
  const { rules, hand, table, deckSize, lastCapturer, history } = view;
  return {
    rules,
    stakes: stakesAfter(null, rules),
    hand,
    table,
    deckSize,
    me: { handSize: hand.length, pile: view.myPile, sweeps: view.mySweeps, banked: view.myScore },
    opponents: [
      {
        handSize: view.opponentHandSize,
        pile: view.opponentPile,
        sweeps: view.opponentSweeps,
        banked: view.opponentScore,
      },
    ],
    partner: null,
    lastCapturer: lastCapturer && side.options.indexOf(lastCapturer),
    history: history.map((played) => ({ ...played, by: side.options.indexOf(played.by) })),
  };
}
