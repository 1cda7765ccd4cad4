import { Failure } from "../../failure.ts";

export interface Finding {
  /** `FAIL` means that the bot could not run. `skip` waits for another line's cure. */
  readonly grade: "ok" | "warn" | "skip" | "FAIL";
  readonly subject: string;
  readonly text: string;
}

export function finding(grade: Finding["grade"], subject: string, text: string): Finding {
  return { grade, subject, text };
}

/** Anything but a `Failure` is a bug, and is thrown on. */
export function failed(subject: string, error: unknown): Finding {
  if (!(error instanceof Failure)) throw error;
  return finding("FAIL", subject, error.message.replace(new RegExp(`^${subject}(?= [a-z])`), "It"));
}
