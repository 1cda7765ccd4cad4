import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { finalChance, noteTitle, playedLine } from "../../../../i18n/wording/kasino/review.ts";
import type { KasinoAnswers } from "../../../protocol/kasino.ts";
import { usePage } from "../../context.ts";
import { Awaiting } from "../../ui/awaiting.tsx";
import { Button } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Prose } from "../../ui/prose.tsx";
import { NotedMove } from "./move.tsx";
import { Plot } from "./plot.tsx";

type Review = KasinoAnswers["review"];

interface Opened {
  readonly place: number;
  readonly showsAnswer: boolean;
}

/** It does not give the better moves away, so that the player can look for them first. */
function Overview({ review, onOpen }: { readonly review: Review; onOpen(opened: Opened): void }): VNode {
  const { say } = usePage();
  const words = say.kasinoReview;
  const { chances, notes, match } = review;
  if (chances.length === 0) return <p>{words.noMoves}</p>;
  return (
    <>
      <p>{words.plot}</p>
      <Plot review={review} end={finalChance(match.view)} />
      <div>
        <h2>{notes.length === 0 ? words.noMistakes : words.costliest(notes.length)}</h2>
        <p class="small">{words.fairness}</p>
      </div>
      <ol class="rows noted-moves">
        {notes.map((note, place) => (
          <li>
            <b class="note-number">{place + 1}</b>
            <div class="grows">
              <h3>{noteTitle(note, say)}</h3>
              <Prose text={playedLine(note, say)} />
            </div>
            <div class="buttons">
              <Button kind="primary" onClick={() => onOpen({ place, showsAnswer: false })}>
                {words.tryAgain}
              </Button>
              <Button onClick={() => onOpen({ place, showsAnswer: true })}>{words.showAnswer}</Button>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

function Reviewed({ review }: { readonly review: Review }): VNode {
  const { say } = usePage();
  const [opened, setOpened] = useState<Opened | null>(null);
  const { match, notes } = review;
  const { game, id } = match;
  const note = opened && notes[opened.place];
  if (note) {
    const place = opened.place + 1;
    return (
      <NotedMove
        key={place}
        match={match}
        note={note}
        startsWithAnswer={opened.showsAnswer}
        onNext={place < notes.length ? () => setOpened({ place, showsAnswer: false }) : undefined}
        onBack={() => setOpened(null)}
      />
    );
  }
  return (
    <main class="sheet match-review">
      <section class="card stack">
        <h1>{say.kasinoReview.title}</h1>
        <Overview review={review} onOpen={setOpened} />
        <div class="buttons">
          <Link class="button" to={{ game, page: "play", id }}>
            {say.history.links.result}
          </Link>
          <Link class="button" to={{ game, page: "replay", id }}>
            {say.history.links.replay}
          </Link>
        </div>
      </section>
    </main>
  );
}

export function ReviewPage({ id = "none" }: { readonly id?: string }): VNode {
  const { say } = usePage();
  return (
    <Awaiting name="kasino/review" input={{ id }} title={say.kasinoReview.title} back={{ game: "kasino" }}>
      {(review) => <Reviewed review={review} />}
    </Awaiting>
  );
}
