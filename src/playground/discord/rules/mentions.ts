import { z } from "zod";

const ids = z.array(z.string()).max(100).nullish();

export const allowedMentions = z
  .object({ parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(), users: ids, roles: ids })
  .refine(
    (it) => !(["users", "roles"] as const).some((kind) => it.parse?.includes(kind) && it[kind]?.length),
    "A kind of mention is either parsed or listed, never both",
  );

type AllowedMentions = z.infer<typeof allowedMentions>;

const allMentions: AllowedMentions = { parse: ["users", "roles", "everyone"] };

/**
 * The ids of the users and roles that the text notifies, and "everyone" or "here".
 * Mentions in code or after a backslash count too, as Discord does not promise to ignore them.
 */
export function pingsIn(text: string, allowed: AllowedMentions | null | undefined): string[] {
  const rules = allowed ?? allMentions;
  const pings = new Set<string>();
  for (const [, sigil, id, crowd] of text.matchAll(/<@([!&]?)(\d+)>|@(everyone|here)/g)) {
    const kind = sigil === "&" ? "roles" : "users";
    if (crowd && rules.parse?.includes("everyone")) pings.add(crowd);
    if (id && (rules.parse?.includes(kind) || rules[kind]?.includes(id))) pings.add(id);
  }
  return [...pings];
}
