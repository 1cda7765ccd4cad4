import { Refusal } from "../../common/refusal.ts";
import type { Actor } from "../actor.ts";
import { playerView } from "../play/actions.ts";
import { hosted, type KasinoSnapshot } from "./hosted.ts";
import type { ReplayedTurn } from "./replay.ts";
import { replayStepTask } from "./tasks.ts";

export async function finishedMatch(actor: Actor, id: string): Promise<KasinoSnapshot> {
  const snapshot = await playerView(actor, hosted, id);
  if (snapshot.status !== "finished") throw new Refusal({ code: "not-understood" });
  return snapshot;
}

export async function replayStep(
  actor: Actor,
  id: string,
  step: number,
): Promise<ReplayedTurn & { readonly snapshot: KasinoSnapshot }> {
  const { host, workers } = actor.backend;
  const snapshot = await finishedMatch(actor, id);
  const wanted = { log: await host.log(hosted.rules, id), seat: snapshot.seat, step };
  const found = await workers.run(replayStepTask, wanted, actor.userId);
  if (!found) throw new Refusal({ code: "gone" });
  return { ...found, snapshot };
}
