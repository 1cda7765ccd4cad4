import { describeDatabase } from "../../storage/database.ts";
import { type Condition, inspectDatabase } from "../../storage/inspect.ts";
import { type Finding, failed, finding } from "./finding.ts";

const subject = "DATABASE_URL";

export async function checkDatabase(url: string): Promise<Finding> {
  try {
    const condition = await inspectDatabase(url);
    return finding("ok", subject, `It names ${describeDatabase(url)}. ${outlook(condition)}`);
  } catch (error) {
    return failed(subject, error);
  }
}

function outlook({ exists, applied, pending }: Condition): string {
  if (!exists) return "It does not exist yet, and the first start creates it.";
  if (applied === 0) return "It has no games yet, and the first start makes Mökki's tables.";
  if (pending === 0) return "It is up to date.";
  return "It is from an older version, and the next start migrates it. Take a backup first.";
}
