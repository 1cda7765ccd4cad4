import { z } from "zod";
import type { Profile } from "../../actor.ts";
import { displayOptionsSchema } from "../../play/display-options.ts";
import { preferences } from "../../preferences/index.ts";
import { privacy } from "../../preferences/profile.ts";

/** Chat's own, beside the last rules. The display options are what a start with no options repeats. */
export const boardPreferences = preferences(
  "minesweeper",
  displayOptionsSchema.extend({ follows: z.boolean().default(true) }),
);

/** The last game's `private` holds for the next only if it was true, and the setting has not been touched since. */
export function staysPrivate(player: Profile): true | null {
  const last = boardPreferences.of(player);
  return (last.private && last.privateRevision === privacy.of(player).privateRevision) || null;
}
