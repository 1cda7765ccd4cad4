import { nullOn, Refusal } from "../../common/refusal.ts";
import type { Seat } from "../../games/contract.ts";
import { eventRules } from "../../games/events/game.ts";
import type { Pairing } from "../../games/events/pairings.ts";
import { type EventRound, mostPlayers, type Presence } from "../../games/events/state.ts";
import type { Draft } from "../../host/draft.ts";
import { readSeated } from "../../storage/events/index.ts";
import { isTrySpent } from "../../storage/privacy/hashed-ids.ts";
import type { Actor } from "../actor.ts";
import { noteFrontEnd } from "../notices/public-message.ts";
import { loadIfThere, requireOnlooker, requireServer } from "../play/access.ts";
import { type ActionResult, readResult, touch } from "../play/actions.ts";
import { contestSeed } from "../play/contests.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import type { SharedGame } from "../play/lobbies.ts";
import { markSeen } from "../play/recent-games.ts";
import { gameOfEvents, hostedEvent, type SavedEvent, tryOf } from "./hosted.ts";
import { type EventSnapshot, isTakingPart, presenceOf, snapshotOf } from "./reading.ts";
import { EventRefusal } from "./refusal.ts";
import { eventRound, hasShownUp, requireFrontEnd, roundGameId, showUp } from "./round-games.ts";

// What a player can do in an event.

/** Someone who leaves keeps their seat and their points, so there are more seats than players. */
const mostSeats = 2 * mostPlayers;
/** With less of a round left, no game is dealt. */
const leastSeconds = 10;

function changePresence(
  actor: Actor,
  id: string,
  presence: Exclude<Presence, "removed">,
): Promise<SavedEvent> {
  const { host, starts } = actor.backend;
  return starts.run(actor.userId, () =>
    host.change(eventRules, id, async (event) => {
      requireOnlooker(actor, hostedEvent, event);
      requireServer(actor, event);
      noteFrontEnd(actor, event);
      const was = presenceOf(actor, event);
      if (event.status !== "playing") throw new EventRefusal({ code: "over" });
      if (was === "removed") throw new EventRefusal({ code: "removed" });
      if (was === presence) return event;
      if (was === undefined || was === "left") {
        if (presence !== "in") throw new Refusal({ code: "not-joined" });
        const { players } = event.viewFor(null);
        const isFull = players.filter(isTakingPart).length >= mostPlayers;
        if (isFull || (!was && players.length >= mostSeats)) throw new EventRefusal({ code: "full" });
      }
      if (was === undefined) event.join(actor);
      await event.play(actor, { type: "presence", presence });
      return event;
    }),
  );
}

/** Joins (`in`), sits out until the next press of Play (`away`), or leaves. Doing it twice changes nothing. */
export async function setPresence(
  actor: Actor,
  id: string,
  presence: Exclude<Presence, "removed">,
): Promise<EventSnapshot> {
  return snapshotOf(actor.backend.db, actor, await changePresence(actor, id, presence));
}

/** For a page, which opens a game without writing it: a match that the opponent dealt, reached by `/play` or a list. */
export async function showUpOnOpening(actor: Actor, hosted: HostedGame, game: SharedGame): Promise<void> {
  if (game.status !== "playing" || game.seat === null || !eventRound.of(game)) return;
  if (!hasShownUp(game.seat).of(game)) await touch(actor, hosted, game.id);
}

/** Null if the opponent's press, or another of the actor's, has just made the game. */
async function deal(actor: Actor, event: SavedEvent, table: Pairing): Promise<ActionResult | null> {
  const { db, host, now } = actor.backend;
  const { id, guildId, channelId, metadata } = event;
  const { setup, rounds } = event.viewFor(null);
  const [round, { startedAt, entries }] = [rounds.length, rounds.at(-1) as EventRound];
  const hosted = gameOfEvents(actor.backend, setup.game);
  const openUntil = startedAt + setup.roundMs;
  const secondsLeft = Math.floor((openUntil - now()) / 1000);
  const people = await Promise.all(
    table.map((seat) => (seat === event.seatOf(actor.userId) ? actor : readSeated(db, id, seat))),
  );
  if (people.includes(null) || entries.some(({ seat }) => table.includes(seat)))
    throw new EventRefusal({ code: "walkover" });
  if (secondsLeft < leastSeconds) throw new EventRefusal({ code: "round-closing" });
  if (await isTrySpent(db, tryOf(actor, event))) throw new EventRefusal({ code: "try-spent" });
  const seed = await contestSeed(db, "events", `${id}/${round}`);
  const terms = hosted.events.deal(actor, { variant: setup.variant, seed, table, secondsLeft });
  async function edit(game: Draft) {
    for (const person of people) if (person) game.join(person);
    await game.begin();
    const { frontEnds } = setup;
    game.setMetadata({ style: metadata.style, ...eventRound.entry({ id, round, frontEnds, openUntil }) });
    showUp(actor, hosted, game);
    markSeen(actor, hosted, game);
    return { game, events: [] };
  }
  const newGame = {
    ...terms,
    mode: hosted.events.mode,
    id: roundGameId(id, round, table),
    guildId,
    channelId,
  };
  return host.create(hosted.rules, newGame, edit, readResult(actor, hosted)).catch(nullOn("slot-taken"));
}

export interface RoundGame extends ActionResult {
  /** The name of the game's rules. */
  readonly game: string;
}

/**
 * Play: the actor's game of this round, dealt now if need be. It joins them, or brings them back, if they are not in.
 * For someone who is in, it does not write the event, so a crowd's presses do not wait for each other.
 */
export async function playRound(actor: Actor, id: string): Promise<RoundGame> {
  const loaded = await actor.backend.host.load(eventRules, id);
  requireOnlooker(actor, hostedEvent, loaded);
  requireServer(actor, loaded);
  requireFrontEnd(actor, loaded.setup);
  const event = presenceOf(actor, loaded) === "in" ? loaded : await changePresence(actor, id, "in");
  const { setup, phase, rounds } = event.viewFor(null);
  if (phase !== "round") throw new EventRefusal({ code: event.status === "playing" ? "no-round" : "over" });
  const seat = event.seatOf(actor.userId) as Seat;
  const table =
    setup.system === "time-trial" ? [seat] : rounds.at(-1)?.pairings.find((it) => it.includes(seat));
  if (!table) throw new EventRefusal({ code: "not-paired" });
  const hosted = gameOfEvents(actor.backend, setup.game);
  const gameId = roundGameId(id, rounds.length, table);
  const result = await actor.backend.starts.run(actor.userId, async () => {
    const dealt = (await loadIfThere(actor, hosted, gameId)) ? null : await deal(actor, event, table);
    return dealt ?? touch(actor, hosted, gameId);
  });
  return { ...result, game: setup.game };
}
