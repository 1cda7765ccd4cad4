import type { GameFeature } from "../../src/commands/game-feature.ts";
import { button } from "../../src/commands/ui/components.ts";
import type { Facet, Ranking } from "../../src/presenters/leaderboards/contract.ts";
import { command, handlers, notices } from "./chat.ts";
import { type Level, levels, nim, winsBoard } from "./rules.ts";
import { controls } from "./screens.ts";
import { hosted } from "./services.ts";
import { words } from "./words.ts";

const level: Facet<Level> = {
  option: () => words.levelOption,
  values: levels,
  label: (_, value) => words.levels[value],
};

const wins: Ranking = {
  name: "wins",
  title: () => words.wins.title,
  facets: [level],
  periodic: false,
  board: ({ say }, picked) => ({ ...words.wins, name: winsBoard(picked(level)), format: say.format.number }),
};

const categoryLabels: Record<string, string> = { ...words.levels, duel: words.duel };

/** The game in chat. src/registry.ts joins it with `liveNim`. */
export const nimFeature: GameFeature = {
  hosted,
  command,
  controls: handlers,
  notices,
  guide: {
    summary: () => `🥢 **${words.title}**: ${words.rules}`,
    playButton: () => button(controls.solo.id({ level: "easy" }), { label: words.play, colour: "green" }),
  },
  rankings: {
    name: nim.name,
    word: nim.name,
    emoji: "🥢",
    title: () => words.title,
    rankings: [wins],
    achievements: () => words.achievements,
    categories: (_, played) =>
      played.map((name) => ({ name, label: categoryLabels[name] ?? name, timed: false, streaks: [] })),
  },
};
