import { z } from "zod";
import { variants } from "../../games/kasino/house-rules.ts";
import { levels } from "../../games/kasino/types.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Refusal } from "../../refusal.ts";
import { warmUpTables } from "../../render/kasino/samples.ts";
import { hosted } from "../../services/kasino/hosted.ts";
import { hostedPuzzles } from "../../services/kasino/puzzles.ts";
import { type KasinoReason, KasinoRefusal } from "../../services/kasino/refusal.ts";
import { ownRules } from "../../services/kasino/starting.ts";
import { unfinished } from "../../services/kasino/unfinished.ts";
import { sibling } from "../../workers/pool.ts";
import { type Answer, type Context, InputError, type Options } from "../contract.ts";
import { chooseOptions, displayOption, noOptions, packOptions, privateOption } from "../display-options.ts";
import type { GameFeature } from "../game-feature.ts";
import { displays } from "../preferences.ts";
import { postPrivately } from "../ui/answers.ts";
import { button } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";
import { choiceOption, described, namedUserSchema, userOption } from "../ui/definitions.ts";
import { controls } from "./controls.ts";
import { historyControls, historyLinks } from "./history.ts";
import { playingControls } from "./playing.ts";
import { kasinoRankings } from "./rankings.ts";
import { reviewHandlers } from "./review/index.ts";
import { lessonScreen } from "./screens/lesson.ts";
import { mentionScreen } from "./screens/mention.ts";
import { menuScreen } from "./screens/menu.ts";
import { drawPuzzle } from "./screens/puzzle.ts";
import { kasinoSettings } from "./settings.ts";
import { resume, soloControls, startSolo } from "./solo.ts";
import { challenge, tableControls } from "./tables.ts";
import { watch } from "./watching.ts";

const optionsSchema = z
  .object({
    level: z.enum(levels),
    opponent: namedUserSchema,
    variant: z.enum(variants),
    display: z.enum(displays),
    private: z.boolean(),
  })
  .partial();

async function run(context: Context, given: Options): Promise<Answer> {
  const { refusals } = context.say.kasino;
  const { level, opponent, variant, display, private: isPrivate } = parseInput(optionsSchema, given);
  const options = chooseOptions(context, display, isPrivate);
  if (level && opponent) throw new InputError(refusals.levelAndOpponent);
  if (opponent && isPrivate) throw new InputError(refusals.privateChallenge);
  if (opponent) return challenge(context, opponent, options.display, variant);
  if (level) return startSolo(context, { level, rules: variant && ownRules(context, variant) }, options);
  const matches = await unfinished(context);
  const { solo } = matches;
  return solo && solo.variant === (variant ?? solo.variant)
    ? resume(context, solo.id, options)
    : postPrivately(menuScreen(context, matches, packOptions(context, options), variant));
}

function explain(refusal: Refusal, { kasino: { refusals } }: Sentences): string | null {
  const { reason } = refusal;
  if (reason.code === "not-seated") return reason.mode === "solo" ? refusals.notYours : refusals.notSeated;
  if (reason.code === "left-game") return refusals.hasLeft;
  if (!(refusal instanceof KasinoRefusal)) return null;
  const own: KasinoReason = refusal.reason;
  return own.code === "too-many-seated" ? refusals.tooManySeated(own.seated) : refusals[own.code];
}

export const kasinoFeature: GameFeature = {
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
        choiceOption(
          (say) => say.kasino.options.variant,
          variants,
          (say, variant) => say.kasino.variants[variant],
        ),
        displayOption,
        privateOption,
      ],
    },
    run,
  },
  controls: [...soloControls, ...playingControls, ...tableControls, ...reviewHandlers, ...historyControls],
  explain,
  hosted,
  isLive: true,
  mentionScreen,
  taskModule: sibling("tasks", import.meta.url),
  rankings: kasinoRankings,
  puzzles: { hosted: hostedPuzzles, draw: drawPuzzle },
  history: historyLinks,
  settings: kasinoSettings,
  watch,
  warmUp: warmUpTables,
  guide: {
    summary: (say) => `🃏 ${say.kasino.summary}`,
    playButton: ({ say }) =>
      button(controls.start.id({ level: "easy", ...noOptions }), { label: say.kasino.play, colour: "green" }),
    topics: [
      {
        name: "kasino",
        title: ({ kasino: words }) => `${words.title}: ${words.menu.howToPlay}`,
        page: (context) => lessonScreen(context, null, noOptions),
      },
    ],
  },
};
