import type { VNode } from "preact";
import { isSolo } from "../../../games/kasino/modes.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { useSuccessor } from "../successor.ts";
import { Match } from "./match.tsx";

export function PlayPage({ game }: { readonly game: ShownMatch }): VNode {
  useSuccessor(game, isSolo(game));
  return <Match key={game.id} match={game} />;
}
