import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cell } from "../../../../games/minesweeper/grid.ts";
import { isTeam } from "../../../../games/minesweeper/modes.ts";
import {
  judgeRetry,
  type NoteSummary,
  type RetryResult,
  type ScreenAnalysis,
} from "../../../../games/minesweeper/review/notes.ts";
import {
  answerText,
  emojiOf,
  headlineOf,
  moveText,
  tallyLines,
  verdictText,
} from "../../../../i18n/wording/minesweeper/review.ts";
import type { ShownReview } from "../../../protocol/minesweeper.ts";
import { usePage } from "../../context.ts";
import { Awaiting } from "../../ui/awaiting.tsx";
import { Button } from "../../ui/button.tsx";
import { Pager } from "../../ui/pager.tsx";
import { PlayerName } from "../../ui/players.tsx";
import { Prose } from "../../ui/prose.tsx";
import { Figures } from "../figures.tsx";
import type { PageBoard } from "../shown.ts";
import { ResultLink, ReviewLayout } from "./layout.tsx";
import { answerPicture, tryPicture } from "./pictures.ts";

export function ReviewPage({ id = "none" }: { readonly id?: string }): VNode {
  const { say } = usePage();
  const [place, setPlace] = useState<number>();
  return (
    <Awaiting
      name="minesweeper/review"
      input={{ id, place }}
      title={say.coach.review.title}
      back={{ game: "minesweeper" }}
    >
      {(review) => <Review review={review} onAsk={setPlace} />}
    </Awaiting>
  );
}

/** What the player has done at one note. After the last note comes the screen that was left, if one was. */
interface Progress {
  readonly place: number;
  readonly tries: readonly RetryResult[];
  readonly showsAnswer: boolean;
}

function Review({ review, onAsk }: { readonly review: ShownReview; onAsk(place: number): void }): VNode {
  const { say } = usePage();
  const { review: words, tryAgain } = say.coach;
  const { game, notes, whole, lastAnalysis } = review;
  const { board, result } = game.view;
  const [wanted, setWanted] = useState(review.place);
  const [progress, setProgress] = useState<Progress | null>(null);
  const isHere = (at: number): boolean => at >= notes.length || at in whole;
  const place = isHere(wanted) ? wanted : review.place;
  const note = whole[place];
  const now = progress?.place === place ? progress : { place, tries: [], showsAnswer: false };
  const verdict = now.tries.at(-1);
  const offer = note ?? lastAnalysis;
  const count = notes.length + Number(lastAnalysis !== null);
  const isTrying = note !== undefined && !now.showsAnswer;

  function turnTo(at: number): void {
    setWanted(at);
    setProgress(null);
    if (!isHere(at)) onAsk(at);
  }
  function tryCell(cell: Cell): void {
    const judged = note && judgeRetry(note, cell);
    if (judged) setProgress({ ...now, tries: [...now.tries, judged] });
  }

  const picture = isTrying
    ? tryPicture(board, note, now.tries)
    : offer
      ? answerPicture(board, offer, note?.cell ?? null)
      : { board, marks: {} };
  return (
    <ReviewLayout
      title={words.title}
      view={game.view}
      exit={<ResultLink id={game.id} />}
      picture={picture}
      isOverview={!offer}
      onPick={isTrying ? tryCell : undefined}
    >
      {offer && (
        <section class="card stack note">
          <h2>{note ? <NoteTitle game={game} note={note} /> : words.atTheEnd}</h2>
          {note && <p>{moveText(board, note, say)}</p>}
          <p class={`advice ${isTrying ? (verdict?.comparison ?? "") : ""}`} role="status">
            {isTrying ? (
              <Prose
                text={verdict ? verdictText(board, verdict, say) : `**${tryAgain.button}.** ${tryAgain.task}`}
              />
            ) : (
              <Answer game={game} offer={offer} />
            )}
          </p>
          {note && (
            <Button
              kind={isTrying ? "primary" : "plain"}
              icon={isTrying ? "hint" : "restart"}
              onClick={() => setProgress({ place, tries: [], showsAnswer: isTrying })}
            >
              {isTrying ? tryAgain.answer : tryAgain.button}
            </Button>
          )}
          <Pager page={place} pageCount={count} onTurn={turnTo} />
        </section>
      )}
      <section class="card stack">
        <h2>{words.summary}</h2>
        {tallyLines(review, say).map((line) => (
          <p>
            <Prose text={line} />
          </p>
        ))}
        {count > 1 && (
          <ol class="notes">
            {[...notes, ...(lastAnalysis ? [null] : [])].map((it, at) => (
              <li>
                <button type="button" aria-current={at === place || undefined} onClick={() => turnTo(at)}>
                  {it ? <NoteTitle game={game} note={it} /> : words.atTheEnd}
                </button>
              </li>
            ))}
          </ol>
        )}
        {result && <Figures view={game.view} result={result} />}
        {result?.how === "won" && <p class="small">{say.coach.review.terms}</p>}
      </section>
    </ReviewLayout>
  );
}

function NoteTitle({ game, note }: { readonly game: PageBoard; readonly note: NoteSummary }): VNode {
  const { say } = usePage();
  return (
    <>
      <span aria-hidden="true">{emojiOf(note)} </span>
      {headlineOf(game.view.board, note, say)}
      {isTeam(game) && <PlayerName game={game} seat={note.seat} />}
    </>
  );
}

function Answer({ game, offer }: { readonly game: PageBoard; readonly offer: ScreenAnalysis }): VNode {
  const { say } = usePage();
  const legend = offer.safe ? "" : `\n-# ${say.coach.review.legend}`;
  return <Prose text={answerText(game.view.board, offer, say) + legend} />;
}
