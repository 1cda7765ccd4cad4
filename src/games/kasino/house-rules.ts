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

type RuleChoices = typeof houseRuleChoices & { variant: typeof variants; teams: typeof teamChoices };

export type HouseRules = { -readonly [Name in keyof RuleChoices]: RuleChoices[Name][number] };

export const defaultRules: HouseRules = {
  target: "16",
  endsAfter: "deal",
  sweeps: "until-ten",
  sweepCancels: "yes",
  lastDealSweeps: "no",
  tiedMajority: "nothing",
  twoPointMajority: "spades",
  variant: "standard",
  teams: "none",
};

/** Whether no house rule is changed, whatever the variant and the teams. */
export function areDefaultRules(rules: HouseRules): boolean {
  return houseRuleNames.every((name) => rules[name] === defaultRules[name]);
}

/** The standard game, each for themselves, with no house rule. */
export function isPlainGame(rules: HouseRules): boolean {
  return areDefaultRules(rules) && rules.variant === "standard" && rules.teams === "none";
}
