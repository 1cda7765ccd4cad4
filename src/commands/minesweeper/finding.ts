import { dayMs } from "../../games/days.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import type { Mode } from "../../games/minesweeper/state.ts";
import { gamesOf, newestGameIn } from "../../storage/games.ts";
import { type Context, Refusal } from "../contract.ts";
import { idsInProgress } from "../saved-games.ts";
import type { Place } from "./desk.ts";
import { loadPlace } from "./sitting.ts";

const ownModes: readonly Mode[] = ["solo", "daily", "race"];

async function lastTouched(context: Context, modes: readonly Mode[]): Promise<string | undefined> {
  const ids = await idsInProgress(context, minesweeper, modes);
  if (ids.length < 2) return ids[0];
  const places = await Promise.all(ids.map((id) => loadPlace(context, id)));
  // A race board that has not been seen yet is untouched, so a move meant for another game cannot land on it.
  const urgency = ({ view, desk }: Place): number => (view.result ? -1 : desk.touchedAt);
  return places.toSorted((one, other) => urgency(other) - urgency(one))[0]?.match.id;
}

export async function lastFinished(
  context: Context,
  modes: readonly Mode[],
  since: number,
): Promise<Place | null> {
  const past = await gamesOf(context.db, context.caller.userId, { pastSince: since });
  const last = past.find(
    ({ game, mode, status }) =>
      game === minesweeper.name && status === "finished" && modes.includes(mode as Mode),
  );
  return last ? loadPlace(context, last.id) : null;
}

/** A game can end without its player, who should still get to see how. */
async function endedUnseen(
  context: Context,
  modes: readonly Mode[],
  isNamed: boolean,
): Promise<string | undefined> {
  const place = await lastFinished(context, modes, context.now() - dayMs);
  const mayBeNews = place?.view.result?.how === "time-out" || (isNamed && place?.view.mode === "race");
  return mayBeNews ? place?.match.id : undefined;
}

async function teamGameHere({ db, caller }: Context): Promise<string | null> {
  return caller.channelId === null ? null : newestGameIn(db, caller.channelId, "coop");
}

/** The game that `resume`, `move` or `hint` means. */
export async function findGame(context: Context, mode: Mode | undefined): Promise<string> {
  const modes = ownModes.filter((own) => mode === undefined || own === mode);
  const mayBeCoop = mode === undefined || mode === "coop";
  const id =
    (await lastTouched(context, modes)) ??
    (mayBeCoop ? await teamGameHere(context) : null) ??
    (await endedUnseen(context, modes, mode !== undefined));
  if (id === undefined) throw new Refusal(context.say.minesweeper.refusals.noGame[mode ?? "any"]);
  return id;
}
