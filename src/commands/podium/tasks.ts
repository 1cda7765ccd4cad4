import { drawPodium, type PodiumCard } from "../../render/podium/picture.ts";
import type { Task } from "../../workers/pool.ts";

export const podiumTask: Task<PodiumCard, Uint8Array> = { name: "podium", run: drawPodium };
