import { z } from "zod";
import type { Screen } from "../../src/commands/contract.ts";
import type { GameFeature } from "../../src/commands/game-feature.ts";
import type { Facet } from "../../src/commands/leaderboard/contract.ts";
import { leaderboardButton } from "../../src/commands/leaderboard/link.ts";
import { setting } from "../../src/commands/settings/contract.ts";
import { post, screen, update } from "../../src/commands/ui/answers.ts";
import { button, row, text } from "../../src/commands/ui/components.ts";
import { control, field, parseInput } from "../../src/commands/ui/controls.ts";
import { choiceOption, described } from "../../src/commands/ui/definitions.ts";
import type { Sentences } from "../../src/i18n/index.ts";
import { hasBegun } from "../../src/services/answers.ts";
import { joinLobby, openShared, rematch, type SharedGame } from "../../src/services/lobbies.ts";
import { startOwn } from "../../src/services/own-games.ts";
import { preferences } from "../../src/services/preferences.ts";
import { type NimTypes, nim } from "./rules.ts";
import { hosted, take } from "./services.ts";

const named = (name: string) => () => ({ name, description: `Nim: ${name}` });
const levels = ["easy", "perfect"] as const;
const ways = [...levels, "race", "coop"] as const;

const game = { game: field.gameId };
const controls = {
  play: control("nim.play", {}),
  take: control("nim.take", { ...game, both: field.flag }),
  join: control("nim.join", game),
  again: control("nim.again", game),
};

const chosen = preferences("nim7", z.object({ controls: z.enum(["left", "right"]).default("left") }));

function nimScreen(shown: SharedGame<NimTypes, null>, say: Sentences): Screen {
  const game = shown.id;
  if (!hasBegun(shown))
    return screen([text("A duel"), row(button(controls.join.id({ game }), { label: "Join" }))]);
  if (shown.status === "playing") {
    const buttons = [1, 2].map((count) =>
      button(controls.take.id({ game, both: count === 2 }), { label: `Take ${count}` }),
    );
    return screen([text(`${shown.view.sticks} sticks`), row(...buttons)]);
  }
  const ranks = leaderboardButton(
    { say },
    { game: "nim7", ranking: "connect4", level: shown.setup.level ?? undefined },
  );
  return screen([
    text(shown.ownResult?.won ? say.common.victory : say.common.gameOver),
    row(button(controls.again.id({ game }), { label: "Rematch" }), ranks),
  ]);
}

// Kasino has a facet of this name too.
const level: Facet<(typeof levels)[number]> = {
  option: named("level"),
  values: levels,
  label: (_, value) => value,
};

export const nimFeature: GameFeature = {
  hosted,
  command: {
    definition: { ...described(named("nim")), options: [choiceOption(named("way"), ways, (_, way) => way)] },
    async run(context, options) {
      const way = parseInput(z.enum(ways), options.way);
      const shown =
        way === "race" || way === "coop"
          ? await openShared(context, hosted, { mode: way, setup: { level: null } })
          : (await startOwn(context, hosted, { mode: "solo", setup: { level: way } })).session;
      return post(nimScreen(shown, context.say), false);
    },
  },
  controls: [
    controls.play.handle(async (context, _, { request }) => {
      const { session } = await startOwn(context, hosted, {
        mode: "solo",
        setup: { level: "easy" },
        request,
      });
      return post(nimScreen(session, context.say), false);
    }),
    controls.take.handle(async (context, { game, both }) =>
      update(nimScreen((await take(context, game, both ? 2 : 1)).session, context.say)),
    ),
    controls.join.handle(async (context, { game }) =>
      update(nimScreen(await joinLobby(context, hosted, game), context.say)),
    ),
    controls.again.handle(async (context, { game }) =>
      post(nimScreen((await rematch(context, hosted, game)).game, context.say), false),
    ),
  ],
  rankings: {
    word: "nim7",
    name: nim.name,
    emoji: "🥢",
    title: () => "Nim",
    rankings: [
      {
        name: "connect4",
        title: () => "Last sticks",
        facets: [level],
        periodic: false,
        board: ({ say }, picked) => ({
          name: `nim7/connect4/${picked(level)}`,
          rule: "Wins.",
          invitation: "Play!",
          format: say.format.number,
        }),
      },
    ],
    achievements: () => ({ first: { title: "Last stick", goal: "Win at Nim." } }),
    categories: (_, played) =>
      played.map((name) => ({ name, label: `Nim, ${name}`, timed: false, streaks: [] })),
  },
  guide: {
    summary: () => "Nim",
    playButton: () => button(controls.play.id({}), { label: "Play Nim" }),
    topics: [],
  },
  settings: {
    // Minesweeper has a setting of this name too.
    choices: {
      controls: setting(["left", "right"], {
        label: (_, hand) => `Sticks: ${hand}`,
        current: (context) => chosen.of(context).controls,
        save: (context, controls) => chosen.change(context, { controls }),
      }),
    },
    preview: {
      width: 100,
      paint: (canvas, left) => canvas.fill({ x: left + 40, y: 40, width: 20, height: 400 }, 0xc08040),
    },
    sample: () => "|||||||",
  },
};
