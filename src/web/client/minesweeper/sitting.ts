import { useMemo } from "preact/hooks";
import { sizeCategory } from "../../../games/minesweeper/rankings.ts";
import { usePage } from "../context.ts";
import { stored } from "../stored.ts";
import type { PageBoard } from "./shown.ts";

// A sitting is the solo games that one player plays in one tab, with no long break between them.

const longestBreakMs = 60 * 60_000;

interface Played {
  readonly size: string;
  readonly hasStarted: boolean;
  readonly won: boolean;
  /** Null unless it is a win that could be a best. */
  readonly ms: number | null;
}

interface Sitting {
  readonly player: string;
  readonly playedAt: number;
  readonly games: Readonly<Record<string, Played>>;
}

const saved = stored<Sitting | null>("sessionStorage", "sitting", null);

interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly bestMs: number | null;
}

/** Adds a solo game to the sitting, and sums up the earlier ones of its size, and this one once it is over. */
export function useSitting({ id, view }: PageBoard): Tally {
  const { viewer, now } = usePage();
  const { result } = view;
  const hasStarted = view.startedAt !== null;
  return useMemo(() => {
    const last = saved.read();
    const goesOn = last?.player === viewer.name && now() - last.playedAt < longestBreakMs;
    const games = goesOn ? { ...last.games } : {};
    const size = sizeCategory(view.rules.size);
    // A result that is opened from the history was not played in this sitting.
    if (!result || games[id]) {
      const won = result?.how === "won";
      const ms = won && !view.assisted && !view.isHeld ? result.durationMs : null;
      games[id] = { size, hasStarted, won, ms };
      saved.write({ player: viewer.name, playedAt: now(), games });
    }
    const ended = Object.entries(games).flatMap(([key, game]) =>
      game.size === size && game.hasStarted && (result || key !== id) ? [game] : [],
    );
    const times = ended.flatMap(({ ms }) => ms ?? []);
    return {
      games: ended.length,
      wins: ended.filter(({ won }) => won).length,
      bestMs: times.length > 0 ? Math.min(...times) : null,
    };
  }, [id, hasStarted, result?.how]);
}
