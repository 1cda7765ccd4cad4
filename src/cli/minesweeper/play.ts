import { usualRules } from "../../games/minesweeper/rules.ts";
import { presetNames, presets, type Size, usualMines } from "../../games/minesweeper/sizes.ts";
import { findHint } from "../../games/minesweeper/solver/hint.ts";
import { parseTypedMoves } from "../../games/minesweeper/typed-moves.ts";
import { type BoardOptions, boardSeeds, chosenSize, sizeComplaint } from "./board-options.ts";
import { LocalGame } from "./table.ts";
import { openTerminal, type Terminal } from "./terminal.ts";
import { hintLine, movesHelp, questions, skipLines, statusLines, typingLine } from "./wording.ts";

const leaving = /^(quit|q|exit)$/i;

export async function play(options: BoardOptions): Promise<void> {
  const given = chosenSize(options);
  const nextSeed = boardSeeds(options);
  const terminal = openTerminal();
  try {
    let size = given ?? (await askSize(terminal, null));
    if (size !== null) await terminal.say(movesHelp);
    while (size !== null) {
      const table = new LocalGame({ ...usualRules, size, kind: options.board }, nextSeed());
      const wasFinished = await playGame(terminal, table);
      size = wasFinished ? await askSize(terminal, size) : null;
    }
  } finally {
    await terminal.close();
  }
}

/** The size of the next game, or null if the player leaves. After a game, yes and no are answers too. */
async function askSize(terminal: Terminal, previous: Size | null): Promise<Size | null> {
  for (;;) {
    await terminal.say(previous ? questions.again : questions.size);
    const answer = await terminal.read();
    if (answer === null || leaving.test(answer) || (previous && /^no?$/i.test(answer))) return null;
    if (previous && /^(y|yes)$/i.test(answer)) return previous;
    const size = sizeIn(answer);
    const complaint = size === null ? "that is not one of the choices" : sizeComplaint(size);
    if (complaint === null) return size;
    await terminal.say(`Sorry, ${complaint}.`);
  }
}

/** Reads a preset's name, `12x8`, `12x8/20` or `12 8 20`. */
function sizeIn(text: string): Size | null {
  const preset = presetNames.find((name) => name === text.toLowerCase());
  if (preset !== undefined) return presets[preset];
  const [, width, height, mines] = /^(\d{1,9})[\sx×,]+(\d{1,9})(?:[\s/,]+(\d{1,9}))?$/i.exec(text) ?? [];
  if (width === undefined) return null;
  const grid = { width: Number(width), height: Number(height) };
  return { ...grid, mines: mines === undefined ? usualMines(grid) : Number(mines) };
}

/** False if the player left before the end. */
async function playGame(terminal: Terminal, table: LocalGame): Promise<boolean> {
  await show(terminal, table);
  while (!table.view.isOver) {
    const line = await terminal.read();
    if (line === null || leaving.test(line)) return false;
    await obey(terminal, table, line);
  }
  return true;
}

async function obey(terminal: Terminal, table: LocalGame, line: string): Promise<void> {
  switch (line.toLowerCase()) {
    case "help":
      return terminal.say(movesHelp);
    case "hint": {
      const hasBegun = table.play({ type: "hint" }) === null;
      const { board } = table.view;
      return terminal.say(hintLine(board, hasBegun ? findHint(board) : null));
    }
    case "give up":
      table.play({ type: "give-up" });
      return show(terminal, table);
    default:
      return playMoves(terminal, table, line);
  }
}

async function playMoves(terminal: Terminal, table: LocalGame, line: string): Promise<void> {
  const { size } = table.view.rules;
  const typed = parseTypedMoves(line, size);
  if ("problem" in typed) return terminal.say(typingLine(size, typed.problem));
  const refusal = table.play({ type: "cells", actions: typed.actions });
  const skipped = refusal?.code === "skipped" ? refusal.skipped : table.view.skipped;
  if (skipped.length > 0) await terminal.say(...skipLines(size, skipped));
  if (refusal === null) await show(terminal, table);
}

async function show(terminal: Terminal, { view }: LocalGame): Promise<void> {
  await terminal.showBoard(view.board);
  await terminal.say(...statusLines(view));
}
