import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";

/** The latest versions between which nothing was played, as when someone else left. */
const stillVersions = gameMetadata("still", z.tuple([z.int(), z.int()]));

/** The oldest version whose screens show the game as it is. */
export function oldestCurrent({ metadata, version }: Draft): number {
  const [from, to] = stillVersions.of({ metadata }) ?? [];
  return to === version && from !== undefined ? from : version;
}

/** For a change that plays nothing, so that a press on a screen from before it still counts. */
export async function changeStill(draft: Draft, change: () => unknown): Promise<void> {
  const [from, version] = [oldestCurrent(draft), draft.version];
  await change();
  if (draft.version === version + 1) draft.setMetadata(stillVersions.entry([from, draft.version]));
}
