import { cellCount } from "../../../src/games/minesweeper/grid.ts";
import { usualRules } from "../../../src/games/minesweeper/rules.ts";
import { analyze, safeCellsOf } from "../../../src/games/minesweeper/solver/probabilities.ts";
import type { PageSocket } from "./socket.ts";

/** Sends a click on the board that the page shows, without waiting, and gives its number. */
export function click(page: PageSocket, verb: string, cell: number, n?: number): number {
  const { id, view } = page.shown;
  return page.send("minesweeper/click", { id, verb, cell, seen: view.actions }, n);
}

export function play(page: PageSocket, verb: string, cell: number) {
  return page.answerTo(click(page, verb, cell));
}

export async function startSolo(page: PageSocket, rules = {}): Promise<string> {
  await page.ask("minesweeper/solo", { rules: { ...usualRules, ...rules } });
  return page.shown.id;
}

/** Wins a no-guess board from what the page is shown. Each screen's safe cells are sent all at once. */
export async function solve(page: PageSocket, beforeEachScreen = () => {}): Promise<void> {
  const { board, startedAt } = page.shown.view;
  if (startedAt === null) await play(page, "open", Math.floor(cellCount(board) / 2));
  while (!page.shown.view.result) {
    beforeEachScreen();
    const sent = safeCellsOf(analyze(page.shown.view.board)).map((cell) => click(page, "open", cell));
    await page.answerTo(sent.at(-1));
  }
}
