import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Failure } from "../../failure.ts";
import { totalsOf } from "../../games/kasino/match.ts";
import { recordSchema } from "../../games/kasino/record.ts";
import { replay } from "../../games/kasino/replay.ts";
import type { MatchRecord } from "../../games/kasino/types.ts";
import { longestLine, type Numbered, parseJson, readLines, writeLine } from "../lines.ts";
import { describeEnding, describeFault, describeStep } from "./narration.ts";

export async function replayFile(file: string, { json = false }: { json?: boolean }): Promise<void> {
  let records = 0;
  for await (const text of recordTexts(readLines(bytesOf(file)))) {
    await replayRecord(parseJson(recordSchema, text), json);
    records++;
  }
  if (records === 0) throw new Failure(`${file} holds no match record`);
}

async function replayRecord({ line, value }: Numbered<MatchRecord>, json: boolean): Promise<void> {
  const story: string[] = [];
  const result = replay(value, json ? undefined : (match) => story.push(...describeStep(match)));
  if (!json) await writeLine([`Match on line ${line}`, ...story].join("\n"));
  if ("fault" in result) throw new Failure(`line ${line}: ${describeFault(result.fault)}`);
  const scores = totalsOf(result.match);
  await writeLine(
    json
      ? JSON.stringify({ scores, winner: result.ending.winner })
      : `${describeEnding(result.ending, scores)}\n`,
  );
}

async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file);
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new Failure(`cannot read ${file}: ${cause}`) : error;
  }
}

/** A record is one line, unless an editor has spread it out: then it begins with a lone brace. */
async function* recordTexts(lines: AsyncIterable<Numbered<string>>): AsyncGenerator<Numbered<string>> {
  let spread: Numbered<string> | null = null;
  let depth = 0;
  for await (const text of lines) {
    if (spread === null && text.value !== "{") {
      yield text;
      continue;
    }
    spread = spread === null ? text : { line: spread.line, value: `${spread.value}\n${text.value}` };
    if (spread.value.length > longestLine) {
      throw new Failure(`line ${spread.line}: the record is longer than ${longestLine} characters`);
    }
    depth += bracesOpenedBy(text.value);
    if (depth > 0) continue;
    yield spread;
    [spread, depth] = [null, 0];
  }
  if (spread) yield spread;
}

function bracesOpenedBy(line: string): number {
  const outsideStrings = line.replace(/"(?:[^"\\]|\\.)*"?/g, "");
  return outsideStrings.split("{").length - outsideStrings.split("}").length;
}
