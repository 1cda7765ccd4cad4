/** One choice among several: the features of each, and how much of the choice went to each. */
export interface Choice {
  readonly features: readonly (readonly number[])[];
  readonly shares: readonly number[];
}

/** The chance of each alternative, when its odds are the exponential of its weighted features. */
function chancesOf(features: Choice["features"], weights: readonly number[]): number[] {
  return chancesFrom(
    features.map((row) => row.reduce((sum, feature, index) => sum + feature * weights[index], 0)),
  );
}

export function chancesFrom(sums: readonly number[]): number[] {
  const highest = Math.max(...sums);
  const odds = sums.map((sum) => Math.exp(sum - highest));
  const all = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / all);
}

/** One step of Newton's method for a multinomial logit. `ridge` keeps the weights small. */
export function improved(weights: readonly number[], choices: readonly Choice[], ridge: number): number[] {
  const size = weights.length;
  const slopes = Float64Array.from(weights, (weight) => -ridge * weight);
  const curvatures = weights.map((_, row) =>
    Float64Array.from(weights, (_, column) => (row === column ? ridge : 0)),
  );
  const apart = new Float64Array(size);
  for (const { features, shares } of choices) {
    const chances = chancesOf(features, weights);
    const means = weights.map((_, index) =>
      features.reduce((sum, row, each) => sum + chances[each] * row[index], 0),
    );
    for (const [each, chance] of chances.entries()) {
      for (let row = 0; row < size; row++) apart[row] = features[each][row] - means[row];
      for (let row = 0; row < size; row++) {
        if (apart[row] === 0) continue;
        slopes[row] += shares[each] * apart[row];
        const [line, scale] = [curvatures[row], chance * apart[row]];
        for (let column = 0; column < size; column++) line[column] += scale * apart[column];
      }
    }
  }
  return solve(curvatures, slopes).map((change, row) => change + weights[row]);
}

/** Solves a positive definite system by Gauss-Jordan elimination, which uses its arguments up. */
function solve(matrix: readonly Float64Array[], targets: Float64Array): number[] {
  for (const [pivot, line] of matrix.entries()) {
    for (const [row, other] of matrix.entries()) {
      const scale = row === pivot ? 0 : other[pivot] / line[pivot];
      for (const column of line.keys()) other[column] -= scale * line[column];
      targets[row] -= scale * targets[pivot];
    }
  }
  return matrix.map((line, row) => targets[row] / line[row]);
}

/** For a function that is linear in such weights, a feature is its value when one weight is 1 and the rest 0. */
export function unitsOf<Shape extends Record<string, number>>(shape: Shape): Shape[] {
  return Object.keys(shape).map((key) => ({ ...shape, [key]: 1 }));
}
