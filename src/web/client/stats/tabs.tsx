import type { VNode } from "preact";
import { keysOf } from "../../../games/lists.ts";
import { usePage } from "../context.ts";
import { Link } from "../ui/link.tsx";

interface Props {
  readonly game: string;
  readonly current: "stats" | "leaderboards" | "history";
}

/** The links between the pages that look back at a game's results. */
export function RecordTabs({ game, current }: Props): VNode {
  const { say } = usePage();
  const titles = {
    stats: say.stats.page.title,
    leaderboards: say.common.leaderboard,
    history: say.history.title,
  };
  return (
    <div class="record-tabs">
      {current !== "history" && <h1 class="unseen">{titles[current]}</h1>}
      {keysOf(titles).map((page) => (
        <Link class="tab" to={{ game, page }} isCurrent={page === current}>
          {titles[page]}
        </Link>
      ))}
    </div>
  );
}
