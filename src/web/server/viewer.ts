import type { z } from "zod";
import { general, looks, sentencesFor } from "../../commands/preferences.ts";
import { sharedStyle } from "../../commands/presentation.ts";
import type { Notes } from "../../services/answers.ts";
import { setNickname } from "../../services/players.ts";
import type { SignedIn } from "../../services/sign-ins.ts";
import type { commonRequests, Viewer } from "../protocol/common.ts";

// The player's settings are the same ones as in chat.

export function viewerOf(actor: SignedIn): Viewer {
  const { language, animations, hasChosenAnimations } = general.of(actor);
  return {
    name: actor.name,
    nickname: actor.chosenNickname,
    shownNickname: actor.nickname,
    language: sentencesFor(actor, actor.locale).language,
    languageChoice: language,
    look: looks.of(actor),
    animations: animations || !hasChosenAnimations,
    hasCompany: actor.audience === "others",
  };
}

/** For a shared game that a page starts. Anyone in it may play from chat, where its message needs a style. */
export function styleInChat(actor: SignedIn): Notes {
  return sharedStyle({ ...actor, say: sentencesFor(actor, actor.locale) }, null);
}

export async function changeSettings(
  actor: SignedIn,
  { nickname, language, animations, ...look }: z.output<typeof commonRequests.settings>,
): Promise<Viewer> {
  // The nickname is first, as it alone can be refused.
  let changed = nickname === undefined ? actor : await setNickname(actor, nickname);
  if (language !== undefined) changed = await general.change(changed, { language });
  if (animations !== undefined)
    changed = await general.change(changed, { animations, hasChosenAnimations: true });
  if (Object.keys(look).length > 0) changed = await looks.change(changed, look);
  return viewerOf(changed);
}
