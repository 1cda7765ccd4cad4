// Written by `npm run bench -- kasino --fit`: a weight for each feature in evaluation.ts.
export const fittedWeights: readonly number[] = [
  0.569, 0.531, 0.285, 0.313, -0.163, 2.405, 0.217, 0.061, 1.538, 0.785, 2.37, -0.139, 0.257, -1.138, -0.734,
];
