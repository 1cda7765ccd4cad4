import { styleText } from "node:util";
import { Face, type Position } from "../../games/minesweeper/faces.ts";
import { boardText } from "../../render/minesweeper/text.ts";
import { readLines, writeLine } from "../lines.ts";

/** The player's side of the game: lines in and out. */
export interface Terminal {
  say(...lines: string[]): Promise<void>;
  showBoard(board: Position): Promise<void>;
  /** The next line that is not blank, or null when the input has ended. */
  read(): Promise<string | null>;
  close(): Promise<void>;
}

const styles: Readonly<Record<string, Parameters<typeof styleText>[0]>> = {
  1: "blueBright",
  2: "green",
  3: "red",
  4: "magenta",
  5: "yellow",
  6: "cyan",
  7: "bold",
  8: "gray",
  [Face.empty]: "dim",
  [Face.flag]: ["bold", "redBright"],
  [Face.question]: ["bold", "yellow"],
  [Face.mine]: "bold",
  [Face.hit]: ["bold", "whiteBright", "bgRed"],
  [Face.wrongFlag]: ["black", "bgYellow"],
};

export function openTerminal(): Terminal {
  const lines = readLines(process.stdin);
  const isInteractive = process.stdin.isTTY && process.stdout.isTTY;
  const paint = wantsColour(process.stdout.isTTY, process.env) ? coloured : boardText;
  return {
    say: (...text) => writeLine(text.join("\n")),
    showBoard: (board) => writeLine(`\n${paint(board)}`),
    async read() {
      if (isInteractive) process.stdout.write("> ");
      const next = await lines.next();
      if (next.done && isInteractive) await writeLine("");
      // Words are quoted back in messages, where a control character would act on the terminal.
      return next.done ? null : next.value.value.replace(/(?!\s)\p{Cc}/gu, "\uFFFD");
    },
    async close() {
      await lines.return(undefined);
    },
  };
}

export function wantsColour(isTerminal: boolean, environment: NodeJS.ProcessEnv): boolean {
  return isTerminal && !environment.NO_COLOR && environment.TERM !== "dumb";
}

export function coloured(board: Position): string {
  return boardText(board).replace(/^( *\d+)(.+)$/gm, (_, label: string, cells: string) => {
    return label + cells.replace(/\S/g, colouredFace);
  });
}

function colouredFace(face: string): string {
  const style = styles[face];
  return style === undefined ? face : styleText(style, face, { validateStream: false });
}
