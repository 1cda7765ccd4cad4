import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";

// A game may refuse a press from an older version's screen. But some versions change nothing that a press depends on,
// as when another player leaves, and the screens from before them must still work.

/** The first and the last of the latest run of such versions. */
const versionsWithoutPlay = gameMetadata("still", z.tuple([z.int(), z.int()]));

/** The oldest version whose screens show the game as it is. */
export function oldestCurrentVersion({ metadata, version }: Draft): number {
  const [from, to] = versionsWithoutPlay.of({ metadata }) ?? [];
  return to === version && from !== undefined ? from : version;
}

/** For a change that plays nothing, so that a press on a screen from before it still counts. */
export async function keepingScreensCurrent(draft: Draft, change: () => unknown): Promise<void> {
  const [from, version] = [oldestCurrentVersion(draft), draft.version];
  await change();
  if (draft.version === version + 1) draft.setMetadata(versionsWithoutPlay.entry([from, draft.version]));
}
