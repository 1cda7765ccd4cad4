import { nullIfUnreadable } from "../../common/refusal.ts";
import { yieldToEventLoop } from "../../common/yield.ts";
import type { Seat } from "../../games/contract.ts";
import { eventRules, showUpMs } from "../../games/events/game.ts";
import type { Pairing } from "../../games/events/pairings.ts";
import type { EventRound, RoundEntry } from "../../games/events/state.ts";
import { eventsDueBy, readStatuses } from "../../storage/events/index.ts";
import type { Backend } from "../actor.ts";
import { type EventDraft, gameOfEvents, type SavedEvent } from "./hosted.ts";
import { readStandings } from "./reading.ts";
import { eventRound, hasShownUp, tablesOf } from "./round-games.ts";

// Carries results from the games of a round to its event. All of it is worked out from what is stored, inside the
// event's versioned commit, so any process may do it at any time.

/** No round is longer, so an event with a later deadline is not in one. */
const longestRoundMs = 60 * 60_000;

interface Moment {
  /** It is time to stop waiting for those who have not shown up. */
  readonly isRollCall: boolean;
  /** The round ends now, and with it any game that is still in play. */
  readonly isClosing: boolean;
}

interface Report {
  readonly entries: readonly RoundEntry[];
  readonly absent: readonly Seat[];
  readonly isWaitedFor: boolean;
  /** Its game is still on, though its players sit out. */
  readonly isAbandoned?: boolean;
}

/** For a table at which nobody has pressed Play. */
function reportUnplayed(event: SavedEvent, table: Pairing, { isRollCall }: Moment): Report {
  const { setup, players, rounds } = event.viewFor(null);
  const isIn = (seat: Seat): boolean => players[seat] === "in" && !isRollCall;
  const absent = isRollCall ? table : [];
  const isWaitedFor = table.every(isIn) && !rounds.at(-1)?.isRollCalled;
  if (isWaitedFor || setup.system === "time-trial") return { entries: [], absent, isWaitedFor };
  const entries = table.map((seat) => ({ seat, won: isIn(seat), score: 0, isWalkover: true }));
  return { entries, absent, isWaitedFor };
}

/** Forfeits the game for whoever has gone or never came, and scores it if it is over. */
async function reportPlayed(
  backend: Backend,
  event: SavedEvent,
  [id, table]: [string, Pairing],
  { isRollCall, isClosing }: Moment,
): Promise<Report> {
  const { rules, leavingMove, events } = gameOfEvents(backend, event.setup.game);
  const { players } = event.viewFor(null);
  const report = await backend.host
    .change(rules, id, async (game): Promise<Report> => {
      const isHere = (seat: Seat): boolean => Boolean(hasShownUp(seat).of(game));
      const absent = table.filter(
        (player, seat) => (isRollCall || isClosing || players[player] === "away") && !isHere(seat),
      );
      for (const { seat, userId, name } of game.participants) {
        const player = table[seat] as Seat;
        const isGone = absent.includes(player) || players[player] === "left" || players[player] === "removed";
        if (isGone && userId) await game.play({ userId, name, guildId: null }, leavingMove);
      }
      if (isClosing && game.status === "playing") game.playForHouse(events.closingMove);
      const isWaitedFor = table.some((player) => players[player] === "in");
      if (game.status === "playing") return { entries: [], absent, isWaitedFor, isAbandoned: !isWaitedFor };
      const entries = table.map((player, seat) => ({
        ...events.score(game, seat),
        ...(!isHere(seat) && { isWalkover: true }),
        seat: player,
      }));
      return { entries, absent, isWaitedFor: false };
    })
    .catch(nullIfUnreadable);
  return report ?? { entries: [], absent: [], isWaitedFor: false };
}

/** Ends the event with the standings as they are, or calls it off if there are none. */
export async function finish({ db }: Backend, event: EventDraft): Promise<void> {
  const { standings } = await readStandings(db, event);
  // A hidden player's place is stored too, and counts if they are brought back.
  const all = standings.length > 0 ? (await readStandings(db, event, { withHidden: true })).standings : [];
  const places = new Map([...all, ...standings].map(({ seat, place }) => [seat, { seat, place }]));
  event.playForHouse({ type: "finish", places: [...places.values()] });
}

