/** Something that the person at the terminal can mend: it is printed as one line, with no stack. */
export class Failure extends Error {}
