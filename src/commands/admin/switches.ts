import type { Sentences } from "../../i18n/index.ts";
import type { ServerSettings } from "../../services/admin/server-admin.ts";
import { controls as moderation } from "../moderation/controls.ts";
import { postControls } from "../posts/admin-screen.ts";
import { present } from "../ui/components.ts";
import { controls } from "./controls.ts";

interface SwitchLine {
  /** A sentence that says how things stand. */
  readonly state: string;
  /** The control that flips it, and its label. */
  readonly id: string;
  readonly label: string;
}

/** Each is a line of text and a row of one menu, so a new switch adds no component to `/admin`. */
export function serverSwitches(server: ServerSettings, say: Sentences, hasLiveBoard: boolean): SwitchLine[] {
  const { canManage, isPrivateByDefault: isPrivate, areNicknamesOff, post } = server;
  const { privacy } = say.admin;
  const { home } = say.moderation;
  return present([
    canManage && {
      state: isPrivate ? privacy.isPrivate : privacy.isPublic,
      id: controls.setPrivate.id({ isPrivate: !isPrivate }),
      label: isPrivate ? privacy.makePublic : privacy.makePrivate,
    },
    canManage && {
      ...say.events.openers[server.areEventsByModerators ? "moderators" : "anyone"],
      id: controls.setEvents.id({ byModerators: !server.areEventsByModerators }),
    },
    canManage &&
      post && {
        ...say.post.admin.records[post.areRecordsOff ? "whileOff" : "whileOn"],
        id: postControls.records.id({ areOff: !post.areRecordsOff }),
      },
    {
      state: areNicknamesOff ? home.nicknamesAreOff : home.nicknamesAreOn,
      id: moderation.nicknames.id({ isOff: !areNicknamesOff }),
      label: areNicknamesOff ? home.nicknamesOn : home.nicknamesOff,
    },
    canManage &&
      hasLiveBoard && {
        ...say.guests.admin[server.areGuestsOff ? "whileOff" : "whileOn"],
        id: controls.guests.id({ areOff: !server.areGuestsOff }),
      },
  ]);
}
