import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import { controls as adminControls } from "../../src/commands/admin/controls.ts";
import { featuresFor } from "../../src/commands/index.ts";
import { overflowId } from "../../src/commands/ui/overflow.ts";
import type { InteractionInput } from "../../src/playground/discord/interactions.ts";
import type { OptionValues } from "../../src/playground/discord/invocation.ts";
import { games } from "../../src/registry.ts";
import { periods, scopes } from "../../src/services/leaderboards/index.ts";
import type { TestUser } from "../../test/support/discord.ts";
import { everyControl, farOff, pressEverything } from "../../test/support/monkey.ts";
import type { World } from "../../test/support/open-world.ts";
import { notMeasured } from "../figures.ts";
import type { Holds } from "./holds.ts";
import { rareTours } from "./rare-controls.ts";

interface Option {
  readonly type: OptionType;
  readonly name: string;
  readonly required?: boolean;
  readonly choices?: readonly { readonly value: string | number }[];
  readonly options?: readonly Option[];
}

/** A command with only the options that it needs, and then with each choice and user that it takes. */
function callsOf(name: string, options: readonly Option[], user: TestUser): [string, OptionValues][] {
  if (options[0]?.type === OptionType.Subcommand)
    return options.flatMap((sub) => callsOf(`${name} ${sub.name}`, sub.options ?? [], user));
  const valuesOf = ({ type, choices = [] }: Option): OptionValues[string][] =>
    type === OptionType.User ? [user] : choices.map(({ value }) => value);
  const needed = Object.fromEntries(
    options.filter(({ required }) => required).map((it) => [it.name, valuesOf(it)[0] ?? "c3"]),
  );
  const each = options.flatMap((it) => valuesOf(it).map((value) => ({ [it.name]: value })));
  // What a leaderboard reads depends on three options together.
  const lists = each
    .filter((given) => name === "leaderboard" && "ranking" in given)
    .flatMap((given) => periods.flatMap((period) => scopes.map((scope) => ({ ...given, period, scope }))));
  return [{}, ...each, ...lists].map((given) => [name, { ...needed, ...given }]);
}

export async function timeCommands(holds: Holds, ann: TestUser, bob: TestUser): Promise<boolean> {
  return holds.measure("Every command", async () => {
    for (const { definition } of featuresFor(games).map(({ command }) => command)) {
      if ((definition.type as ApplicationCommandType | undefined) === ApplicationCommandType.User) {
        await holds.begin(definition.name);
        await ann.userCommand(definition.name, bob);
        continue;
      }
      for (const [name, options] of callsOf(definition.name, (definition.options ?? []) as Option[], bob)) {
        const words = Object.entries(options).map(([key, it]) => (it === bob ? key : `${key}:${it}`));
        await holds.begin([`/${name}`, ...words].join(" "));
        await ann.command(name, options);
      }
    }
  });
}

function nameOf({ command, data }: InteractionInput): string {
  const { custom_id: id = "", values = [] } = data as { custom_id?: string; values?: string[] };
  return command ? `/${command}` : `${`${id === overflowId ? values[0] : id}`.split(":")[0]}`;
}

/** A reset would leave the rest an empty server, so it is timed with the other long jobs. */
const skipped = [adminControls.reset.name];

/** Times each request that `walk` makes in chat. It fails unless they include all of `controls`. */
async function timeWalk(
  holds: Holds,
  world: World,
  title: string,
  controls: readonly string[],
  walk: () => Promise<void>,
): Promise<boolean> {
  const { interactions } = world.discord.standIn;
  const send = interactions.send.bind(interactions);
  interactions.send = (actor, input) => holds.begin(nameOf(input)).then(() => send(actor, input));
  const isMet = await holds.measure(title, walk);
  interactions.send = send;
  const missed = controls.filter((name) => !holds.has(name));
  return missed.length > 0 ? notMeasured(`The walk does not reach ${missed.join(", ")}.`) : isMet;
}

/** It follows the walk of a test that fails if a new control is not reached. */
export function timeControls(holds: Holds, world: World, cast: TestUser[]): Promise<boolean> {
  const controls = everyControl.filter((name) => ![...skipped, ...farOff].includes(name));
  return timeWalk(holds, world, "Every control but the rare", controls, async () => {
    for await (const _ of pressEverything(world, cast, "en-US", skipped));
  });
}

export function timeRareControls(
  holds: Holds,
  world: World,
  member: (place: number) => TestUser,
): Promise<boolean> {
  return timeWalk(holds, world, "The rare controls", farOff, async () => {
    for (const [at, tour] of rareTours.entries()) await tour(world, member(2 * at), member(2 * at + 1));
  });
}
