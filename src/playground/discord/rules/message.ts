import { ComponentType, MessageFlags } from "discord-api-types/v10";
import { z } from "zod";
import { invalidBody, parseBody, refusal, requireUnique } from "../refusal.ts";
import { type Component, flatten, picturesOf, textsOf, topLevelComponent } from "./components.ts";
import { allowedMentions, pingsIn } from "./mentions.ts";

const mostComponents = 40;
const mostCharacters = 4000;
const mostClassicRows = 5;
const settableFlags =
  MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications | MessageFlags.IsComponentsV2;

const embed = z.looseObject({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  fields: z
    .array(z.looseObject({ name: z.string().max(256), value: z.string().max(1024) }))
    .max(25)
    .nullish(),
});

const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topLevelComponent).nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string() }))
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly url: string;
  readonly contentType: string;
  readonly bytes: Buffer;
}

/** The part of a message that the bot writes. */
export interface Content {
  readonly flags: number;
  readonly content: string;
  readonly embeds: readonly z.infer<typeof embed>[];
  readonly components: readonly Component[];
  readonly attachments: readonly Attachment[];
  readonly pings: readonly string[];
}

export const noContent: Content = {
  flags: 0,
  content: "",
  embeds: [],
  components: [],
  attachments: [],
  pings: [],
};

export function parseMessageBody(body: unknown): MessageBody {
  return parseBody(messageBody, body ?? {});
}

export function hasFlag(holder: { readonly flags?: number | null }, flag: MessageFlags): boolean {
  return ((holder.flags ?? 0) & flag) !== 0;
}

/** What a message holds once `body` is written over `before`. Fields that the body leaves out are kept. */
export function compose(before: Content, body: MessageBody, uploads: readonly Attachment[]): Content {
  const flags = (body.flags ?? before.flags) & settableFlags;
  const isV2 = hasFlag({ flags }, MessageFlags.IsComponentsV2);
  if (!isV2 && hasFlag(before, MessageFlags.IsComponentsV2)) {
    throw invalidBody("flags", "The Components V2 flag cannot be removed");
  }
  const content = body.content === undefined ? before.content : (body.content ?? "");
  const embeds = body.embeds === undefined ? before.embeds : (body.embeds ?? []);
  const components = body.components === undefined ? before.components : (body.components ?? []);
  const all = flatten(components);
  const texts = textsOf(components);
  if (isV2 && (content || embeds.length > 0)) {
    throw invalidBody(content ? "content" : "embeds", "A Components V2 message has no content or embeds");
  }
  if (isV2) checkTotals(all, texts);
  else checkClassic(components);
  identify(all);

  const attachments = attach(before, body, uploads, all, isV2);
  if (!content.trim() && embeds.length + components.length + attachments.length === 0) {
    throw refusal("emptyMessage");
  }
  const pings = pingsIn([content, ...texts].join("\n"), body.allowed_mentions);
  return { flags, content, embeds, components, attachments, pings };
}

function checkTotals(all: readonly Component[], texts: readonly string[]): void {
  if (all.length > mostComponents) {
    throw invalidBody("components", `${all.length} components, of at most ${mostComponents}`);
  }
  const { length } = texts.join("");
  if (length > mostCharacters) {
    throw invalidBody("components", `${length} characters of text, of at most ${mostCharacters}`);
  }
}

function checkClassic(components: readonly Component[]): void {
  if (components.length > mostClassicRows || components.some((it) => it.type !== ComponentType.ActionRow)) {
    throw invalidBody("components", `Without the V2 flag, only ${mostClassicRows} action rows are allowed`);
  }
}

/** Checks both kinds of id, and numbers the components that the bot left unnumbered. */
function identify(all: readonly Component[]): void {
  const customIds = all.flatMap((it) => ("custom_id" in it && it.custom_id ? [it.custom_id] : []));
  requireUnique("components", "custom_id", customIds);
  const taken = all.flatMap((it) => (it.id ? [it.id] : []));
  requireUnique("components", "id", taken);
  let next = 1;
  for (const component of all) {
    while (taken.includes(next)) next++;
    component.id ||= next++;
  }
}

/** Points every `attachment://` name at its upload, and returns the files that the message keeps. */
function attach(
  before: Content,
  body: MessageBody,
  uploads: readonly Attachment[],
  all: readonly Component[],
  isV2: boolean,
): Attachment[] {
  const names = uploads.map(({ name }) => name);
  requireUnique("files", "file name", names);
  const listed = before.attachments.filter((old) => body.attachments?.some(({ id }) => id === old.id));
  const files = [...(body.attachments ? listed : before.attachments), ...uploads];
  if (!isV2) return files;

  const references = all.flatMap((it) =>
    "file" in it ? [it.file] : picturesOf(it).map(({ media }) => media),
  );
  for (const reference of references.filter(({ url }) => url.startsWith("attachment://"))) {
    const file = [...uploads, ...listed].find(({ name }) => reference.url === `attachment://${name}`);
    if (!file) throw invalidBody("components", `${reference.url} was not uploaded with this request`);
    reference.url = file.url;
  }
  const named = files.filter((file) => references.some(({ url }) => url === file.url));
  const stray = uploads.find((file) => !named.includes(file));
  if (stray) throw invalidBody("files", `No component names the upload ${stray.name}`);
  return named;
}
