export type HostProblem = "gone" | "damaged" | "busy" | "slot-taken";

/** The host could not do what was asked, and changed nothing. */
export class HostError extends Error {
  readonly problem: HostProblem;

  constructor(problem: HostProblem, options?: ErrorOptions) {
    super(problem, options);
    this.problem = problem;
  }
}
