import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardView } from "../../../../games/minesweeper/faces.ts";
import type { Cell } from "../../../../games/minesweeper/grid.ts";
import { sizeTitle } from "../../../../i18n/wording/minesweeper/board.ts";
import { type BoardOverlays, tilesOf } from "../../../../render/minesweeper/overlays.ts";
import { usePage } from "../../context.ts";
import { Link } from "../../ui/link.tsx";
import { Field } from "../field/index.tsx";
import type { FieldScene } from "../field/minefield.ts";
import type { PageBoard } from "../shown.ts";
import { modeTitle, termsLine, tileText } from "../wording.ts";

export interface ReviewPicture {
  readonly board: BoardView;
  readonly marks: BoardOverlays;
  readonly pointAt?: Cell;
}

interface Props {
  readonly title: string;
  readonly view: PageBoard["view"];
  /** The link that leads away. */
  readonly exit: VNode;
  readonly picture: ReviewPicture;
  readonly isOverview?: boolean;
  readonly onPick?: (cell: Cell) => void;
  readonly children: ComponentChildren;
}

export function ResultLink({ id }: { readonly id: string }): VNode {
  return (
    <Link class="button" to={{ game: "minesweeper", page: "play", id }}>
      {usePage().say.history.links.result}
    </Link>
  );
}

/** A position from a finished game, with cards about it. */
export function ReviewLayout({ title, view, exit, picture, isOverview, onPick, children }: Props): VNode {
  const { say } = usePage();
  const { board, marks, pointAt } = picture;
  const scene = useMemo(
    (): FieldScene => ({
      faces: board.faces,
      tiles: tilesOf(board, marks),
      describe: (tile) => tileText(tile, say),
    }),
    [picture, say],
  );
  return (
    <main class="board-page finished look-back" style={{ "--columns": board.width, "--rows": board.height }}>
      <div class="board-area">
        <div class="card card-title">
          <div>
            <h1>{title}</h1>
            <p class="small terms">
              {modeTitle(view, say)} · {termsLine(view, say)}
            </p>
          </div>
          {exit}
        </div>
        <Field
          label={say.minesweeperPage.field(sizeTitle(board, say))}
          size={board}
          scene={scene}
          hasRulers={!isOverview}
          pointAt={pointAt}
          isOverview={isOverview}
          onPick={onPick}
        />
      </div>
      <div class="board-side">{children}</div>
    </main>
  );
}
