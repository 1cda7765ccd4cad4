import type { VNode } from "preact";
import { keysOf } from "../../../games/lists.ts";
import { usePage } from "../context.ts";
import { games } from "../games.ts";
import { GuestAccount } from "../guests/account.tsx";
import { Account } from "../sign-in/screens.tsx";
import { Choice } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Policies } from "../ui/policies.tsx";
import { Nickname } from "./nickname.tsx";
import { SoundSwitch } from "./sounds.tsx";

/** The same settings as in `/settings`, saved as they are chosen. */
export function Settings({ onClose }: { onClose(): void }): VNode {
  const { say, viewer, ask, isAnimated, discord } = usePage();
  const words = say.settings;
  const { theme, colours } = viewer.look;
  return (
    <Dialog title={words.title} onClose={onClose}>
      {viewer.guestOf ? <GuestAccount /> : <Account />}
      <Choice
        label={words.theme}
        labels={words.themes}
        value={theme}
        onChoose={(theme) => ask("common/settings", { theme })}
      />
      {theme === "custom" && (
        <div class="colours">
          {keysOf(words.colours.names).map((name) => (
            <label>
              <input
                type="color"
                key={colours[name]}
                defaultValue={colours[name]}
                onChange={({ currentTarget }) =>
                  ask("common/settings", { colours: { ...colours, [name]: currentTarget.value } })
                }
              />
              {words.colours.names[name]}
            </label>
          ))}
        </div>
      )}
      <Choice
        label={words.language}
        labels={viewer.guestOf ? { ...words.languages, discord: say.guests.ownLanguage } : words.languages}
        value={viewer.languageChoice}
        onChoose={(language) => ask("common/settings", { language })}
      />
      <Choice
        label={words.animations}
        labels={{ on: say.common.on, off: say.common.off }}
        value={viewer.animations ? "on" : "off"}
        help={viewer.animations && !isAnimated ? say.page.lessMotion : undefined}
        onChoose={(choice) => ask("common/settings", { animations: choice === "on" })}
      />
      <SoundSwitch />
      {!viewer.guestOf && <Nickname />}
      {games.map(({ name, Settings: Own }) => Own && (viewer.guestOf ?? name) === name && <Own />)}
      {!viewer.guestOf && <p class="small">{say.page.sharedSettings}</p>}
      <Policies say={say} discord={discord} />
    </Dialog>
  );
}
