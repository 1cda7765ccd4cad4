import { claimShare, retractShare } from "../../services/play/sharing.ts";
import type { Answer, Context, Press, Screen } from "../contract.ts";
import { postToChannel } from "../ui/answers.ts";
import { type Button, button, type Maybe } from "../ui/components.ts";

/** For a private screen, where there is anyone to show it to. */
export function shareButton({ say, audience }: Context, id: string): Maybe<Button> {
  return audience === "others" && button(id, { label: say.leaderboard.share, emoji: "📣" });
}

/** Answers a press on Share with the screen's public form. */
export async function share(context: Context, { request }: Press, screen: Screen): Promise<Answer> {
  await claimShare(context, request);
  return postToChannel(screen, () => retractShare(context));
}
