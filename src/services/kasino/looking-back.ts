import { Refusal } from "../../refusal.ts";
import type { Actor } from "../actor.ts";
import { look } from "../sessions.ts";
import { hosted, type KasinoSession } from "./hosted.ts";
import type { ReplayStep } from "./replay.ts";
import { replayStepTask } from "./tasks.ts";

export async function finishedMatch(actor: Actor, id: string): Promise<KasinoSession> {
  const session = await look(actor, hosted, id);
  if (session.status !== "finished") throw new Refusal({ code: "not-understood" });
  return session;
}

export async function replayStep(
  actor: Actor,
  id: string,
  step: number,
): Promise<ReplayStep & { readonly session: KasinoSession }> {
  const { host, workers } = actor.backend;
  const session = await finishedMatch(actor, id);
  const wanted = { log: await host.log(hosted.rules, id), seat: session.seat, step };
  const found = await workers.run(replayStepTask, wanted, actor.userId);
  if (!found) throw new Refusal({ code: "gone" });
  return { ...found, session };
}
