import { type Games, games } from "../../../src/registry.ts";
import { nimFeature } from "../index.ts";
import { liveNim } from "../live.ts";

/** The registry as it would be with Nim in it. */
export const gamesWithNim: Games = [...games, { ...nimFeature, ...liveNim }];
