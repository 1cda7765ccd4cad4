import { ButtonStyle, ComponentType } from "discord-api-types/v10";
import type { VNode } from "preact";
import type { ButtonComponent, Component, Picture, Select } from "../discord/rules/components.ts";
import type { FileView, MessageView } from "../protocol.ts";
import { Emoji } from "./emoji.tsx";
import { Markdown } from "./markdown.tsx";
import { defaultPicks, SelectMenu } from "./select.tsx";
import { useSession } from "./session.ts";

interface Props<Shown> {
  readonly component: Shown;
  readonly message: MessageView;
}

/** Unkeyed on purpose: a button keeps its element, and so its focus, when its custom id changes. */
export function Components({
  components,
  message,
}: {
  components: readonly Component[];
  message: MessageView;
}): VNode {
  return (
    <>
      {components.map((component) => (
        <Part component={component} message={message} />
      ))}
    </>
  );
}

function Part({ component, message }: Props<Component>): VNode | null {
  const children = "components" in component && (
    <Components components={component.components} message={message} />
  );
  switch (component.type) {
    case ComponentType.Container: {
      const accent = component.accent_color?.toString(16).padStart(6, "0");
      return (
        <div class="container stack" style={{ "--accent": accent ? `#${accent}` : "transparent" }}>
          {children}
        </div>
      );
    }
    case ComponentType.ActionRow:
      return <div class="row">{children}</div>;
    case ComponentType.Section:
      return (
        <div class="section">
          <div class="stack">{children}</div>
          <Part component={component.accessory} message={message} />
        </div>
      );
    case ComponentType.TextDisplay:
      return <Markdown text={component.content} />;
    case ComponentType.Separator:
      return <hr data-divider={component.divider} data-spacing={component.spacing} />;
    case ComponentType.MediaGallery:
      return (
        <div class="gallery">
          {component.items.map((item) => (
            <Image component={item} message={message} />
          ))}
        </div>
      );
    case ComponentType.Thumbnail:
      return <Image component={component} message={message} />;
    case ComponentType.File: {
      const file = message.files.find(({ url }) => url === component.file.url);
      return file ? <Download file={file} /> : null;
    }
    case ComponentType.Button:
      return <MessageButton component={component} message={message} />;
    case ComponentType.StringSelect:
    case ComponentType.UserSelect:
    case ComponentType.RoleSelect:
      return <MessageSelect component={component} message={message} />;
  }
}

/** The page may be open at either of the server's host names, and may load only from its own. */
function localPath({ url }: FileView): string {
  return new URL(url).pathname;
}

function Image({ component, message }: Props<Picture>): VNode {
  const file = message.files.find(({ url }) => url === component.media.url);
  const source = file ? localPath(file) : component.media.url;
  return (
    <a class="picture" href={source} target="_blank" rel="noreferrer">
      <img src={source} alt={component.description ?? ""} {...file?.size} />
    </a>
  );
}

export function Download({ file }: { file: FileView }): VNode {
  return (
    <a class="file" href={localPath(file)} download={file.name}>
      {file.name} <small>{Math.ceil(file.length / 1000)} kB</small>
    </a>
  );
}

function MessageButton({ component, message }: Props<ButtonComponent>): VNode {
  const { pending, send } = useSession();
  const { label, emoji, url, disabled, custom_id: customId = "" } = component;
  const className = `button ${ButtonStyle[component.style]?.toLowerCase()}`;
  const face = (
    <>
      {emoji && <Emoji name={emoji.name} />}
      {label && <span class="label">{label}</span>}
    </>
  );
  if (url) {
    return (
      <a class={className} href={url} target="_blank" rel="noreferrer">
        {face} ↗
      </a>
    );
  }
  const isWaiting = pending.some(
    ({ action }) =>
      action.kind === "press" && action.messageId === message.id && action.customId === customId,
  );
  const press = (): void => send({ kind: "press", messageId: message.id, render: message.render, customId });
  return (
    <button type="button" class={className} disabled={disabled} data-waiting={isWaiting} onClick={press}>
      {face}
    </button>
  );
}

function MessageSelect({ component, message }: Props<Select>): VNode {
  const { send } = useSession();
  const control = { messageId: message.id, render: message.render, customId: component.custom_id };
  return (
    <SelectMenu
      select={component}
      picks={defaultPicks(component)}
      onPick={(picks) => send({ kind: "choose", ...control, picks })}
    />
  );
}
