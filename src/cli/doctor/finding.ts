import { Failure } from "../../common/failure.ts";

export interface Diagnosis {
  /** `FAIL` means that the bot could not run. `skip` cannot be checked until another line is fixed. */
  readonly grade: "ok" | "warn" | "skip" | "FAIL";
  readonly subject: string;
  readonly text: string;
}

export function finding(grade: Diagnosis["grade"], subject: string, text: string): Diagnosis {
  return { grade, subject, text };
}

/** Anything but a `Failure` is a bug, and is thrown on. */
export function failed(subject: string, error: unknown): Diagnosis {
  if (!(error instanceof Failure)) throw error;
  return finding("FAIL", subject, error.message.replace(new RegExp(`^${subject}(?= [a-z])`), "It"));
}
