import type { HouseRules } from "../../house-rules.ts";
import { type EvaluationWeights, zeroWeights } from "./judgement.ts";
import { noStyle, type Style } from "./styles.ts";
import { fittedWeights } from "./weights.ts";

/** The numbers of `EvaluationWeights`, and of each level's `Style`, in the order of their keys. */
export type Weights = Readonly<Record<"judgement" | "easy" | "normal" | "hard", readonly number[]>>;

/** What the search believes of one kind of table. */
export interface Model {
  readonly judgement: EvaluationWeights;
  /** The hard level's own style. */
  readonly expert: Style;
  /** How others may play, and how likely each way is before anything has been seen. */
  readonly styles: readonly { readonly style: Style; readonly prior: number }[];
}

/** The search that was learnt from was a quick one, and strayed more than a good player does. */
const expertSharpness = 1.3;

const models = new Map<string, Model>();

export function tableName({ variant, teams }: HouseRules, players: number): string {
  return `${variant}/${teams === "pairs" ? teams : players}`;
}

export function modelFor(rules: HouseRules, players: number): Model {
  const name = tableName(rules, players);
  const model = models.get(name) ?? modelFrom(fittedWeights[name] as Weights);
  models.set(name, model);
  return model;
}

export function modelFrom(weights: Weights): Model {
  const styleOf = (numbers: readonly number[], sharpness = 1): Style =>
    named(
      noStyle,
      numbers.map((number) => sharpness * number),
    );
  const expert = styleOf(weights.hard, expertSharpness);
  // Few opponents are one of the levels, so there are looser styles too, and one between two levels.
  const eager = weights.normal.map((number, place) => 0.7 * number + 0.3 * (weights.easy[place] ?? 0));
  return {
    judgement: named(zeroWeights, weights.judgement),
    expert,
    styles: [
      { style: expert, prior: 0.4 },
      { style: styleOf(weights.normal), prior: 0.17 },
      { style: styleOf(eager, 0.7), prior: 0.15 },
      { style: styleOf(weights.easy), prior: 0.2 },
      { style: styleOf(weights.normal, 0.35), prior: 0.06 },
      { style: styleOf(weights.normal, 0), prior: 0.02 },
    ],
  };
}

export function named<Shape extends Record<string, number>>(shape: Shape, numbers: readonly number[]): Shape {
  return {
    ...shape,
    ...Object.fromEntries(Object.keys(shape).map((key, place) => [key, numbers[place] ?? 0])),
  };
}
