import { z } from "zod";
import { variants } from "../../games/kasino/house-rules.ts";
import { levels } from "../../games/kasino/types.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { explain } from "../../i18n/wording/kasino/refusals.ts";
import { hosted } from "../../services/kasino/hosted.ts";
import { hostedPuzzles } from "../../services/kasino/puzzles.ts";
import { ownRules } from "../../services/kasino/starting.ts";
import { unfinished } from "../../services/kasino/unfinished.ts";
import { chooseOptions, noOptions, packOptions } from "../../services/play/display-options.ts";
import { displays } from "../../services/preferences/general.ts";
import { sibling } from "../../workers/pool.ts";
import type { Answer, Context, Options } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { publicNotices } from "../notices/games.ts";
import { turnNotices } from "../notices/mentions.ts";
import { postPrivately } from "../ui/answers.ts";
import { button } from "../ui/components.ts";
import { parseInput } from "../ui/controls.ts";
import {
  choiceOption,
  described,
  displayOption,
  namedUserSchema,
  privateOption,
  userCommand,
  userOption,
} from "../ui/definitions.ts";
import { controls } from "./controls.ts";
import { kasinoEvents } from "./events.ts";
import { historyControls, historyLinks } from "./history.ts";
import { invitationControls } from "./invitations.ts";
import { playingControls } from "./playing.ts";
import { kasinoRankings } from "./rankings.ts";
import { reviewHandlers } from "./review/index.ts";
import { lessonScreen } from "./screens/lesson.ts";
import { mentionScreen } from "./screens/mention.ts";
import { menuScreen } from "./screens/menu.ts";
import { drawPuzzle } from "./screens/puzzle.ts";
import { kasinoSettings } from "./settings.ts";
import { drawPublic } from "./show.ts";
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
  controls: [
    ...soloControls,
    ...playingControls,
    ...tableControls,
    ...invitationControls,
    ...reviewHandlers,
    ...historyControls,
  ],
  userCommands: [
    userCommand(
      (say) => say.invitations.challengeCommand,
      (context, opponent) => run(context, { opponent }),
    ),
  ],
  explain,
  hosted,
  notices: [publicNotices(hosted, drawPublic), turnNotices(hosted, mentionScreen)],
  taskModule: sibling("tasks", import.meta.url),
  rankings: kasinoRankings,
  puzzles: { hosted: hostedPuzzles, draw: drawPuzzle },
  events: kasinoEvents,
  history: historyLinks,
  settings: kasinoSettings,
  watch,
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
