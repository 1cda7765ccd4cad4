// The Weng–Lin rating for two sides, with openskill's defaults. A test holds it to that library, which is not used
// here because loading it takes 6 MB and holds the event loop for a quarter of a second.

/** A normal distribution: the estimate of a skill, and how unsure it is. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const firstSkill: Skill = { mu: 25, sigma: 25 / 3 };

/** How much a performance varies around the skill. */
const beta = 25 / 6;
/** How much a skill may have drifted since the last game. */
const tau = 25 / 300;

/** `score` is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function skillAfter(own: Skill, opponent: Skill, score: number): Skill {
  const variance = own.sigma ** 2 + tau ** 2;
  const spread = Math.sqrt(variance + opponent.sigma ** 2 + tau ** 2 + 2 * beta ** 2);
  const expected = 1 / (1 + Math.exp((opponent.mu - own.mu) / spread));
  const learned = (Math.sqrt(variance) / spread) ** 3 * expected * (1 - expected);
  return {
    mu: own.mu + (variance / spread) * (score - expected),
    sigma: Math.sqrt(variance * (1 - learned)),
  };
}
