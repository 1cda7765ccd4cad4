import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardAfter } from "../../../../games/minesweeper/review/steps.ts";
import { clamp } from "../../../../games/numbers.ts";
import type { ShownRowReplay } from "../../../protocol/minesweeper.ts";
import { lessMotion, usePage } from "../../context.ts";
import { RowReplay } from "../../leaderboards/row-replay.tsx";
import { Awaiting } from "../../ui/awaiting.tsx";
import { Button } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Pager } from "../../ui/pager.tsx";
import { ResultLink, ReviewLayout } from "./layout.tsx";

/** A replay takes about this long, within the limits for one step. */
const paceMs = { whole: 20_000, quickest: 80, slowest: 500 };

export function ReplayPage({ id = "none" }: { readonly id?: string }): VNode {
  const { say } = usePage();
  return (
    <Awaiting
      name="minesweeper/replay"
      input={{ id }}
      title={say.history.links.replay}
      back={{ game: "minesweeper" }}
    >
      {({ game, steps }) => (
        <Replay title={say.history.links.replay} view={game.view} steps={steps} exit={<ResultLink id={id} />}>
          <Link class="button" to={{ game: game.game, page: "review", id }}>
            {say.coach.review.title}
          </Link>
        </Replay>
      )}
    </Awaiting>
  );
}

export function RowPage({ id }: { readonly id?: string }): VNode {
  const { say } = usePage();
  return (
    <RowReplay<ShownRowReplay> game="minesweeper" id={id}>
      {({ name, ...replay }, back) => (
        <Replay
          {...replay}
          title={`${say.history.links.replay}: ${name}`}
          exit={
            <Link class="button" to={back}>
              {say.common.back}
            </Link>
          }
        />
      )}
    </RowReplay>
  );
}

interface Props extends Pick<ShownRowReplay, "view" | "steps"> {
  readonly title: string;
  readonly exit: VNode;
  readonly children?: ComponentChildren;
}

function Replay({ title, view, steps, exit, children }: Props): VNode {
  const { say } = usePage();
  const words = say.minesweeperPage.replay;
  const [{ step, wantsToRun }, setState] = useState({ step: 0, wantsToRun: !lessMotion.matches });
  const isAtEnd = step === steps.length - 1;
  const isRunning = wantsToRun && !isAtEnd;
  const stopAt = (at: number): void => setState({ step: at, wantsToRun: false });
  useEffect(() => {
    if (!isRunning) return;
    const pause = clamp(paceMs.whole / steps.length, paceMs.quickest, paceMs.slowest);
    const timer = setTimeout(() => setState({ step: step + 1, wantsToRun }), pause);
    return () => clearTimeout(timer);
  }, [step, isRunning]);

  const board = isAtEnd ? view.board : boardAfter(view.board, steps.slice(0, step + 1));
  return (
    <ReviewLayout title={title} view={view} exit={exit} picture={{ board, marks: {} }} isOverview>
      <section class="card stack">
        <input
          type="range"
          aria-label={say.page.step}
          max={steps.length - 1}
          value={step}
          onInput={({ currentTarget }) => stopAt(Number(currentTarget.value))}
        />
        <Pager page={step} pageCount={steps.length} onTurn={stopAt} />
        <div class="buttons">
          <Button
            kind="primary"
            onClick={() => setState({ step: isAtEnd ? 0 : step, wantsToRun: !isRunning })}
          >
            {isRunning ? words.pause : words.play}
          </Button>
          {children}
        </div>
      </section>
    </ReviewLayout>
  );
}
