import { randomBytes } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";
import { Failure } from "../../common/failure.ts";
import {
  type BoardKind,
  boardKinds,
  longestSide,
  type PresetName,
  presetNames,
  presets,
  type Size,
  sizeProblem,
  usualMines,
} from "../../games/minesweeper/sizes.ts";

export interface BoardOptions {
  readonly size?: PresetName;
  readonly width?: number;
  readonly height?: number;
  readonly mines?: number;
  readonly board: BoardKind;
  readonly seed?: string;
}

const seedBytes = 16;

export function withBoardOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--size <preset>", "a preset size")
        .choices(presetNames)
        .conflicts(["width", "height", "mines"]),
    )
    .option("--width <cells>", `a custom width, 1 to ${longestSide}`, wholeNumber)
    .option("--height <cells>", `a custom height, 1 to ${longestSide}`, wholeNumber)
    .option("--mines <count>", "the mines of a custom board (default: about 15% of its cells)", wholeNumber)
    .addOption(new Option("--board <kind>", "the kind of board").choices(boardKinds).default("no-guess"))
    .option("--seed <text>", "any text: the same seed, size and first cell give the same board");
}

export function wholeNumber(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** Null if the options name no size. */
export function chosenSize({ size, width, height, mines }: BoardOptions): Size | null {
  if (size !== undefined) return presets[size];
  if (width === undefined && height === undefined && mines === undefined) return null;
  if (width === undefined || height === undefined)
    throw new Failure("a custom board needs --width and --height");
  const custom = { width, height, mines: mines ?? usualMines({ width, height }) };
  const complaint = sizeComplaint(custom);
  if (complaint !== null) throw new Failure(complaint);
  return custom;
}

export function sizeComplaint(size: Size): string | null {
  const problem = sizeProblem(size);
  if (problem === null) return null;
  if (problem.code === "one-cell") return "a board needs at least 2 cells";
  return `${problem.code} must be from 1 to ${problem.most}, not ${problem.given}`;
}

/** Gives a seed for each board in turn. `play` and `generate` share it, and so deal the same boards. */
export function boardSeeds({
  seed = randomBytes(seedBytes).toString("hex"),
}: Pick<BoardOptions, "seed">): () => string {
  let dealt = 0;
  return () => `${seed}/${++dealt}`;
}
