import { type BoardView, Face } from "../../games/minesweeper/faces.ts";
import type { Cell } from "../../games/minesweeper/grid.ts";
import type { Sentences } from "../../i18n/index.ts";
import { drawBoard } from "../../render/minesweeper/picture.ts";
import { looks } from "../../services/preferences/general.ts";
import type { HelpTopic } from "../game-feature.ts";
import { screen } from "../ui/answers.ts";
import { picture, text } from "../ui/components.ts";

type Words = Sentences["coach"]["guide"];

interface Lesson {
  readonly name: keyof Words["lessons"];
  readonly board: BoardView;
  /** What `numbers` prove safe. The board's flags are the mines that they prove. */
  readonly safe: readonly Cell[];
  readonly numbers: readonly Cell[];
}

/** In the rows, `s` is a covered cell that is safe. */
function lesson(
  name: Lesson["name"],
  rows: readonly string[],
  mines: number,
  numbers: readonly Cell[],
): Lesson {
  const drawn = rows.join("");
  const size = { width: drawn.length / rows.length, height: rows.length, mines };
  const board = { ...size, faces: drawn.replaceAll("s", Face.covered), lastCell: null, leftAs: null };
  return { name, board, numbers, safe: [...drawn].flatMap((face, cell) => (face === "s" ? [cell] : [])) };
}

export const lessonsByPage: Readonly<Record<keyof Words["pages"], readonly Lesson[]>> = {
  basic: [
    lesson("single", ["1Fs###", "11s###"], 3, [0, 7]),
    lesson("1-1", ["##s###", "11s###"], 3, [6, 7]),
    lesson("1-2", ["s##F##", "112221"], 3, [7, 8]),
  ],
  lines: [
    lesson("1-2-1", ["sFsFs", "11211"], 2, [6, 7, 8]),
    lesson("1-2-2-1", ["#ssFFss#", "11122111"], 4, [10, 11, 12, 13]),
  ],
  advanced: [
    lesson("reduced", ["FsFs#", "23221", "1F1.."], 4, [5, 6, 7, 10]),
    lesson("count", ["..1#ss", "..1#ss"], 1, [2]),
  ],
};

export const patternTopics: readonly HelpTopic[] = (["basic", "lines", "advanced"] as const).map((page) => ({
  name: `minesweeper-patterns-${page}`,
  title: (say) => say.coach.guide.pages[page],
  page: (context) => {
    const words = context.say.coach.guide;
    const taught = lessonsByPage[page].map(({ name, board, safe, numbers }) => ({
      ...words.lessons[name],
      upload: { name: `pattern-${name}.png`, data: drawBoard(board, { safe, numbers }, looks.of(context)) },
    }));
    return screen(
      [
        text(`### ${words.pages[page]}`, `-# ${words.legend}`),
        ...taught.flatMap(({ title, body, upload }) => [
          text(`**${title}**`, body),
          picture(upload, `${title}: ${body}`),
        ]),
      ],
      taught.map(({ upload }) => upload),
    );
  },
}));
