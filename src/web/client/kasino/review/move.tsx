import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CostlyMove, MoveQuality } from "../../../../games/kasino/review/review.ts";
import type { CardPlay } from "../../../../games/kasino/types.ts";
import { present } from "../../../../games/lists.ts";
import {
  answerLines,
  knownHandLine,
  noteTitle,
  playedLine,
  verdictLines,
} from "../../../../i18n/wording/kasino/review.ts";
import type { ShownMatch } from "../../../protocol/kasino.ts";
import { usePage } from "../../context.ts";
import { Button } from "../../ui/button.tsx";
import { Prose } from "../../ui/prose.tsx";
import { Table } from "../table/index.tsx";
import { usePicking } from "../table/picking.ts";

interface Props {
  readonly match: ShownMatch;
  readonly note: CostlyMove;
  readonly startsWithAnswer: boolean;
  onNext?(): void;
  onBack(): void;
}

interface Try {
  readonly move: CardPlay;
  /** Left out while it is being judged. */
  readonly verdict?: MoveQuality;
}

/** One noted move, on the table as the player saw it then. A new move is judged before the answer is shown. */
export function NotedMove({ match, note, startsWithAnswer, onNext, onBack }: Props): VNode {
  const { say, ask } = usePage();
  const words = say.kasinoReview;
  const [showsAnswer, setShowsAnswer] = useState(startsWithAnswer);
  const [tried, setTried] = useState<Try | null>(null);
  const picking = usePicking(note.view, !showsAnswer && !tried, async ({ play, take }) => {
    const move = { play, take: [...take] };
    setTried({ move });
    const verdict = await ask("kasino/tryAgain", {
      id: match.id,
      round: note.round,
      move: note.move,
      ...move,
    });
    setTried(verdict ? { move, verdict } : null);
  });

  function lines(): string[] {
    if (showsAnswer) {
      const [flaw, better] = answerLines(note, say);
      return [`${playedLine(note, say)} ${flaw}`, better];
    }
    if (tried?.verdict) return verdictLines(note, tried.move, tried.verdict, say);
    if (tried) return [say.kasinoPage.judging];
    return present([playedLine(note, say), knownHandLine(note, say), words.prompt]);
  }

  const marked = showsAnswer ? note.better : tried?.move;
  return (
    <main class="match alone">
      <h1 class="unseen">{noteTitle(note, say)}</h1>
      <Table
        match={{ ...match, view: note.view }}
        frame={{ view: note.view, ms: 0 }}
        picking={marked ? undefined : picking}
        otherHand={note.otherHand}
        marked={marked && { ...marked, isLaying: marked.take.length === 0 }}
        status={<Prose text={lines().join("\n")} />}
        tools={<Button kind="quiet" icon="close" label={words.overview} onClick={onBack} />}
        buttons={
          showsAnswer ? (
            <Button kind="primary" onClick={onNext ?? onBack}>
              {onNext ? words.next : words.overview}
            </Button>
          ) : (
            <>
              {tried?.verdict && (
                <Button
                  kind={tried.verdict.code === "best" ? "plain" : "primary"}
                  onClick={() => setTried(null)}
                >
                  {words.tryAnother}
                </Button>
              )}
              <Button onClick={() => setShowsAnswer(true)}>{words.showAnswer}</Button>
            </>
          )
        }
      />
    </main>
  );
}
