import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "./session.ts";
import { Sheet } from "./sheet.tsx";

/** The member list. Each member has the commands that Discord shows under Apps in their context menu. */
export function Members(): VNode {
  const { room, words, send } = useSession();
  const [isOpen, setIsOpen] = useState(false);
  function run(name: string, id: string): void {
    setIsOpen(false);
    send({ kind: "user-command", name, target: { id } });
  }
  return (
    <>
      <button
        type="button"
        class="icon"
        aria-label={words.members}
        title={words.members}
        onClick={() => setIsOpen(true)}
      >
        👥
      </button>
      {isOpen && (
        <Sheet title={words.members} onClose={() => setIsOpen(false)}>
          <div>
            {room.people.map((person) => (
              <p key={person.id} class="member">
                <b>{person.name}</b>
                {room.userCommands.map(({ name, name_localizations: names }) => (
                  <button type="button" class="button secondary" onClick={() => run(name, person.id)}>
                    {names?.[room.seat.locale] ?? name}
                  </button>
                ))}
              </p>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
