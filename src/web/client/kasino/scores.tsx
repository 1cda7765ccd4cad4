import type { VNode } from "preact";
import type { Variant } from "../../../games/kasino/house-rules.ts";
import type { Level } from "../../../games/kasino/types.ts";
import { usePage } from "../context.ts";
import { Leaderboard } from "../leaderboards/index.tsx";

interface Props {
  readonly variant: Variant;
  readonly ranking?: "wins" | "rating";
  readonly level?: Level;
}

/** Without a level, it opens on the level and variant that the viewer last played, unless laisto is chosen. */
export function Scores({ variant, ranking, level }: Props): VNode {
  const { say } = usePage();
  const hints = level ? [level, variant] : variant === "laisto" ? [variant] : [];
  const words = ranking ? [ranking] : [];
  return (
    <Leaderboard
      key={hints.join()}
      game="kasino"
      title={say.common.leaderboard}
      words={words}
      hints={hints}
    />
  );
}
