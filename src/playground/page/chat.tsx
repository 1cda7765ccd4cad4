import { ComponentType } from "discord-api-types/v10";
import type { VNode } from "preact";
import type { MessageView } from "../protocol.ts";
import { type Entry, entriesOf } from "./command-line.ts";
import { Components, Download } from "./components.tsx";
import { Markdown } from "./markdown.tsx";
import { useScrolling } from "./scrolling.ts";
import { useSession } from "./session.ts";

const firstCommand = "minesweeper start";

export function Chat(): VNode {
  const { room, pending, words } = useSession();
  const { scroller, hasUnseen, noteSeen, goToEnd } = useScrolling(room);
  const entries = entriesOf(room.commands, room.seat.locale);
  return (
    <>
      {hasUnseen && (
        <button type="button" class="way-down" onClick={goToEnd}>
          {words.newMessages} ↓
        </button>
      )}
      <main ref={scroller} onScroll={noteSeen}>
        <div>
          <Welcome entry={entries.find(({ name }) => name === firstCommand) ?? entries[0]} />
          {room.messages.map((message) => (
            <Message key={message.id} message={message} entries={entries} />
          ))}
          {pending.some(({ action }) => action.kind === "command") && <p class="progress">{words.sending}</p>}
        </div>
      </main>
    </>
  );
}

function Welcome({ entry }: { entry: Entry | undefined }): VNode {
  const { words, send } = useSession();
  return (
    <section class="welcome">
      <div class="avatar">🏡</div>
      <h1>{words.welcome}</h1>
      <p>{words.hint}</p>
      {entry && (
        <button
          type="button"
          class="mention"
          onClick={() => send({ kind: "command", name: entry.name, values: {} })}
        >
          /{entry.label}
        </button>
      )}
    </section>
  );
}

function Message({ message, entries }: { message: MessageView; entries: readonly Entry[] }): VNode {
  const { room, failure, words, send } = useSession();
  const { id, usedCommand, content, components, files } = message;
  const time = new Date(message.createdAt).toLocaleTimeString(room.seat.locale, { timeStyle: "short" });
  const isClassic = components.every(({ type }) => type === ComponentType.ActionRow);
  return (
    <article
      data-id={id}
      data-private={message.isPrivate}
      data-pings={message.pingsMe}
      aria-busy={message.isThinking}
    >
      {usedCommand && <UsedCommand command={usedCommand} entries={entries} />}
      <div class="avatar">🏡</div>
      <p class="author">
        <b>Mökki</b> <span class="badge">APP</span> <time>{time}</time>
      </p>
      <div class="body stack">
        {message.isThinking && <p class="muted">{words.thinking}</p>}
        {content && <Markdown text={content} />}
        {isClassic && files.map((file) => <Download key={file.url} file={file} />)}
        <Components components={components} message={message} />
        {failure && "messageId" in failure.action && failure.action.messageId === id && (
          <p class="failure" role="alert">
            {failure.reason}
          </p>
        )}
      </div>
      {message.isPrivate && (
        <p class="private">
          {words.onlyYou} ·{" "}
          <button type="button" class="link" onClick={() => send({ kind: "dismiss", messageId: id })}>
            {words.dismiss}
          </button>
        </p>
      )}
    </article>
  );
}

interface UsedCommandProps {
  readonly command: NonNullable<MessageView["usedCommand"]>;
  readonly entries: readonly Entry[];
}

function UsedCommand({ command, entries }: UsedCommandProps): VNode {
  const { room, words } = useSession();
  const user = room.people.find(({ id }) => id === command.userId);
  const label = entries.find(({ name }) => name === command.name)?.label ?? command.name;
  return (
    <p class="used">
      <b>{user?.name}</b> {words.used} <span class="mention">/{label}</span>
    </p>
  );
}
