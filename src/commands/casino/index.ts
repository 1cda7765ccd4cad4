import { z } from "zod";
import { kasino } from "../../games/kasino/game.ts";
import { levels } from "../../games/kasino/types.ts";
import { sibling } from "../../host/workers.ts";
import { lessonPages } from "../../render/kasino/lesson.ts";
import { type Answer, type Context, type Options, Refusal } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { chooseDisplay, displays } from "../preferences.ts";
import { displayOption, privateOption } from "../presentation.ts";
import { idsInProgress } from "../saved-games.ts";
import { postPrivately } from "../ui/answers.ts";
import { button } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";
import { choiceOption, described, namedUserSchema, userOption } from "../ui/definitions.ts";
import { noWishes, packWishes } from "../wishes.ts";
import { controls } from "./controls.ts";
import { playingControls } from "./playing.ts";
import { casinoRankings } from "./rankings.ts";
import { lessonScreen, menuScreen } from "./screens/menu.ts";
import { resume, soloControls, startSolo } from "./solo.ts";
import { challenge, tableControls } from "./tables.ts";

const optionsSchema = z
  .object({
    level: z.enum(levels),
    opponent: namedUserSchema,
    display: z.enum(displays),
    private: z.boolean(),
  })
  .partial();

async function run(context: Context, options: Options): Promise<Answer> {
  const { refusals } = context.say.kasino;
  const { level, opponent, display, private: isPrivate = null } = parseInput(context, optionsSchema, options);
  const wishes = { display: chooseDisplay(context.player, display), private: isPrivate };
  if (level && opponent) throw new Refusal(refusals.levelAndOpponent);
  if (opponent && isPrivate) throw new Refusal(refusals.privateChallenge);
  if (opponent) return challenge(context, opponent, wishes.display);
  if (level) return startSolo(context, level, wishes);
  const [saved] = await idsInProgress(context, kasino, ["solo"]);
  return saved
    ? resume(context, saved, wishes)
    : postPrivately(await menuScreen(context, packWishes(context, wishes)));
}

export const casinoFeature: GameFeature = {
  command: {
    definition: {
      ...described((say) => say.kasino.command),
      options: [
        choiceOption(
          (say) => say.kasino.options.level,
          levels,
          (say, level) => say.kasino.levels[level],
        ),
        userOption((say) => say.kasino.options.opponent),
        displayOption,
        privateOption,
      ],
    },
    run,
  },
  controls: [...soloControls, ...playingControls, ...tableControls],
  rules: kasino,
  taskModule: sibling("tasks", import.meta.url),
  rankings: casinoRankings,
  leavingMove: () => ({ type: "leave" }),
  guide: {
    summary: (say) => `🃏 ${say.kasino.summary}`,
    playButton: (context) =>
      button(controls.start.id({ level: "easy", ...packWishes(context, noWishes) }), {
        label: context.say.kasino.play,
        colour: "green",
      }),
    topics: [
      {
        name: "kasino",
        title: ({ kasino: words }) => `${words.title}: ${words.menu.howToPlay}`,
        page: (context) => lessonScreen(context, lessonPages[0], packWishes(context, noWishes)),
      },
    ],
  },
};
