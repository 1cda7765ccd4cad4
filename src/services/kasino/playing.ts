import { z } from "zod";
import type { Advice } from "../../games/kasino/advice.ts";
import { legalCaptures } from "../../games/kasino/captures.ts";
import type { Card } from "../../games/kasino/cards.ts";
import type { KasinoTypes } from "../../games/kasino/game.ts";
import type { CardPlay, KasinoMove, KasinoView } from "../../games/kasino/types.ts";
import type { Draft } from "../../host/draft.ts";
import { Refusal } from "../../refusal.ts";
import type { Actor } from "../actor.ts";
import { preferences } from "../preferences.ts";
import { type ActionResult, act, type CommonEvent, type UiUpdate } from "../sessions.ts";
import { hosted, type KasinoFacts } from "./hosted.ts";
import { adviceTask } from "./tasks.ts";

// What a player can do in a match.

export const playStyle = preferences(
  "kasino-play",
  z.object({ onePress: z.boolean().default(false), unmarked: z.boolean().default(false) }),
);

type MatchEvent =
  | { readonly type: "played" }
  | { readonly type: "not-your-turn" }
  /** Nothing was played: the card is still to be told what it takes. `take` may not add up, or be complete, yet. */
  | ({ readonly type: "choosing" } & CardPlay)
  | { readonly type: "advice"; readonly advice: Advice };

export type MatchResult = ActionResult<KasinoTypes, KasinoFacts, MatchEvent>;

/** A match, and the version that the player's screen showed. */
export interface Turn {
  readonly id: string;
  readonly seen: number;
  readonly ui?: UiUpdate<KasinoTypes, MatchEvent>;
}

type MatchDraft = Draft<KasinoTypes>;
type Events = readonly (MatchEvent | CommonEvent)[];

/** The latest versions between which no card moved, as when someone else left. */
const stillSchema = z.tuple([z.int(), z.int()]);

function oldestCurrent({ notes, version }: MatchDraft): number {
  const [from, to] = stillSchema.safeParse(notes.still).data ?? [];
  return to === version && from !== undefined ? from : version;
}

/** A press counts only from a screen that shows the cards as they are. */
function onTurn(
  actor: Actor,
  turn: Turn,
  action: (draft: MatchDraft, view: KasinoView) => Promise<Events>,
): Promise<MatchResult> {
  return act(actor, hosted, turn, async (draft, view) =>
    turn.seen >= oldestCurrent(draft) && turn.seen <= draft.version
      ? action(draft, view)
      : [{ type: "stale" }],
  );
}

async function makeMove(actor: Actor, draft: MatchDraft, move: KasinoMove): Promise<Events> {
  const refusal = await draft.play(actor, move);
  if (refusal === null) return move.type === "play" ? [{ type: "played" }] : [];
  if (refusal.code === "wrong-sum" || refusal.code === "group-left")
    return [{ type: "choosing", play: refusal.play, take: refusal.take }];
  if (refusal.code === "not-your-turn") return [{ type: "not-your-turn" }];
  // From a current screen, no control that was really shown is refused for anything else.
  throw new Refusal({ code: "not-understood" });
}

function inTableOrder({ table }: KasinoView, { play, take }: CardPlay): CardPlay {
  return { play, take: take.toSorted((one, other) => table.indexOf(one) - table.indexOf(other)) };
}

export function play(actor: Actor, turn: Turn, cards: CardPlay): Promise<MatchResult> {
  return onTurn(actor, turn, (draft, view) =>
    makeMove(actor, draft, { type: "play", ...inTableOrder(view, cards) }),
  );
}

/**
 * A card that can take nothing is laid on the table. One that can waits for the player's choice,
 * unless it has only one capture and they play with one press.
 */
export function pickCard(actor: Actor, turn: Turn, card: Card): Promise<MatchResult> {
  return onTurn(actor, turn, async (draft, view) => {
    const [take = [], another] = legalCaptures(view.rules, card, view.table, 2);
    return take.length === 0 || (another === undefined && playStyle.of(actor).onePress)
      ? makeMove(actor, draft, { type: "play", ...inTableOrder(view, { play: card, take }) })
      : [{ type: "choosing", play: card, take: [] }];
  });
}

/** Tries a capture out, and plays nothing. */
export function pickCapture(actor: Actor, turn: Turn, { play, take }: CardPlay): Promise<MatchResult> {
  return onTurn(actor, turn, async (_, { table }) => [
    { type: "choosing", play, take: table.filter((card) => take.includes(card)) },
  ]);
}

export function nextRound(actor: Actor, turn: Turn): Promise<MatchResult> {
  return onTurn(actor, turn, (draft) => makeMove(actor, draft, { type: "next-round" }));
}

/** Only against the computer. It makes the match assisted. */
export function hint(actor: Actor, turn: Turn): Promise<MatchResult> {
  return onTurn(actor, turn, async (draft, view) => {
    if (draft.mode !== "solo" || view.turn !== view.seat) throw new Refusal({ code: "not-understood" });
    const seed = `${draft.id}/${view.round}/${view.history.length}`;
    const advice = await actor.backend.workers.run(adviceTask, { view, seed }, actor.userId);
    await makeMove(actor, draft, { type: "hint" });
    return [{ type: "advice", advice }];
  });
}

/** A player who has moved since they were asked has changed their mind. At a table, others move all the time. */
export function leave(actor: Actor, turn: Turn): Promise<MatchResult> {
  return act<KasinoTypes, KasinoFacts, MatchEvent>(actor, hosted, turn, async (draft) => {
    const [from, version] = [oldestCurrent(draft), draft.version];
    if (draft.mode === "solo" && turn.seen !== version) return [{ type: "stale" }];
    await makeMove(actor, draft, hosted.leavingMove);
    if (draft.version === version + 1) draft.note({ still: [from, draft.version] });
    return [];
  });
}
