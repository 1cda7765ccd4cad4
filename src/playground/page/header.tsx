import type { VNode } from "preact";
import type { Vantage } from "../protocol.ts";
import { Members } from "./members.tsx";
import { useSession } from "./session.ts";

export function Header(): VNode {
  const { room, words, send } = useSession();
  const { seat } = room;
  const sit = (changes: Partial<Vantage>): void => send({ kind: "sit", seat: { ...seat, ...changes } });
  const users = room.people
    .filter(({ bot }) => !bot)
    .map(({ id, name, managesServer }) => [id, managesServer ? `${name} (${words.admin})` : name]);
  return (
    <header>
      <p class="disclaimer">{words.notDiscord}</p>
      <div class="switches">
        <Switch
          name="place"
          value={seat.dm ? "dm" : "server"}
          labels={{ server: words.channel, dm: words.dm }}
          onChange={(place) => sit({ dm: place === "dm" })}
        />
        <Switch
          name="user"
          value={seat.userId}
          labels={Object.fromEntries(users)}
          onChange={(userId) => sit({ userId })}
        />
        <Switch
          name="language"
          value={seat.locale}
          labels={{ "en-US": "English", fi: "Suomi" }}
          onChange={(locale) => sit({ locale: locale === "fi" ? "fi" : "en-US" })}
        />
        <Members />
        <button
          type="button"
          class="icon"
          aria-label={words.launch}
          title={words.launch}
          onClick={() => send({ kind: "launch" })}
        >
          🚀
        </button>
      </div>
    </header>
  );
}

interface SwitchProps {
  readonly name: "place" | "user" | "language";
  readonly value: string;
  readonly labels: Record<string, string>;
  onChange(value: string): void;
}

function Switch({ name, value, labels, onChange }: SwitchProps): VNode {
  const { words } = useSession();
  return (
    <select
      name={name}
      aria-label={words[name]}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {Object.entries(labels).map(([key, label]) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </select>
  );
}
