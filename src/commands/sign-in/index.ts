import { z } from "zod";
import { eventDestination } from "../../services/events/destination.ts";
import { gameInProgress } from "../../services/play/current-game.ts";
import { noteLaunch } from "../../services/sign-in/index.ts";
import type { Feature } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { guestHandlers } from "../guests/index.ts";
import { parseInput } from "../ui/controls.ts";
import { described, gameOption } from "../ui/definitions.ts";
import { playControls, playLive } from "./link.ts";

export function playFeature(all: readonly GameFeature[]): Feature {
  // Only a game with requests of its own on the live board has pages there.
  const games = all.filter((game) => "routes" in game);
  const names = new Map(games.map(({ rankings, hosted }) => [rankings.word, hosted.rules.name]));
  const option = gameOption(
    (say) => say.play.gameOption,
    games.map(({ rankings }) => rankings),
  );
  return {
    command: {
      definition: { ...described((say) => say.play.command), options: [option] },
      async run(context, options) {
        const word = parseInput(z.enum([...names.keys()]).optional(), options.game);
        const event = await eventDestination(context, word && names.get(word));
        if (event) return playLive(context, event);
        const game = word ? names.get(word) : await gameInProgress(context, [...names.values()]);
        return playLive(context, { game: game ?? null, id: null });
      },
    },
    controls: [
      ...guestHandlers,
      playControls.link.handle((context, to) => playLive(context, to)),
      playControls.activity.handle(async (context, { game = null, id = null }) => {
        if (!context.live?.hasActivity) return playLive(context, { game, id });
        await noteLaunch(context, { game, id });
        return { kind: "activity", instead: () => playLive(context, { game, id }, { wasRefused: true }) };
      }),
    ],
  };
}
