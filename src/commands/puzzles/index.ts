import { Refusal } from "../../common/refusal.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { playsPrivately } from "../../services/preferences/profile.ts";
import { answerPuzzle, latestPuzzleGame, nextPuzzle, readPuzzle } from "../../services/puzzles/index.ts";
import type { Context, Feature, Screen } from "../contract.ts";
import { post, postPrivately, update } from "../ui/answers.ts";
import { described, gameOption } from "../ui/definitions.ts";
import { controls } from "./controls.ts";
import { type PuzzleGame, puzzleScreen } from "./screen.ts";

async function showNext(context: Context, game: PuzzleGame): Promise<Screen> {
  return puzzleScreen(context, game, {
    puzzle: await nextPuzzle(context, game.puzzles.hosted),
    isStale: false,
  });
}

export function puzzleFeature(games: readonly PuzzleGame[]): Feature {
  function gameNamed(word: unknown): PuzzleGame {
    const game = games.find(({ rankings }) => rankings.word === word);
    if (!game) throw new Refusal({ code: "not-understood" });
    return game;
  }

  function ownGame({ userId, say }: Context, pressed: { game: string; owner: string }): PuzzleGame {
    if (pressed.owner !== userId) throw new InputError(say.puzzles.notYours);
    return gameNamed(pressed.game);
  }

  async function usualWord(context: Context): Promise<string | undefined> {
    const latest = await latestPuzzleGame(context);
    return (games.find(({ puzzles }) => puzzles.hosted.rules.game === latest) ?? games[0])?.rankings.word;
  }

  const answer = controls.answer.handle(async (context, pressed) => {
    const game = ownGame(context, pressed);
    const result = await answerPuzzle(context, game.puzzles.hosted, pressed.puzzle, pressed.answer);
    return update(puzzleScreen(context, game, result));
  });
  const choose = controls.choose.handle(async (context, pressed) => {
    const game = ownGame(context, pressed);
    const result = await readPuzzle(context, game.puzzles.hosted, pressed.puzzle);
    return update(puzzleScreen(context, game, result, pressed.chosen));
  });
  const next = controls.next.handle(async (context, { game, owner }) => {
    const shown = await showNext(context, gameNamed(game));
    return owner === context.userId ? update(shown) : postPrivately(shown);
  });

  return {
    command: {
      definition: {
        ...described((say) => say.puzzles.command),
        options: [
          gameOption(
            (say) => say.puzzles.gameOption,
            games.map(({ rankings }) => rankings),
          ),
        ],
      },
      async run(context, options) {
        const game = gameNamed(options.game ?? (await usualWord(context)));
        const isPrivate = await playsPrivately(context);
        return post(await showNext(context, game), isPrivate);
      },
    },
    controls: [answer, choose, next],
  };
}
