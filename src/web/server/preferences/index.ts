import type { z } from "zod";
import type { Metadata } from "../../../services/play/game-snapshot.ts";
import { styleOf } from "../../../services/play/style.ts";
import {
  changeGeneral,
  general,
  generalSchema,
  languageFor,
  looks,
} from "../../../services/preferences/general.ts";
import { setNickname } from "../../../services/preferences/profile.ts";
import type { SignedIn } from "../../../services/sign-in/index.ts";
import type { commonRequests, Viewer } from "../../protocol/common.ts";
import { generalChange, lookChange } from "../../protocol/common.ts";

// The player's settings are the same ones as in chat.

export function viewerOf(actor: SignedIn): Viewer {
  const { language, animations, hasChosenAnimations } = general.of(actor);
  return {
    ...generalSchema.parse(general.of(actor)),
    name: actor.name,
    nickname: actor.chosenNickname,
    shownNickname: actor.nickname,
    language: languageFor(actor, actor.locale),
    languageChoice: language,
    look: looks.of(actor),
    animations: animations || !hasChosenAnimations,
    hasOtherPlayers: actor.audience === "others",
    hasLapsed: actor.lapsedGuildId !== undefined,
    ...(actor.guestOf && { guestOf: `${actor.destination.game}`, invitedTo: actor.guestOf }),
  };
}

/** For a shared game that a page starts. Anyone in it may play from chat, where its message needs a style. */
export function styleInChat(actor: SignedIn): Metadata {
  return styleOf(actor, viewerOf(actor).language, null);
}

export async function changeSettings(
  actor: SignedIn,
  { nickname, ...values }: z.output<typeof commonRequests.settings>,
): Promise<Viewer> {
  // The nickname is first, as it alone can be refused.
  let changed = nickname === undefined ? actor : await setNickname(actor, nickname);
  const [settings, look] = [generalChange.parse(values), lookChange.parse(values)];
  if (Object.keys(settings).length > 0) changed = await changeGeneral(changed, settings);
  if (Object.keys(look).length > 0) changed = await looks.change(changed, look);
  return viewerOf(changed);
}
