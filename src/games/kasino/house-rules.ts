import { z } from "zod";

/** These two choose the game, and are no house rules: each has its own place in the menus. */
export const variants = ["standard", "laisto"] as const;
export const teamChoices = ["none", "pairs"] as const;

export type Variant = (typeof variants)[number];

/** Every rule's choices. The first is the default, and a new one goes last, as buttons carry the index. */
export const houseRuleChoices = {
  target: ["16", "11", "21", "one-round"],
  endsAfter: ["deal", "round"],
  sweeps: ["until-ten", "always", "none"],
  sweepCancels: ["yes", "no"],
  lastDealSweeps: ["no", "yes"],
  tiedMajority: ["nothing", "carries-over", "shared"],
  twoPointMajority: ["spades", "cards"],
} as const;

export type HouseRuleName = keyof typeof houseRuleChoices;
export const houseRuleNames = Object.keys(houseRuleChoices) as readonly HouseRuleName[];

function choice<const Choices extends readonly [string, ...string[]]>(
  choices: Choices,
): z.ZodType<Choices[number]> {
  return z.enum(choices).default(choices[0] as never);
}

export const houseRulesSchema = z.object({
  target: choice(houseRuleChoices.target),
  endsAfter: choice(houseRuleChoices.endsAfter),
  sweeps: choice(houseRuleChoices.sweeps),
  sweepCancels: choice(houseRuleChoices.sweepCancels),
  lastDealSweeps: choice(houseRuleChoices.lastDealSweeps),
  tiedMajority: choice(houseRuleChoices.tiedMajority),
  twoPointMajority: choice(houseRuleChoices.twoPointMajority),
  variant: choice(variants),
  teams: choice(teamChoices),
});

export type HouseRules = z.infer<typeof houseRulesSchema>;

export const defaultRules: HouseRules = houseRulesSchema.parse({});

/** Whether no house rule is changed, whatever the variant and the teams. */
export function areDefaultRules(rules: HouseRules): boolean {
  return houseRuleNames.every((name) => rules[name] === defaultRules[name]);
}

/** The standard game, each for themselves, with no house rule. */
export function isPlainGame(rules: HouseRules): boolean {
  return areDefaultRules(rules) && rules.variant === "standard" && rules.teams === "none";
}
