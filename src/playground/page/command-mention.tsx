import type { VNode } from "preact";
import { entriesOf } from "./command-line.ts";
import { useSession } from "./session.ts";

/** Starts a line in the command box, as if it had been typed there. */
function startTyping(line: string): void {
  const box = document.querySelector<HTMLInputElement>("input[name=command]");
  if (!box) return;
  box.value = line;
  box.dispatchEvent(new Event("input"));
}

/** A tap runs the command, or starts typing it if it has a required option. One that is not offered here is only text. */
export function CommandMention({ name }: { name: string }): VNode {
  const { room, send } = useSession();
  const entry = entriesOf(room.commands, room.seat.locale).find((it) => it.name === name);
  if (!entry) return <span class="mention">/{name}</span>;
  const run = (): void =>
    entry.options.some(({ required }) => required)
      ? startTyping(`/${entry.label} `)
      : send({ kind: "command", name, values: {} });
  return (
    <button type="button" class="mention" onClick={run}>
      /{entry.label}
    </button>
  );
}
