// Written by `npm run bench -- kasino --fit`: a weight for each feature in evaluation.ts.
export const fittedWeights: readonly number[] = [
  0.634, 0.375, 0.334, 0.261, -0.063, 2.316, 0.594, -0.453, 1.784, 0.576, 2.742, -0.083, 0.32, -1.132, -0.685,
];
