import { readPlayer } from "../../storage/players.ts";
import { readShownName, type Subject } from "../../storage/statistics.ts";
import { type Context, type Feature, Refusal, type Screen } from "../contract.ts";
import { post, update } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { described, namedUserSchema, userOption } from "../ui/definitions.ts";
import type { GameStatistics } from "./contract.ts";
import { readReport } from "./report.ts";
import { plotControl, statsScreen } from "./screen.ts";

export function statsFeature(games: readonly GameStatistics[]): Feature {
  const choosePlot = plotControl.handle(async (context, { owner, userId }, { values }) => {
    const shown = await show(context, games, userId, values[0]);
    return owner === context.caller.userId ? update(shown) : post(shown, true);
  });
  return {
    command: {
      definition: {
        ...described((say) => say.stats.command),
        options: [userOption((say) => say.stats.userOption)],
      },
      async run(context, options) {
        const user = parseInput(context, namedUserSchema.optional(), options.user);
        if (user?.isBot) throw new Refusal(context.say.stats.bot);
        return post(await show(context, games, (user ?? context.caller).userId), false);
      },
    },
    controls: [choosePlot],
  };
}

async function show(
  context: Context,
  games: readonly GameStatistics[],
  userId: string,
  plot?: string,
): Promise<Screen> {
  const { db, caller, say } = context;
  const subject = await visiblePart(context, userId);
  const report = await readReport(context, games, subject);
  const name = await readShownName(db, userId, caller.guildId);
  if (name === null || report.tallies.length === 0) {
    throw new Refusal(userId === caller.userId ? say.stats.noGamesYet : say.stats.nothingToShow);
  }
  return statsScreen(context, { subject, name, report, plot });
}

/** Decided anew at every press, for whoever pressed. */
async function visiblePart({ db, caller, say }: Context, userId: string): Promise<Subject> {
  if (userId === caller.userId || (await readPlayer(db, userId)).appearsGlobally)
    return { userId, guildId: null };
  if (caller.guildId === null) throw new Refusal(say.stats.notShared);
  return { userId, guildId: caller.guildId };
}
