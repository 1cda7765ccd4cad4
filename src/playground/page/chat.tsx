import { ComponentType } from "discord-api-types/v10";
import type { VNode } from "preact";
import type { MessageView } from "../protocol.ts";
import { entriesOf, type RunnableCommand } from "./command-line.ts";
import { CommandMention } from "./command-mention.tsx";
import { Components, Download } from "./components.tsx";
import { Markdown } from "./markdown.tsx";
import { useScrolling } from "./scrolling.ts";
import { useSession } from "./session.ts";

const suggestions = ["minesweeper start", "casino", "play"] as const;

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
          <Welcome entries={entries} />
          {room.messages.map((message) => (
            <Message key={message.id} message={message} entries={entries} />
          ))}
          <Invites />
          {pending.some(({ action }) => action.kind.endsWith("command")) && (
            <p class="progress">{words.sending}</p>
          )}
        </div>
      </main>
    </>
  );
}

function Invites(): VNode {
  const { room, words, send } = useSession();
  return (
    <>
      {room.invites.map(({ userId, message = words.invitation }, invite) => (
        <p class="invite">
          <span>
            <b>{room.people.find(({ id }) => id === userId)?.name}</b>: {message}
          </span>
          <button type="button" class="button primary" onClick={() => send({ kind: "launch", invite })}>
            {words.play}
          </button>
        </p>
      ))}
    </>
  );
}

function Welcome({ entries }: { entries: readonly RunnableCommand[] }): VNode {
  const { words } = useSession();
  const offered = suggestions.filter((name) => entries.some((entry) => entry.name === name));
  return (
    <section class="welcome">
      <div class="avatar">🏡</div>
      <h1>{words.welcome}</h1>
      <p>{words.hint}</p>
      {entries.length > 0 && (
        <ul>
          {offered.map((name) => (
            <li key={name}>
              <CommandMention name={name} /> {words.suggestions[name]}
            </li>
          ))}
          {offered.length === 0 && entries[0] && (
            <li>
              <CommandMention name={entries[0].name} />
            </li>
          )}
        </ul>
      )}
    </section>
  );
}

function Message({ message, entries }: { message: MessageView; entries: readonly RunnableCommand[] }): VNode {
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
  readonly entries: readonly RunnableCommand[];
}

function UsedCommand({ command, entries }: UsedCommandProps): VNode {
  const { room, words } = useSession();
  const user = room.people.find(({ id }) => id === command.userId);
  const isUsed = ({ name }: { name: string }): boolean => name === command.name;
  const inMenu = entriesOf(room.userCommands, room.seat.locale).find(isUsed);
  const label = inMenu?.label ?? `/${entries.find(isUsed)?.label ?? command.name}`;
  return (
    <p class="used">
      <b>{user?.name}</b> {words.used} <span class="mention">{label}</span>
    </p>
  );
}
