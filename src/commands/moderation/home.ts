import { type APIComponentInContainer, ComponentType } from "discord-api-types/v10";
import type { Sentences } from "../../i18n/index.ts";
import { openControl } from "../leaderboards/link.ts";
import { button, divider, row, text } from "../ui/components.ts";
import { controls } from "./controls.ts";

/** The moderation controls on the first screen of `/admin`. */
export function moderationParts(say: Sentences): APIComponentInContainer[] {
  const { home, setAside, log } = say.moderation;
  return [
    divider(),
    text(`**${home.heading}**`, `-# ${home.explanation}`),
    row({ type: ComponentType.UserSelect, custom_id: controls.player.id({}), placeholder: home.player }),
    row(
      button(openControl.id({ words: "server" }), { label: say.common.leaderboard }),
      button(controls.setAside.id({ page: 0 }), { label: setAside.title }),
      button(controls.log.id({ page: 0 }), { label: log.title }),
    ),
  ];
}
