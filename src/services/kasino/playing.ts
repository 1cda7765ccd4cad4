import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { isGathering } from "../../games/kasino/absence.ts";
import type { Advice } from "../../games/kasino/advice.ts";
import { legalCaptures } from "../../games/kasino/captures.ts";
import type { Card } from "../../games/kasino/cards.ts";
import type { KasinoTypes } from "../../games/kasino/game.ts";
import { isSolo } from "../../games/kasino/modes.ts";
import type { CardPlay, KasinoMove, KasinoView } from "../../games/kasino/types.ts";
import type { Draft } from "../../host/draft.ts";
import { wasCalledOff } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { requirePlayer } from "../play/access.ts";
import { type ActionResult, act, type CommonEvent } from "../play/actions.ts";
import { keepingScreensCurrent, oldestCurrentVersion } from "../play/current-versions.ts";
import { readLobbyOrSnapshot } from "../play/game-snapshot.ts";
import type { SharedGame } from "../play/lobbies.ts";
import { notePresent, seatsAway } from "../play/presence.ts";
import { sharedDisplay } from "../play/style.ts";
import { preferences } from "../preferences/index.ts";
import { hosted, type KasinoFacts } from "./hosted.ts";
import { changeSoloState, handDisplay, type SoloState } from "./screen-state.ts";
import { adviceTask } from "./tasks.ts";

// What a player can do in a match.

export const playStyleSchema = z.object({
  onePress: z.boolean().default(false),
  unmarked: z.boolean().default(false),
});
export type PlayStyle = z.infer<typeof playStyleSchema>;
export const playStyle = preferences("kasino-play", playStyleSchema);

type MatchEvent =
  | { readonly type: "played" }
  | { readonly type: "not-your-turn" }
  /** Nothing was played: the card is still to be told what it takes. `take` may not add up, or be complete, yet. */
  | ({ readonly type: "choosing" } & CardPlay)
  | { readonly type: "advice"; readonly advice: Advice };

export type MatchResult = ActionResult<KasinoTypes, KasinoFacts, MatchEvent>;

/** A match, and the version that the player's screen showed. */
export interface TurnRequest {
  readonly id: string;
  readonly seen: number;
}

type MatchDraft = Draft<KasinoTypes>;
type Events = readonly (MatchEvent | CommonEvent)[];

/** For a move that moves no card, so that screens from before it stay current. */
function makeCardlessMove(actor: Actor, draft: MatchDraft, move: KasinoMove): Promise<void> {
  return keepingScreensCurrent(draft, () => makeMove(actor, draft, move));
}

/** While someone is away, every press tells who is there. Whoever has gone meanwhile is waited for in turn. */
async function updatePresence(
  actor: Actor,
  draft: MatchDraft,
  { seat, seats, turnSeconds }: KasinoView,
): Promise<void> {
  if (seat === null || !seats.some(({ away }) => away)) return;
  notePresent(actor, draft);
  const away = turnSeconds === null ? [] : seatsAway(actor, draft);
  if (seats[seat]?.away) await makeCardlessMove(actor, draft, { type: "back", away });
}

