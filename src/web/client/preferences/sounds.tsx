import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../context.ts";
import { playSound, soundSetting } from "../sounds.ts";
import { Choice } from "../ui/choice.tsx";

export function SoundSwitch(): VNode {
  const { title, choices, help } = usePage().say.page.sounds;
  const [value, setValue] = useState(soundSetting.read);
  return (
    <Choice
      label={title}
      labels={choices}
      value={value}
      help={help}
      onChoose={(choice) => {
        soundSetting.write(choice);
        setValue(choice);
        playSound(choice === "all" ? "flag" : "turn");
      }}
    />
  );
}
