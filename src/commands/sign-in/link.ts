import { z } from "zod";
import { createLink, type Destination, linkMs } from "../../services/sign-in/index.ts";
import type { Answer, Context } from "../contract.ts";
import { postPrivately, privateNote, screen } from "../ui/answers.ts";
import { type Button, button, type Choice, linkButton, panel, row, text } from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";

/** The name of a game's rules. */
const gameName = z.string().regex(/^[\w-]{1,40}$/);

export const playControls = {
  link: control("play.link", { game: gameName, id: field.gameId }),
  activity: control("play.activity", { game: gameName.optional(), id: field.gameId.optional() }),
};

export const liveSymbol = "🖱️";

type Offer = Pick<Context, "say" | "live">;

/** Null while the live board is off. */
export function playLiveButton({ say, live }: Offer, to: { game: string; id: string }): Button | null {
  return live
    ? button(playControls.link.id(to), { label: say.play.playLive.label, emoji: liveSymbol })
    : null;
}

/** For a menu, whose handler answers the value `live` with `playLive`. Null while the live board is off. */
export function playLiveChoice({ say, live }: Offer): Choice | null {
  return live ? { value: "live", emoji: liveSymbol, ...say.play.playLive } : null;
}

/** A link of the caller's own. Its secret is in the fragment, which no browser sends to a server. */
export async function playLive(
  context: Context,
  to: Destination,
  { wasRefused = false } = {},
): Promise<Answer> {
  const { live } = context;
  const words = context.say.play;
  if (!live) return privateNote(words.off);
  const url = `${live.url}#link=${await createLink(context, to)}`;
  const activity = playControls.activity.id({ game: to.game ?? undefined, id: to.id ?? undefined });
  const inBrowser = linkButton(url, words.openInBrowser);
  const { isVerified } = context.application();
  const offersActivity = live.hasActivity && !wasRefused;
  const inDiscord = button(activity, {
    label: words.openInDiscord,
    ...(isVerified && { colour: "blue" }),
  });
  const card = panel([
    text(`### ${liveSymbol} ${words.title}`, wasRefused ? words.activity.notOpened : words.invitation),
    // Most players cannot open the Activity of an application that Discord has not verified.
    offersActivity && isVerified ? row(inDiscord, inBrowser) : row(inBrowser, offersActivity && inDiscord),
    text(
      `-# ${words.terms(linkMs / 60_000)}`,
      offersActivity && !isVerified && `-# ${words.activity.unverified}`,
    ),
  ]);
  return postPrivately({ ...screen([card]), isSecret: true, carriesNotices: true });
}