/** A press counts only from a screen that shows the cards as they are. */
function onTurn(
  actor: Actor,
  turn: TurnRequest,
  action: (draft: MatchDraft, view: KasinoView) => Promise<Events>,
): Promise<MatchResult> {
  return act(actor, hosted, turn.id, async (draft, view): Promise<Events> => {
    const isCurrent = turn.seen >= oldestCurrentVersion(draft) && turn.seen <= draft.version;
    await updatePresence(actor, draft, view);
    return isCurrent && !isGathering(view) ? action(draft, view) : [{ type: "stale" }];
  });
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

export function play(actor: Actor, turn: TurnRequest, cards: CardPlay): Promise<MatchResult> {
  return onTurn(actor, turn, (draft, view) =>
    makeMove(actor, draft, { type: "play", ...inTableOrder(view, cards) }),
  );
}

/**
 * A card that can take nothing is laid on the table. One that can waits for the player's choice,
 * unless it has only one capture and they play with one press.
 */
export function pickCard(actor: Actor, turn: TurnRequest, card: Card): Promise<MatchResult> {
  return onTurn(actor, turn, async (draft, view) => {
    const [take = [], another] = legalCaptures(view.rules, card, view.table, 2);
    return take.length === 0 || (another === undefined && playStyle.of(actor).onePress)
      ? makeMove(actor, draft, { type: "play", ...inTableOrder(view, { play: card, take }) })
      : [{ type: "choosing", play: card, take: [] }];
  });
}

/** Tries a capture out, and plays nothing. */
export function pickCapture(actor: Actor, turn: TurnRequest, { play, take }: CardPlay): Promise<MatchResult> {
  return onTurn(actor, turn, async (_, { table }) => [
    { type: "choosing", play, take: table.filter((card) => take.includes(card)) },
  ]);
}

/**
 * Shows a match in chat. A solo match takes on `options`. A hand starts in its table's display, which is saved so that
 * its player's later choice can take over.
 */
export function openMatch(actor: Actor, id: string, options?: Partial<SoloState>): Promise<MatchResult> {
  return act<KasinoTypes, KasinoFacts, MatchEvent>(actor, hosted, id, async (draft, view) => {
    await updatePresence(actor, draft, view);
    const display = handDisplay(draft.seatOf(actor.userId) ?? 0);
    if (isSolo(draft)) {
      if (options) changeSoloState(draft, options);
    } else if (display.of(draft) === undefined)
      draft.setMetadata(display.entry(sharedDisplay(actor, draft.metadata)));
    return [];
  });
}

/** A player who was away says that they are at the table. */
export function comeBack(actor: Actor, id: string): Promise<MatchResult> {
  return act<KasinoTypes, KasinoFacts, MatchEvent>(actor, hosted, id, async (draft, view) => {
    await updatePresence(actor, draft, view);
    return [];
  });
}

/** Ends a match that someone has yet to come to. It has no result. */
export function callOff(actor: Actor, id: string): Promise<SharedGame<KasinoTypes, KasinoFacts>> {
  return actor.backend.host.change(
    hosted.rules,
    id,
    (draft) => {
      if (wasCalledOff.of(draft) && draft.seatOf(actor.userId) !== null) return draft;
      requirePlayer(actor, hosted, draft);
      if (draft.hasLeft(actor.userId)) throw new Refusal({ code: "left-game" });
      if (!isGathering(draft.viewFor(actor.userId))) throw new Refusal({ code: "under-way" });
      draft.callOff();
      return draft;
    },
    (db, game) => readLobbyOrSnapshot(db, actor, hosted, game),
  );
}

export function nextRound(actor: Actor, turn: TurnRequest): Promise<MatchResult> {
  return onTurn(actor, turn, (draft) => makeMove(actor, draft, { type: "next-round" }));
}

/** Only against the computer. It makes the match assisted. */
export function hint(actor: Actor, turn: TurnRequest): Promise<MatchResult> {
  return onTurn(actor, turn, async (draft, view) => {
    if (!isSolo(draft) || view.turn !== view.seat) throw new Refusal({ code: "not-understood" });
    const seed = `${draft.id}/${view.round}/${view.history.length}`;
    const advice = await actor.backend.workers.run(adviceTask, { view, seed }, actor.userId);
    await makeMove(actor, draft, { type: "hint" });
    return [{ type: "advice", advice }];
  });
}

/** A player who has moved since they were asked has changed their mind. At a table, others move all the time. */
export function leave(actor: Actor, turn: TurnRequest): Promise<MatchResult> {
  return act<KasinoTypes, KasinoFacts, MatchEvent>(actor, hosted, turn.id, async (draft, view) => {
    // While it can be called off, that is the way out that screens offer.
    if (isGathering(view) || (isSolo(draft) && turn.seen !== draft.version)) return [{ type: "stale" }];
    await makeCardlessMove(actor, draft, hosted.leavingMove);
    return [];
  });
}
