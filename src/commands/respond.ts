import { type Answer, type Context, type Feature, type Input, Refusal } from "./contract.ts";
import { idSeparator } from "./ui/controls.ts";

export type Respond = (context: Context, input: Input) => Promise<Answer>;

/** Routes an input to the feature that owns it. */
export function responderFor(features: readonly Feature[]): Respond {
  const commands = new Map(features.map(({ command }) => [command.definition.name, command]));
  const controls = new Map(
    features.flatMap((feature) => feature.controls).map((handler) => [handler.name, handler]),
  );

  function route(context: Context, input: Input): Promise<Answer> | undefined {
    if (input.kind === "command")
      return commands.get(input.name)?.run(context, input.options, input.subcommand);
    const [name = "", ...parts] = input.id.split(idSeparator);
    return controls.get(name)?.run(context, parts, input);
  }

  return (context, input) =>
    route(context, input) ?? Promise.reject(new Refusal(context.say.common.problems.notUnderstood));
}
