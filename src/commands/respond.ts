import { Refusal } from "../common/refusal.ts";
import { InputError } from "../i18n/wording/errors.ts";
import type { Answer, Context, Feature, Input } from "./contract.ts";
import { idSeparator } from "./ui/controls.ts";
import { noteSubmitted } from "./ui/forms.ts";
import { asPress } from "./ui/overflow.ts";

export interface Respond {
  (context: Context, input: Input): Promise<Answer>;
  isForCrowd?(customId: string): boolean;
}

/** Routes an input to the feature that owns it. */
export function responderFor(features: readonly Feature[]): Respond {
  const commands = new Map(features.map((feature) => [feature.command.definition.name, feature]));
  const controls = new Map(
    features.flatMap((feature) => feature.controls.map((handler) => [handler.name, { feature, handler }])),
  );

  const respond: Respond = async (context, given) => {
    const input = asPress(given);
    const [name = "", ...parts] = input.kind === "command" ? [input.name] : input.id.split(idSeparator);
    const { feature, handler } =
      input.kind === "command"
        ? { feature: commands.get(name), handler: undefined }
        : (controls.get(name) ?? {});
    try {
      if (feature && input.kind === "command")
        return await feature.command.run(context, input.options, input.subcommand);
      if (!handler || input.kind !== "control") throw new Refusal({ code: "not-understood" });
      const answer = await handler.run(context, parts, input);
      await noteSubmitted(context, input, answer.refusesForm);
      return answer;
    } catch (error) {
      if (input.kind === "control" && (error instanceof Refusal || error instanceof InputError))
        await noteSubmitted(context, input, true);
      const sentence = error instanceof Refusal && feature?.explain?.(error, context.say);
      throw sentence ? new InputError(sentence, { cause: error }) : error;
    }
  };
  respond.isForCrowd = (id) => controls.get(`${id.split(idSeparator)[0]}`)?.handler.isForCrowd === true;
  return respond;
}
