import { z } from "zod";
import { gameInProgress } from "../../services/game-lists.ts";
import { noteLaunch } from "../../services/sign-ins.ts";
import type { Feature } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { parseInput } from "../ui/controls.ts";
import { choiceOption, described } from "../ui/definitions.ts";
import { playControls, playLive } from "./link.ts";

export function playFeature(all: readonly GameFeature[]): Feature {
  const games = all.filter(({ isLive }) => isLive);
  const names = new Map(games.map(({ rankings, hosted }) => [rankings.word, hosted.rules.name]));
  const gameOption = choiceOption(
    (say) => say.play.gameOption,
    [...names.keys()],
    (say, word) => games.find(({ rankings }) => rankings.word === word)?.rankings.title(say) ?? word,
  );
  return {
    command: {
      definition: { ...described((say) => say.play.command), options: [gameOption] },
      async run(context, options) {
        const word = parseInput(z.enum([...names.keys()]).optional(), options.game);
        const game = word ? names.get(word) : await gameInProgress(context, [...names.values()]);
        return playLive(context, { game: game ?? null, id: null });
      },
    },
    controls: [
      playControls.link.handle(playLive),
      playControls.activity.handle(async (context, { game = null, id = null }) => {
        if (!context.live?.hasActivity) return playLive(context, { game, id });
        await noteLaunch(context, { game, id });
        return { kind: "activity" };
      }),
    ],
  };
}
