import { useEffect, useRef } from "preact/hooks";
import type { ShownGame } from "../protocol/shown.ts";
import { usePage } from "./context.ts";

/**
 * Goes on to the game that follows this one, if that starts while it is on show: for a player whose own game is
 * restarted elsewhere, for its onlookers, and for a guest whose rematch begins.
 */
export function useSuccessor(game: ShownGame, isOwn: boolean): void {
  const { ask, viewer } = usePage();
  const before = useRef<{ id: string; wasPlaying: boolean; next: string | null }>();
  const isGuestsRematch = viewer.guestOf && "view" in game && game.rematchOffer?.hasBegun;
  const next = "view" in game && (isOwn || isGuestsRematch) ? game.next : null;
  useEffect(() => {
    const isNew = before.current?.id === game.id && before.current.next !== next;
    // A player may be reading their result in this tab while they play on in another.
    const isReading = isOwn && game.seat !== null && !before.current?.wasPlaying;
    if (next && isNew && !isReading) ask("common/open", { game: game.game, id: next });
    before.current = { id: game.id, wasPlaying: game.status === "playing", next };
  }, [game.id, game.status, next]);
}
