import { z } from "zod";
import { frontEndChoices, longestWaitMinutes, roundCounts } from "../../games/events/state.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { hostedEvent } from "../../services/events/hosted.ts";
import { type EventTerms, eventHere, openEvent } from "../../services/events/organising.ts";
import type { EventSnapshot } from "../../services/events/reading.ts";
import { chooseDisplay } from "../../services/play/display-options.ts";
import { retractStart } from "../../services/play/retract.ts";
import { displays } from "../../services/preferences/general.ts";
import type { Answer, Options, SlashCommand } from "../contract.ts";
import { sharedStyle } from "../play/presentation.ts";
import { postPrivately, postToChannel } from "../ui/answers.ts";
import { parseInput } from "../ui/controls.ts";
import { choiceOption, described, displayOption, gameOption, integerOption } from "../ui/definitions.ts";
import { drawOwn, drawPublic, type EventContext, type EventGame, keepingPublic } from "./show.ts";

const optionsSchema = z
  .object({
    game: z.string(),
    rounds: z.int(),
    "starts-in": z.int(),
    size: z.string(),
    variant: z.string(),
    "play-in": z.enum(frontEndChoices),
    display: z.enum(displays),
  })
  .partial();

/** Posts the event that `open` makes. If the channel has one already, the caller is shown that instead. */
export async function postEvent(by: EventContext, open: () => Promise<EventSnapshot>): Promise<Answer> {
  const { context } = by;
  const earlier = await eventHere(context);
  if (earlier) {
    const notice = `ℹ️ ${context.say.events.refusals["one-at-a-time"]}`;
    return keepingPublic(by, earlier, postPrivately(drawOwn(by, earlier, notice)));
  }
  const event = await open();
  return postToChannel(await drawPublic(by, event), () => retractStart(context, hostedEvent, event));
}

/** Without `game`, an option that only one game has picks that game. */
function termsOf(
  { context: { say, live }, games }: EventContext,
  options: z.infer<typeof optionsSchema>,
): EventTerms {
  const implied = games.find(({ events }) => events.option in options) ?? games[0];
  const word = parseInput(
    z.enum(games.map((it) => it.rankings.word)),
    options.game ?? implied?.rankings.word,
  );
  const { events, rankings, hosted } = games.find((it) => it.rankings.word === word) as EventGame;
  const frontEnds = options["play-in"];
  const wrong =
    games.map((it) => it.events.option).find((name) => name !== events.option && name in options) ??
    (hosted.events?.system !== "time-trial" && frontEnds !== undefined && frontEnds !== "both" && "playIn");
  if (wrong)
    throw new InputError(say.events.wrongOption(say.events.options[wrong].name, rankings.title(say)));
  if (frontEnds === "live" && !live) throw new InputError(say.play.off);
  const minutes = options["starts-in"];
  return {
    game: hosted.rules.name,
    variant: options[events.option],
    rounds: options.rounds,
    startsInMs: minutes === undefined ? undefined : minutes * 60_000,
    frontEnds,
  };
}

export function eventCommand(games: readonly EventGame[]): SlashCommand {
  const variantOptions = games.map(({ events, hosted }) =>
    choiceOption(
      (say) => say.events.options[events.option],
      Object.keys(hosted.events?.minutes ?? {}),
      events.variantLabel,
    ),
  );
  const options = [
    gameOption(
      (say) => say.events.options.game,
      games.map(({ rankings }) => rankings),
    ),
    integerOption((say) => say.events.options.rounds, roundCounts.fewest, roundCounts.most),
    integerOption((say) => say.events.options.startsIn, 1, longestWaitMinutes),
    ...variantOptions,
    choiceOption(
      (say) => say.events.options.playIn,
      frontEndChoices,
      (say, choice) => say.events.frontEnds[choice],
    ),
    displayOption,
  ];
  return {
    definition: { ...described((say) => say.events.command), options },
    async run(context, given: Options) {
      const by = { context, games };
      const chosen = parseInput(optionsSchema, given);
      const terms = termsOf(by, chosen);
      const style = sharedStyle(context, chooseDisplay(context, chosen.display));
      return postEvent(by, () => openEvent(context, terms, style));
    },
  };
}
