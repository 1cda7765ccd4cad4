import type { VNode } from "preact";
import { usePage } from "../context.ts";
import { Choice } from "../ui/choice.tsx";
import { usePreferences } from "./preferences.ts";

const switches = ["onePress", "unmarked", "mentions"] as const;

export function Settings(): VNode {
  const { say, viewer, ask } = usePage();
  const [preferences, change] = usePreferences();
  const words = say.kasino.settings;
  return (
    <>
      <h3>{say.kasino.title}</h3>
      <Choice
        label={words.deck}
        labels={words.decks}
        value={viewer.look.deck}
        onChoose={(deck) => ask("common/settings", { deck })}
      />
      <Choice
        label={words.back}
        labels={words.backs}
        value={viewer.look.back}
        onChoose={(back) => ask("common/settings", { back })}
      />
      {switches
        .filter((name) => name !== "mentions" || !viewer.guestOf)
        .map((name) => (
          <Choice
            label={words[name]}
            labels={{ on: say.common.on, off: say.common.off }}
            value={preferences ? (preferences[name] ? "on" : "off") : null}
            help={words.help[name]}
            onChoose={(choice) => change({ [name]: choice === "on" })}
          />
        ))}
    </>
  );
}
