import { nullOn } from "../../common/refusal.ts";
import { InputError } from "../../i18n/wording/errors.ts";
import { drawQrCode } from "../../render/guests/qr-code.ts";
import {
  type GuestInvitation,
  guestUrl,
  inviteGuest,
  readInvitation,
  removeGuest,
  withdrawLink,
} from "../../services/guests/invitations.ts";
import type { TargetRef } from "../../services/guests/targets.ts";
import type { Answer, Context, ControlHandler, Screen } from "../contract.ts";
import { postPrivately, screen, update } from "../ui/answers.ts";
import { button, linkButton, mostChoices, panel, picture, row, select, text } from "../ui/components.ts";
import { codeBlock } from "../ui/markdown.ts";
import { guestControls, guestSymbol } from "./controls.ts";

// The opener's private message with the guest link.

function liveUrlOf({ live, say }: Context): string {
  if (!live) throw new InputError(say.play.off);
  return live.url;
}

function invitationScreen(
  context: Context,
  target: TargetRef,
  { secret, guests, isOpen }: GuestInvitation,
): Screen {
  const words = context.say.guests;
  const url = secret && guestUrl(liveUrlOf(context), secret);
  const qrCode = url ? { name: "guest-link.png", data: drawQrCode(url) } : null;
  const choices = guests.slice(-mostChoices).map(({ userId, name }) => ({ value: userId, label: name }));
  const card = panel([
    text(`### ${guestSymbol} ${words.invite}`, url ? words.howTo : words.noLink, url && codeBlock(url)),
    qrCode && picture(qrCode, words.qrCode),
    url
      ? row(linkButton(url, words.link), button(guestControls.withdraw.id(target), { label: words.withdraw }))
      : isOpen && row(button(guestControls.renew.id(target), { label: words.newLink })),
    guests.length > 0 && select(guestControls.remove.id(target), words.removePlaceholder, choices),
    url && text(`-# ${words.terms}`),
  ]);
  return { ...screen([card], [qrCode]), isSecret: true };
}

/** The message follows its game, so that a guest can be removed as soon as they have come. */
function following(context: Context, target: TargetRef, shown: GuestInvitation): Screen {
  const drawn = invitationScreen(context, target, shown);
  if (shown.gameVersion === undefined || !shown.isOpen) return drawn;
  const redraw = async (): Promise<Screen | null> => {
    const now = await readInvitation(context, target).catch(nullOn("gone", "inviter-only"));
    const isSame =
      JSON.stringify([now?.secret, now?.guests]) === JSON.stringify([shown.secret, shown.guests]);
    return now && !isSame ? following(context, target, now) : null;
  };
  return { ...drawn, tracking: { gameId: target.id, viewer: "inviter", version: shown.gameVersion, redraw } };
}

async function withLink(context: Context, target: TargetRef): Promise<Screen> {
  liveUrlOf(context);
  return following(context, target, await inviteGuest(context, target, context.say.language));
}

export async function offerGuestLink(context: Context, target: TargetRef): Promise<Answer> {
  return postPrivately(await withLink(context, target));
}

export const guestHandlers: readonly ControlHandler[] = [
  guestControls.invite.handle(offerGuestLink),
  guestControls.renew.handle(async (context, target) => update(await withLink(context, target))),
  guestControls.withdraw.handle(async (context, target) =>
    update(following(context, target, await withdrawLink(context, target))),
  ),
  guestControls.remove.handle(async (context, target, { values: [guestId = ""] }) =>
    update(following(context, target, await removeGuest(context, target, guestId))),
  ),
];
