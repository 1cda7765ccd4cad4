import { Refusal } from "../refusal.ts";
import { type Answer, type Context, type Feature, type Input, InputError } from "./contract.ts";
import { idSeparator } from "./ui/controls.ts";

export type Respond = (context: Context, input: Input) => Promise<Answer>;

/** Routes an input to the feature that owns it. */
export function responderFor(features: readonly Feature[]): Respond {
  const commands = new Map(features.map((feature) => [feature.command.definition.name, feature]));
  const controls = new Map(
    features.flatMap((feature) => feature.controls.map((handler) => [handler.name, { feature, handler }])),
  );

  return async (context, input) => {
    const [name = "", ...parts] = input.kind === "command" ? [input.name] : input.id.split(idSeparator);
    const { feature, handler } =
      input.kind === "command"
        ? { feature: commands.get(name), handler: undefined }
        : (controls.get(name) ?? {});
    try {
      if (feature && input.kind === "command")
        return await feature.command.run(context, input.options, input.subcommand);
      if (handler && input.kind === "control") return await handler.run(context, parts, input);
      throw new Refusal({ code: "not-understood" });
    } catch (error) {
      const sentence = error instanceof Refusal && feature?.explain?.(error, context.say);
      throw sentence ? new InputError(sentence, { cause: error }) : error;
    }
  };
}
