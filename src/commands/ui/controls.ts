import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import type { Answer, Context, ControlHandler, Press } from "../contract.ts";

type Shape = Record<string, z.ZodType<string | number | boolean | undefined>>;
type Values<Fields extends Shape> = z.output<z.ZodObject<Fields>>;

/**
 * A `custom_id` is the control's name and then its fields in order, joined by colons. Old messages keep
 * theirs for ever, so a released control never changes, except to gain optional fields at its end.
 */
export interface Control<Fields extends Shape> {
  readonly name: string;
  readonly fields: Fields;
  id(values: Values<Fields>): string;
  handle(run: (context: Context, values: Values<Fields>, press: Press) => Promise<Answer>): ControlHandler;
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

/** A user select stays filled until its id changes, so its control's last field is an optional count of its uses. */
export function nextUserSelectId(id: string): string {
  return id.replace(/(?::(\d+))?$/, (_, uses = "0") => `${idSeparator}${Number(uses) + 1}`);
}

/** Everything that comes back from Discord could be forged, so it is parsed before it is used. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refusal({ code: "not-understood" });
  return parsed.data;
}

export function control<Fields extends Shape>(name: string, fields: Fields): Control<Fields> {
  const keys = Object.keys(fields);
  const schema = z.object(fields);
  return {
    name,
    fields,
    id(values) {
      const parts = keys.map((key) => (values as Record<string, unknown>)[key]);
      return [name, ...parts.filter((part) => part !== undefined)].join(idSeparator);
    },
    handle: (run) => ({
      name,
      run(context, parts, press) {
        const named =
          parts.length <= keys.length && Object.fromEntries(parts.map((part, at) => [keys[at], part]));
        return run(context, parseInput(schema, named), press);
      },
    }),
  };
}
