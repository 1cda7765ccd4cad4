import { z } from "zod";
import { type Answer, type Context, type ControlHandler, type Entered, Refusal } from "../contract.ts";

type Shape = Record<string, z.ZodType<string | number | boolean>>;
type Values<Fields extends Shape> = z.output<z.ZodObject<Fields>>;

/**
 * A `custom_id` is the control's name and then its fields in order, joined by colons.
 * Old messages keep theirs for ever, so a released control's name and fields never change.
 */
interface Control<Fields extends Shape> {
  id(values: Values<Fields>): string;
  handle(
    run: (context: Context, values: Values<Fields>, entered: Entered) => Promise<Answer>,
  ): ControlHandler;
}

export const idSeparator = ":";

/** Field types for values that come back as text. */
export const field = {
  count: z
    .string()
    .regex(/^\d{1,16}$/)
    .transform(Number),
  flag: z.stringbool(),
  gameId: z.string().regex(/^[\w-]{1,24}$/),
  userId: z.string().regex(/^\d{1,20}$/),
};

/** Everything that comes back from Discord could be forged, so it is parsed before it is used. */
export function parseInput<Output>(context: Context, schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refusal(context.say.common.problems.notUnderstood);
  return parsed.data;
}

export function control<Fields extends Shape>(name: string, fields: Fields): Control<Fields> {
  const keys = Object.keys(fields);
  const schema = z.object(fields);
  return {
    id: (values) => [name, ...keys.map((key) => (values as Record<string, unknown>)[key])].join(idSeparator),
    handle: (run) => ({
      name,
      run(context, parts, entered) {
        const named =
          parts.length === keys.length && Object.fromEntries(keys.map((key, at) => [key, parts[at]]));
        return run(context, parseInput(context, schema, named), entered);
      },
    }),
  };
}
