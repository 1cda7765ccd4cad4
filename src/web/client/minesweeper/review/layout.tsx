import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sizeTitle } from "../../../../commands/minesweeper/screens/wording.ts";
import type { BoardView } from "../../../../games/minesweeper/faces.ts";
import type { Cell } from "../../../../games/minesweeper/grid.ts";
import { type BoardMarks, tilesOf } from "../../../../render/minesweeper/marks.ts";
import { usePage } from "../../context.ts";
import { Link } from "../../ui/link.tsx";
import { Field } from "../field/index.tsx";
import type { Scene } from "../field/minefield.ts";
import type { BoardSession } from "../shown.ts";
import { modeTitle, termsLine, tileText } from "../wording.ts";

export interface Picture {
  readonly board: BoardView;
  readonly marks: BoardMarks;
  readonly pointAt?: Cell;
}

interface Props {
  readonly title: string;
  readonly game: BoardSession;
  readonly picture: Picture;
  readonly isOverview?: boolean;
  readonly onPick?: (cell: Cell) => void;
  readonly children: ComponentChildren;
}

/** A position from a finished game, with cards about it. */
export function LookBack({ title, game, picture, isOverview, onPick, children }: Props): VNode {
  const { say } = usePage();
  const { board, marks, pointAt } = picture;
  const scene = useMemo(
    (): Scene => ({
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
              {modeTitle(game.view, say)} · {termsLine(game.view, say)}
            </p>
          </div>
          <Link class="button" to={{ game: game.game, page: "play", id: game.id }}>
            {say.minesweeperPage.result}
          </Link>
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
