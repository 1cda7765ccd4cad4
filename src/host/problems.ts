export type HostProblem = "gone" | "damaged" | "busy" | "slot-taken";

/** The host could not do what was asked, and changed nothing. */
export class HostError extends Error {
  readonly problem: HostProblem;

  constructor(problem: HostProblem, options?: ErrorOptions) {
    super(problem, options);
    this.problem = problem;
  }
}

/** For `catch`: turns these problems into null, and lets any other error through. */
export function nullOn(...problems: readonly HostProblem[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof HostError && problems.includes(error.problem)) return null;
    throw error;
  };
}
