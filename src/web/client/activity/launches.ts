import { useEffect } from "preact/hooks";
import type { Launch } from "../../../services/sign-in/index.ts";
import { usePage } from "../context.ts";

/** Goes to the game that the player presses Open in Discord for, while the Activity is open. */
export function FollowLaunch({ launch }: { readonly launch: Launch }): null {
  const { go } = usePage();
  useEffect(() => {
    if (launch.game) go({ game: launch.game, page: "play", id: launch.id ?? undefined });
  }, [launch.key]);
  return null;
}
