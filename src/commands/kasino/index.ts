import { z } from "zod";
import { levels } from "../../games/kasino/types.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Refusal } from "../../refusal.ts";
import { lessonPages } from "../../render/kasino/lesson.ts";
import { warmUpTables } from "../../render/kasino/samples.ts";
import { hosted } from "../../services/kasino/hosted.ts";
import { type KasinoReason, KasinoRefusal } from "../../services/kasino/refusal.ts";
import { unfinished } from "../../services/kasino/starting.ts";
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
import { playingControls } from "./playing.ts";
import { kasinoRankings } from "./rankings.ts";
import { lessonScreen, menuScreen } from "./screens/menu.ts";
import { kasinoSettings } from "./settings.ts";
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

async function run(context: Context, given: Options): Promise<Answer> {
  const { refusals } = context.say.kasino;
  const { level, opponent, display, private: isPrivate } = parseInput(optionsSchema, given);
  const options = chooseOptions(context, display, isPrivate);
  if (level && opponent) throw new InputError(refusals.levelAndOpponent);
  if (opponent && isPrivate) throw new InputError(refusals.privateChallenge);
  if (opponent) return challenge(context, opponent, options.display);
  if (level) return startSolo(context, { level }, options);
  const matches = await unfinished(context);
  return matches.solo
    ? resume(context, matches.solo, options)
    : postPrivately(menuScreen(context, matches, packOptions(context, options)));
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
        displayOption,
        privateOption,
      ],
    },
    run,
  },
  controls: [...soloControls, ...playingControls, ...tableControls],
  explain,
  hosted,
  taskModule: sibling("tasks", import.meta.url),
  rankings: kasinoRankings,
  settings: kasinoSettings,
  warmUp: warmUpTables,
  guide: {
    summary: (say) => `🃏 ${say.kasino.summary}`,
    playButton: ({ say }) =>
      button(controls.start.id({ level: "easy", ...noOptions }), { label: say.kasino.play, colour: "green" }),
    topics: [
      {
        name: "kasino",
        title: ({ kasino: words }) => `${words.title}: ${words.menu.howToPlay}`,
        page: (context) => lessonScreen(context, lessonPages[0], noOptions),
      },
    ],
  },
};
