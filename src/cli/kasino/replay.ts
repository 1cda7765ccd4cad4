import { Failure } from "../../common/failure.ts";
import { totalsOf } from "../../games/kasino/match.ts";
import { recordSchema } from "../../games/kasino/record.ts";
import { replay } from "../../games/kasino/replay.ts";
import type { MatchRecord } from "../../games/kasino/types.ts";
import { bytesOf, type NumberedLine, readJsonLines, writeLine } from "../lines.ts";
import { describeEnding, describeFault, describeStep } from "./narration.ts";

export async function replayFile(file: string, { json = false }: { json?: boolean }): Promise<void> {
  let records = 0;
  for await (const record of readJsonLines(recordSchema, bytesOf(file))) {
    await replayRecord(record, json);
    records++;
  }
  if (records === 0) throw new Failure(`${file} holds no match record`);
}

async function replayRecord({ line, value }: NumberedLine<MatchRecord>, json: boolean): Promise<void> {
  const story: string[] = [];
  const result = replay(value, json ? undefined : (match) => story.push(...describeStep(match)));
  if (!json) await writeLine([`Match on line ${line}`, ...story].join("\n"));
  if ("fault" in result) throw new Failure(`line ${line}: ${describeFault(result.fault)}`);
  const scores = totalsOf(result.match);
  await writeLine(
    json
      ? JSON.stringify({ scores, winner: result.ending.winner })
      : `${describeEnding(result.match.rules, result.ending, scores)}\n`,
  );
}
