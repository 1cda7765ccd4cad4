import type { Draft } from "../host/draft.ts";
import type { Notes, SavedGame } from "../host/saved-game.ts";
import type { Actor } from "./actor.ts";

// After a cut, a page sends again whatever was not answered. So a move's number is saved in the move's commit.

/** More than the pages that one player may have open. */
const mostTabs = 12;

/** The latest tab is first. */
type Played = readonly (readonly [tab: string, n: number])[];

/** Named for the seat, so that it goes when its player deletes their data. */
function noteName(game: SavedGame, { userId }: Actor): string {
  return `played/${game.seatOf(userId)}`;
}

function playedIn(game: SavedGame, actor: Actor): Played {
  const played = game.notes[noteName(game, actor)];
  return Array.isArray(played) ? played : [];
}

/** Whether the actor's tab has had this request, or a later one, played in the game. */
export function wasPlayed(game: SavedGame, actor: Actor, n = actor.numbered?.n): boolean {
  return (
    n !== undefined && playedIn(game, actor).some(([tab, last]) => tab === actor.numbered?.tab && n <= last)
  );
}

/** Whether anyone has played on the live board, going by the notes of a game in progress. */
export function hasLiveMoves(notes: Notes): boolean {
  return Object.keys(notes).some((name) => name.startsWith("played/"));
}

export function notePlayed(draft: Draft, actor: Actor): void {
  if (!actor.numbered) return;
  const { tab, n } = actor.numbered;
  const played = [[tab, n], ...playedIn(draft, actor).filter(([other]) => other !== tab)].slice(0, mostTabs);
  // Nothing is played in a finished game, so it need not keep them.
  draft.note({ [noteName(draft, actor)]: draft.status === "finished" ? undefined : played });
}
