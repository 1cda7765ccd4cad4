import { type LeaderboardReading, readBoard } from "../../presenters/leaderboards/reading.ts";
import { moderatedServer } from "../../services/moderation/access.ts";
import { readRow } from "../../services/moderation/reading.ts";
import type { Context, ControlHandler } from "../contract.ts";
import type { GameFeatures } from "../game-feature.ts";
import { rankingsOf } from "../game-feature.ts";
import { wordSeparator } from "../leaderboards/link.ts";
import { heading } from "../leaderboards/screen.ts";
import { postPrivately, screen, update } from "../ui/answers.ts";
import { panel, select, text } from "../ui/components.ts";
import { field, parseInput } from "../ui/controls.ts";
import { controls } from "./controls.ts";
import { playerScreen } from "./screens.ts";

// From a leaderboard to the player and the result behind one of its rows.

export function rowControls(games: GameFeatures): ControlHandler[] {
  /** Always this server's board: a moderator must not learn the accounts behind the global one. */
  function serverBoard(context: Context, words: string, page: number): Promise<LeaderboardReading> {
    moderatedServer(context);

    return readBoard(context, rankingsOf(games), { words: ["server", ...words.split(wordSeparator)], page });
  }

  return [
    controls.rows.handle(async (context, { words, page }) => {
      const { selection, board, page: shown } = await serverBoard(context, words, page);
      const { rows } = context.say.moderation;
      // A list of champions can name a player twice.
      const entries = shown.entries.filter(
        (entry, at, all) => all.findIndex((it) => it.userId === entry.userId) === at,
      );
      const choices = entries.map(({ userId, rank, name, value }) => ({
        value: userId,
        label: `${rank}. ${name}`,
        description: board.format(value),
      }));
      return postPrivately(
        screen([
          panel([
            text(
              ...heading(context, selection),
              choices.length > 0 ? rows.explanation : context.say.leaderboard.empty,
            ),
            choices.length > 0 && select(controls.row.id({ words }), rows.choose, choices),
          ]),
        ]),
      );
    }),

    controls.row.handle(async (context, { words }, { values }) => {
      const { selection, board } = await serverBoard(context, words, 0);
      const player = await readRow(
        context,
        parseInput(field.userId, values[0]),
        board.name,
        selection.period,
      );
      return update(playerScreen({ context, games }, player));
    }),
  ];
}