/** Takes in the games that have ended, and ends the round if nobody is waited for. `cutShort` ends it anyway. */
export async function collectResults(backend: Backend, event: EventDraft, cutShort = false): Promise<void> {
  const { phase, players, rounds, setup } = event.viewFor(null);
  if (phase !== "round") return;
  const round = rounds.at(-1) as EventRound;
  // Nobody could press Play while the bot was down, so a restart gives them the whole time again.
  const rollCallAt = Math.max(round.startedAt, backend.startedAt) + showUpMs;
  const moment = {
    isRollCall: !round.isRollCalled && backend.now() >= rollCallAt,
    isClosing: cutShort || round.timeUp !== undefined,
  };
  const scored = new Set(round.entries.map(({ seat }) => seat));
  const open = [...tablesOf(event)].filter(([, table]) => !table.some((seat) => scored.has(seat)));
  const statuses = await readStatuses(
    backend.db,
    open.map(([id]) => id),
  );
  const reports: Report[] = [];
  for (const [id, table] of open) {
    const isUnchanged =
      statuses.get(id) === "playing" &&
      !moment.isRollCall &&
      !moment.isClosing &&
      table.every((seat) => players[seat] === "in");
    if (isUnchanged) reports.push({ entries: [], absent: [], isWaitedFor: true });
    else if (!statuses.has(id)) reports.push(reportUnplayed(event, table, moment));
    else {
      // SQLite answers without a turn of the event loop, so clicks would wait for all the tables.
      await yieldToEventLoop();
      reports.push(await reportPlayed(backend, event, [id, table], moment));
    }
  }
  const entries = reports.flatMap((report) => report.entries);
  if (entries.length > 0) event.playForHouse({ type: "report", entries });
  if (moment.isRollCall)
    event.playForHouse({ type: "roll-call", absent: reports.flatMap((it) => it.absent) });
  // A time trial that nobody has played yet stays open for them until its limit.
  const isEmpty = scored.size + entries.length === 0;
  if (!moment.isClosing && (isEmpty || reports.some(({ isWaitedFor }) => isWaitedFor))) return;
  if (!moment.isClosing && reports.some(({ isAbandoned }) => isAbandoned))
    return collectResults(backend, event, true);
  event.playForHouse({ type: "end-round" });
  if (event.viewFor(null).rounds.length === setup.rounds) await finish(backend, event);
}

/** Lets the players of a time trial that has just ended see its solution. If this is cut off, they can from its limit on. */
async function unseal(backend: Backend, event: SavedEvent): Promise<void> {
  const { rules } = gameOfEvents(backend, event.setup.game);
  const ids = [...(await readStatuses(backend.db, [...tablesOf(event).keys()])).keys()];
  const edits = ids.map((id) =>
    backend.host.change(rules, id, (game) => {
      const round = eventRound.of(game);
      game.setMetadata(eventRound.entry(round && { ...round, openUntil: 0 }));
      game.redraw();
    }),
  );
  await Promise.all(edits.map((edit) => edit.catch(nullIfUnreadable)));
}

/** Changes an event, and then opens up the games of a round that this has ended. */
export async function changeEvent(
  backend: Backend,
  id: string,
  edit: (event: EventDraft) => Promise<void> | void,
): Promise<SavedEvent> {
  const { event, hasEndedRound } = await backend.host.change(eventRules, id, async (event) => {
    const wasInRound = event.viewFor(null).phase === "round";
    await edit(event);
    return { event, hasEndedRound: wasInRound && event.viewFor(null).phase !== "round" };
  });
  if (hasEndedRound && event.setup.system === "time-trial") await unseal(backend, event);
  return event;
}

/**
 * Part of the sweep: moves every round on as far as its games allow. A deadline cannot do this, as it plays one move
 * of one game, at a time that is known ahead.
 */
export async function advanceEvents(backend: Backend): Promise<void> {
  for (const id of await eventsDueBy(backend.db, backend.now() + longestRoundMs)) {
    await yieldToEventLoop();
    await changeEvent(backend, id, (event) => collectResults(backend, event))
      .catch(nullIfUnreadable)
      .catch((error: unknown) =>
        backend.logger.error({ err: error, gameId: id }, "An event could not go on"),
      );
  }
}
