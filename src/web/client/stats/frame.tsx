import type { VNode } from "preact";
import { Leaderboard } from "../leaderboards/index.tsx";
import { Stats } from "./index.tsx";
import { RecordTabs } from "./tabs.tsx";

export function RecordsPage({
  game,
  tab,
}: {
  readonly game: string;
  readonly tab: "stats" | "leaderboards";
}): VNode {
  return (
    <main class="sheet narrow">
      <RecordTabs game={game} current={tab} />
      {tab === "stats" ? <Stats game={game} /> : <Leaderboard game={game} words={["overview"]} />}
    </main>
  );
}
