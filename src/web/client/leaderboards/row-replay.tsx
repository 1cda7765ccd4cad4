import type { VNode } from "preact";
import { usePage } from "../context.ts";
import type { Route } from "../route.ts";
import { Awaiting } from "../ui/awaiting.tsx";
import { routeToLastList } from "./last-list.ts";

interface Props<Replay> {
  readonly game: string;
  readonly id?: string;
  /** Draws what the game's `showRow` sent. */
  children(replay: Replay, back: Route): VNode;
}

/** The frame of a game's page `row`, which a leaderboard's rows link to. */
export function RowReplay<Replay>({ game, id = "none", children }: Props<Replay>): VNode {
  const { say } = usePage();
  const back = routeToLastList(game);
  return (
    <Awaiting name="common/rowReplay" input={{ game, id }} title={say.history.links.replay} back={back}>
      {(replay) => children(replay as Replay, back)}
    </Awaiting>
  );
}
