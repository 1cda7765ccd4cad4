import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShownMatch, ShownTable } from "../../protocol/kasino.ts";
import { useSuccessor } from "../successor.ts";
import { Confirm, type Question } from "../ui/dialog.tsx";
import { TableLobby } from "./lobby.tsx";
import { Match } from "./match.tsx";

export function PlayPage({ game }: { readonly game: ShownMatch | ShownTable }): VNode {
  // Kept here, as asking for a new match may show the one that stands in its way.
  const [question, setQuestion] = useState<Question | null>(null);
  useSuccessor(game, game.mode === "solo");
  return (
    <>
      {"view" in game ? (
        <Match key={game.id} match={game} onQuestion={setQuestion} />
      ) : (
        <TableLobby lobby={game} />
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </>
  );
}
