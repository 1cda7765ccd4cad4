import type { BoardView } from "../../games/minesweeper/faces.ts";
import type { BoardOverlays } from "../../render/minesweeper/overlays.ts";
import { drawBoard } from "../../render/minesweeper/picture.ts";
import { looks } from "../../services/preferences/general.ts";
import type { Guide, HelpTopic } from "../game-feature.ts";
import { screen } from "../ui/answers.ts";
import { button, picture, text } from "../ui/components.ts";
import { controls } from "./controls.ts";
import { patternTopics } from "./pattern-guide.ts";

function example(rows: readonly string[], lastCell: number | null = null): BoardView {
  return {
    width: rows[0]?.length ?? 0,
    height: rows.length,
    mines: 10,
    faces: rows.join(""),
    lastCell,
    leftAs: null,
  };
}

const exampleBoard = example([
  "..1######",
  "..112####",
  "....1####",
  "...12####",
  "1112F####",
  "#########",
  "#########",
  "#########",
  "#########",
]);

function topic(name: "window" | "classic" | "swift", board: BoardView, marks: BoardOverlays): HelpTopic {
  return {
    name: `minesweeper-${name}`,
    title: (say) => say.minesweeper.help[name].title,
    page: (context) => {
      const { title, body, alt } = context.say.minesweeper.help[name];
      const upload = { name: "example.png", data: drawBoard(board, marks, looks.of(context)) };
      return screen([text(`### ${title}`), picture(upload, alt), text(body)], [upload]);
    },
  };
}

export const guide: Guide = {
  summary: (say) => `💣 ${say.minesweeper.help.summary}`,
  playButton: ({ say }) =>
    button(controls.play.id({}), { label: say.minesweeper.help.play, colour: "green" }),
  topics: [
    topic("window", exampleBoard, { window: { column: 2, row: 1, width: 5, height: 5 } }),
    topic("classic", example([".1F###", ".1####", "12####", "######"]), { safe: [8, 14] }),
    topic("swift", example([".1F1..", ".111..", "....11", "111.1#", "##1.1#"], 2), {}),
    ...patternTopics,
  ],
};
