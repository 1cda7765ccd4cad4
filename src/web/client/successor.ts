import { useEffect, useRef } from "preact/hooks";
import type { ShownGame } from "../protocol/shown.ts";
import { usePage } from "./context.ts";

/** A player's own game that is restarted in another tab, or in chat, is followed to the new one. */
export function useSuccessor(game: ShownGame, isOwn: boolean): void {
  const { ask } = usePage();
  const playing = useRef<string | null>(null);
  useEffect(() => {
    if (playing.current === game.id && "view" in game && isOwn && game.next)
      ask("common/open", { game: game.game, id: game.next });
    playing.current = game.status === "playing" ? game.id : null;
  }, [game.id, game.status]);
}
