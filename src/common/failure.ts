/** An error that the operator can fix: it is printed as one line, with no stack. */
export class Failure extends Error {}
