import { nullOn } from "../../common/refusal.ts";
import type { PodiumCard } from "../../render/podium/picture.ts";
import { sibling, type Workers } from "../../workers/pool.ts";
import { podiumTask } from "./tasks.ts";

export const podiumTaskModule = sibling("tasks", import.meta.url);

/** Draws on a worker, as each new letter takes milliseconds. Null while the workers have more urgent work. */
export function podiumPng(workers: Workers, card: PodiumCard, owner: string): Promise<Uint8Array | null> {
  return workers.run(podiumTask, card, owner, "animation").catch(nullOn("busy"));
}
