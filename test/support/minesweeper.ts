import { playBatch } from "../../src/games/minesweeper/board.ts";
import { cellName, parsePoint } from "../../src/games/minesweeper/grid.ts";
import { analyze, safeCellsOf } from "../../src/games/minesweeper/solver/probabilities.ts";
import { layoutFor, type MinesweeperState } from "../../src/games/minesweeper/state.ts";
import { layoutOf } from "../games/minesweeper/support.ts";
import type { Backstage, ChatUser } from "./chat.ts";
import type { Shown, ShownButton } from "./discord.ts";

/** A small board for `startDrawn`. */
export const fourMines = ".*.*./...../.*.*.";

/** The text display's faces, as `1F#/.1#`. */
export function facesOf({ text }: Shown): string {
  const rows = [...text.matchAll(/^ *\d+((?: +[#.1-8F?*X!])+)$/gm)];
  return rows.map(([, faces]) => faces.replaceAll(" ", "")).join("/");
}

export function cornersOf({ text }: Shown): string | undefined {
  return /[A-Z]{1,2}\d+–[A-Z]{1,2}\d+/.exec(text)?.[0];
}

/** The button of a cell, if the window holds it. */
export function cellButton(board: Shown, name: string): ShownButton | undefined {
  const corner = parsePoint(cornersOf(board)?.split("–")[0] ?? "A1");
  const point = parsePoint(name);
  if (!corner || !point) throw new Error(`${name} is no cell`);
  return board.rows.slice(0, -1)[point.row - corner.row]?.[point.column - corner.column];
}

export async function tap<Reply extends Shown>(
  user: ChatUser<Reply>,
  board: Shown,
  ...cells: string[]
): Promise<Reply> {
  const [cell, ...rest] = cells;
  const answer = await user.press(board, cellButton(board, cell));
  return rest.length > 0 ? tap(user, answer, ...rest) : answer;
}

export function type<Reply extends Shown>(
  user: ChatUser<Reply>,
  moves: string,
  game?: string,
): Promise<Reply> {
  return user.command("minesweeper move", { moves, ...(game && { game }) });
}

/** Starts a game in the text display, whose mines lie as drawn: `*../.../...`. */
export async function startDrawn<Reply extends Shown>(
  world: Backstage,
  user: ChatUser<Reply>,
  drawing: string,
  options = {},
  command = "start",
) {
  const { size, mines } = layoutOf(drawing);
  const board = await user.command(`minesweeper ${command}`, { ...size, display: "text", ...options });
  await world.rig(board, (state) => {
    state.layout = { mines, start: 0, noGuess: true };
  });
  return board;
}

export async function cellsOf(
  world: Backstage,
  board: Shown,
  seat = 0,
): Promise<{ mines: string[]; safe: string[]; covered: string[] }> {
  const state = await world.state(board);
  const { rules, boards } = state;
  const layout = layoutFor(state, seat) ?? state.layout;
  const cells = [...Array(rules.size.width * rules.size.height).keys()];
  const names = (some: number[]) => some.map((cell) => cellName(rules.size, cell));
  const safe = cells.filter((cell) => !layout.mines.includes(cell));
  return {
    mines: names(layout.mines),
    safe: names(safe),
    covered: names(safe.filter((cell) => boards[seat].faces[cell] === "#")),
  };
}

/** Lets a game be won from its mines, by giving its boards their verdict in advance. */
export function excuse(world: Backstage, board: Shown): Promise<void> {
  return world.rig(board, (state) => {
    for (const each of state.boards) each.held = false;
  });
}

/** A text board's faces, flipped left to right, as the second try at a board has it. */
export function mirrored(faces: string): string {
  return faces.replace(/[^/]+/g, (row) => [...row].reverse().join(""));
}

/** The cells that the screen proves safe, as typed moves, and whether they will win. */
export function provenBatch({ rules, layout, boards: [board] }: MinesweeperState) {
  const analysis = analyze({ ...rules.size, faces: board.faces });
  const safe = analysis ? safeCellsOf(analysis) : [];
  if (!layout || safe.length === 0) throw new Error("No cell can be proved safe");
  const opens = safe.map((cell) => ({ verb: "open", cell }) as const);
  return {
    moves: safe.map((cell) => cellName(rules.size, cell)).join(" "),
    wins: playBatch(rules, layout.mines, board, opens, 0).board.ending !== null,
  };
}

/** Types what each screen proves, and stops short of the batch that will win. */
export async function lastProvenBatch<Reply extends Shown>(
  world: Backstage,
  user: ChatUser<Reply>,
  board: Shown,
): Promise<string> {
  for (;;) {
    const { moves, wins } = provenBatch(await world.state(board));
    if (wins) return moves;
    await type(user, moves);
  }
}

/** Wins an opened game by typing its mines, and is not held for it. */
export async function flagAll<Reply extends Shown>(
  world: Backstage,
  user: ChatUser<Reply>,
  board: Shown,
  game?: string,
  seat = 0,
): Promise<Reply> {
  await excuse(world, board);
  return type(user, `f ${(await cellsOf(world, board, seat)).mines.join(" ")}`, game);
}

export async function winSolo<Reply extends Shown>(
  world: Backstage,
  user: ChatUser<Reply>,
  options = {},
  ms = 19_000,
): Promise<Reply> {
  const board = await user.command("minesweeper start", options);
  await type(user, "c3");
  world.advance(ms);
  return flagAll(world, user, board);
}
