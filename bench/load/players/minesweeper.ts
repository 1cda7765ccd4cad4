import { jumpPrefix } from "../../../src/commands/minesweeper/screens/keypad.ts";
import { Face } from "../../../src/games/minesweeper/faces.ts";
import { type Cell, cellsIn, pointOf } from "../../../src/games/minesweeper/grid.ts";
import { type MinesweeperState, stateSchema } from "../../../src/games/minesweeper/state.ts";
import type { Client } from "../../../src/playground/discord/client.ts";
import type { FirstResponse } from "../../../src/playground/discord/interactions.ts";
import type { OptionValues } from "../../../src/playground/discord/invocation.ts";
import type { Message } from "../../../src/playground/discord/messages.ts";
import { flatten, isSelect } from "../../../src/playground/discord/rules/components.ts";
import { windowAt } from "../../../src/services/minesweeper/chat/window.ts";
import { readGame } from "../../../src/storage/games/index.ts";
import type { Arena } from "../arena.ts";
import type { Player } from "../crowd.ts";
import { buttonsOf, type Click, type Seat } from "../seat.ts";

interface Tap {
  readonly id: string;
  readonly game: string;
  /** How many actions had been played on the board. */
  readonly seen: number;
  readonly cell: Cell;
}

function opensOn(message: Message | null): Tap[] {
  return buttonsOf(message).flatMap(({ custom_id: id }) => {
    const [name, game = "", seen, verb, cell] = id.split(":");
    return name === "ms.tap" && verb === "open" ? [{ id, game, seen: Number(seen), cell: Number(cell) }] : [];
  });
}

export function startGame(seat: Seat, options: OptionValues): Promise<Click> {
  return seat.act((client) => client.command("minesweeper start", options));
}

/** The board has changed if it has a new picture, and no longer offers to open the cell. */
function open(seat: Seat, { id, cell }: Tap): Promise<Click> {
  const before = seat.shown().attachments[0]?.bytes;
  return seat.press(id, (shown) => {
    const picture = shown.attachments[0]?.bytes;
    const isRedrawn = before !== undefined && picture !== undefined && !picture.equals(before);
    return isRedrawn && opensOn(shown).every((tap) => tap.cell !== cell);
  });
}

export async function peek({ db }: Arena, game: string): Promise<MinesweeperState> {
  return stateSchema.parse(JSON.parse(`${(await readGame(db, game))?.row.state}`));
}

/** Picks a part of the board that has a safe cell left from the menu. */
function jump(seat: Seat, { rules: { size }, boards, layout }: MinesweeperState): Promise<Click> {
  const isLeft = (cell: Cell): boolean =>
    boards[0]?.faces[cell] === Face.covered && !layout?.mines.includes(cell);
  const menu = flatten(seat.shown().components).find(isSelect);
  const place = (menu && "options" in menu ? menu.options : [])
    .filter(({ value }) => value.startsWith(jumpPrefix))
    .find(({ value }) => {
      const corner = pointOf(size, Number(value.slice(jumpPrefix.length)));
      return cellsIn(size, windowAt(size, corner)).some(isLeft);
    });
  // Only a screen that an unanswered click has left out of date offers none.
  if (!menu || !place) return seat.act((client) => client.command("minesweeper resume"));
  return seat.act((client) => client.choose(seat.shown(), menu.custom_id, [place.value]));
}

/**
 * Plays 16×16 boards to a win, one button at a time. It looks the mines up in the database, so
 * that thinking takes nothing from the cores that it shares with the bot.
 */
export function sweeper(seat: Seat, arena: Arena): Player {
  let known: { game: string; mines: ReadonlySet<Cell> } | null = null;
  return async () => {
    const again = seat.find("ms.again");
    if (again) return seat.press(again);
    const game = seat.find("ms.mode")?.split(":")[1];
    if (game === undefined) return startGame(seat, { size: "medium" });
    const taps = opensOn(seat.screen);
    if (taps[0]?.seen === 0) return open(seat, taps[Math.floor(taps.length / 2)] ?? taps[0]);
    if (known?.game !== game) known = { game, mines: new Set((await peek(arena, game)).layout?.mines) };
    const { mines } = known;
    const safe = taps.find(({ cell }) => !mines.has(cell));
    return safe ? open(seat, safe) : jump(seat, await peek(arena, game));
  };
}

/** Opens one dense no-guess board after another. Only those first opens count as changes. */
export function denseOpener(seat: Seat, size = { width: 30, height: 16, mines: 300 }): Player {
  return () => {
    const question = seat.find("ms.abandon");
    if (question) return seat.press(question);
    const taps = opensOn(seat.screen);
    const middle = taps[Math.floor(taps.length / 2)];
    return middle?.seen === 0 ? open(seat, middle) : startGame(seat, size);
  };
}

/** The press of a button of the player's latest game. It is in `/history`, as a result has some only in its menu. */
export async function latestGamesButton(
  seat: Seat,
  name: string,
): Promise<(client: Client) => Promise<FirstResponse>> {
  await seat.act((client) => client.command("history"));
  const [history, id] = [seat.shown(), seat.find(name)];
  if (!id) throw new Error(`The game has no ${name} to press.`);
  return (client) => client.press(history, id);
}

export async function winGame(seat: Seat, arena: Arena): Promise<void> {
  seat.screen = null;
  for (const sweep = sweeper(seat, arena); !seat.find("ms.again"); )
    if ((await sweep()).outcome === "timed-out") throw new Error("The game to replay could not be played.");
}

/** Wins a game first, and from then on asks for its replay. Only a replay counts as a change. */
export async function replayWatcher(seat: Seat, arena: Arena): Promise<Player> {
  await winGame(seat, arena);
  const replay = await latestGamesButton(seat, "ms.replay");
  return () => seat.act(replay, ({ attachments }) => attachments[0]?.name === "replay.gif");
}
