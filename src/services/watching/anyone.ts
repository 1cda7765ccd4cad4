import { localProfileOf } from "../../storage/preferences/profiles.ts";
import type { Actor } from "../actor.ts";

/** Someone in a channel who has no seat and no settings. What they may see can be shown to everyone there. */
export function anyoneIn({
  backend,
  guildId,
  channelId,
  frontEnd,
}: Pick<Actor, "backend" | "guildId" | "channelId" | "frontEnd">): Actor {
  const nobody = { userId: "", name: "" };
  return {
    ...nobody,
    ...localProfileOf(nobody, undefined),
    backend,
    guildId,
    channelId,
    frontEnd,
    audience: "others",
    canManageServer: false,
    canModerate: false,
  };
}
