import { Refusal } from "../../common/refusal.ts";
import { dot } from "../../i18n/formats.ts";
import type { RankedGames } from "../../presenters/leaderboards/contract.ts";
import { readRowOf } from "../../presenters/leaderboards/replays.ts";
import { nearestSelection } from "../../presenters/leaderboards/selection.ts";
import type { Context, ControlHandler, Screen } from "../contract.ts";
import { postPrivately, screen, update } from "../ui/answers.ts";
import { button, row, text } from "../ui/components.ts";
import { field, parseInput } from "../ui/controls.ts";
import { plain } from "../ui/markdown.ts";
import type { GameRankings } from "./contract.ts";
import { pickReplayControl, replayPageControl } from "./controls.ts";
import { wordSeparator } from "./link.ts";

// From a leaderboard's row to the replay of its game.

interface Wanted {
  readonly words: string;
  readonly result: number;
  readonly page: number;
}

async function drawReplay(context: Context, games: RankedGames, wanted: Wanted): Promise<Screen> {
  const { say } = context;
  const list = nearestSelection(context, games, wanted.words.split(wordSeparator));
  const { ranking, picked, period } = list;
  const game: GameRankings = list.game;
  if (!game.replay) throw new Refusal({ code: "not-understood" });
  const board = ranking.board(context, picked, period);
  const found = await readRowOf(context, list, wanted.result);
  const { screen: replay, pageCount } = await game.replay(context, found, wanted.page);
  const page = Math.min(wanted.page, pageCount - 1);
  const turn = (to: number, label: string) =>
    button(replayPageControl.id({ ...wanted, page: to }), { label });
  const shown = screen(
    [
      text(`### 🎞️ ${plain(found.name)}${dot}${ranking.title(say)}${dot}${board.format(found.value)}`),
      ...replay.components,
      pageCount > 1 &&
        row(
          page > 0 && turn(page - 1, say.common.previous),
          page + 1 < pageCount && turn(page + 1, say.common.next),
        ),
    ],
    replay.uploads,
  );
  return { ...shown, isSecret: true };
}

export function replayControls(games: RankedGames): ControlHandler[] {
  return [
    pickReplayControl.handle(async (context, { words }, { values }) =>
      postPrivately(
        await drawReplay(context, games, { words, result: parseInput(field.count, values[0]), page: 0 }),
      ),
    ),
    replayPageControl.handle(async (context, wanted) => update(await drawReplay(context, games, wanted))),
  ];
}
