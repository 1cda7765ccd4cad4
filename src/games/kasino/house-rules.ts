import { z } from "zod";

/** Every rule's choices. The first is the default. */
export const houseRuleChoices = {
  target: ["16", "11", "21", "one-round"],
  endsAfter: ["deal", "round"],
  sweeps: ["until-ten", "always", "none"],
  sweepCancels: ["yes", "no"],
  lastDealSweeps: ["no", "yes"],
  tiedMajority: ["nothing", "carries-over"],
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
});

export type HouseRules = z.infer<typeof houseRulesSchema>;

export const defaultRules: HouseRules = houseRulesSchema.parse({});

export function areDefaultRules(rules: HouseRules): boolean {
  return houseRuleNames.every((name) => rules[name] === defaultRules[name]);
}
