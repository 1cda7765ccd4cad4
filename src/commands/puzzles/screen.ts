import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Puzzle, PuzzleResult } from "../../services/puzzles/index.ts";
import type { Context, Screen } from "../contract.ts";
import type { GameRankings } from "../leaderboards/contract.ts";
import { leaderboardButton } from "../leaderboards/link.ts";
import { ownPresentation } from "../play/presentation.ts";
import { screen } from "../ui/answers.ts";
import { button, type Maybe, row, text } from "../ui/components.ts";
import type { GamePuzzles, PuzzleScene } from "./contract.ts";
import { controls } from "./controls.ts";

export interface PuzzleGame {
  readonly rankings: Pick<GameRankings, "word" | "emoji" | "title">;
  readonly puzzles: GamePuzzles;
}

function heading({ rankings }: PuzzleGame, puzzle: Puzzle, say: Sentences): Maybe<string>[] {
  const { verdict, rating, tried, solved } = puzzle;
  const words = say.puzzles;
  if (!verdict) {
    return [
      `### ${rankings.emoji} ${rankings.title(say)}${dot}${words.title(tried + 1)}`,
      `-# ${words.rating(rating)}${dot}${words.firstAnswer}`,
      puzzle.isForMistake && `-# ${words.forMistake}`,
    ];
  }
  return [
    `### ${verdict.isRight ? `✅ ${words.right}` : `❌ ${words.wrong}`}`,
    words.ratingChange(verdict.ratingBefore, rating),
    `-# ${words.difficulty(verdict.difficulty)}${dot}${words.tally(solved, tried)}`,
  ];
}

export function puzzleScreen(
  context: Context,
  game: PuzzleGame,
  { puzzle, isStale }: PuzzleResult,
  chosen?: number,
): Screen {
  const { say } = context;
  const own = { game: game.rankings.word, owner: context.userId };
  const ids: PuzzleScene["ids"] = {
    answer: (answer) => controls.answer.id({ ...own, puzzle: puzzle.id, answer }),
    choose: (next) => controls.choose.id({ ...own, puzzle: puzzle.id, chosen: next }),
  };
  const scene = { ...ownPresentation(context, null), puzzle, ids, chosen: isStale ? undefined : chosen };
  const { figure, lines, rows } = game.puzzles.draw(scene);
  return screen(
    [
      text(...heading(game, puzzle, say)),
      figure.component,
      text(...lines, isStale && `-# ${say.puzzles.stale}`),
      ...rows,
      puzzle.verdict &&
        row(
          button(controls.next.id(own), { label: say.puzzles.next, colour: "green" }),
          leaderboardButton(context, { game: own.game, ranking: "puzzles" }),
        ),
    ],
    [figure.upload],
  );
}
