import { hostname } from "node:os";
import { z } from "zod";
import { gameMetadata } from "../storage/games/metadata.ts";

/** A smaller correction of the clock, or difference between two machines, is ignored. */
export const skewMs = 2000;

/**
 * When a machine booted, by its wall clock. It stays the same, in every process and over restarts of the bot,
 * until the clock is set or the machine is suspended or rebooted. Comparing two readings thus reveals a jump.
 */
export interface BootTime {
  /** The host name, so two machines must not share one. */
  readonly machine: string;
  readonly at: number;
}

/** The boot time that a game in progress is timed by. It is not validated, as every move reads it. */
export const savedBootTime = gameMetadata("bootTime", z.custom<BootTime>());

const machine = hostname();

export function readBootTime(): BootTime {
  return { machine, at: Date.now() - Number(process.hrtime.bigint() / 1_000_000n) };
}
