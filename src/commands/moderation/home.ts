import { type APIComponentInContainer, ComponentType } from "discord-api-types/v10";
import type { Sentences } from "../../i18n/index.ts";
import type { ServerSettings } from "../../services/community.ts";
import { openControl } from "../leaderboard/link.ts";
import { button, divider, row, text } from "../ui/components.ts";
import { controls } from "./controls.ts";

/** The ways in, on the first screen of `/admin`. */
export function moderationParts(
  say: Sentences,
  { areNicknamesOff }: ServerSettings,
): APIComponentInContainer[] {
  const { home, setAside, log } = say.moderation;
  const nicknames = areNicknamesOff ? home.nicknamesOn : home.nicknamesOff;
  return [
    divider(),
    text(`**${home.heading}**`, areNicknamesOff && home.nicknamesAreOff, `-# ${home.explanation}`),
    row({ type: ComponentType.UserSelect, custom_id: controls.player.id({}), placeholder: home.player }),
    row(
      button(openControl.id({ words: "server" }), { label: say.common.leaderboard }),
      button(controls.setAside.id({ page: 0 }), { label: setAside.title }),
      button(controls.log.id({ page: 0 }), { label: log.title }),
      button(controls.nicknames.id({ isOff: !areNicknamesOff }), { label: nicknames }),
    ),
  ];
}
