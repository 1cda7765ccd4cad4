import {
  type APIComponentInContainer,
  type APIMessageTopLevelComponent,
  ComponentType,
  MessageFlags,
  type REST,
  type RESTPostAPIWebhookWithTokenJSONBody,
} from "discord.js";
import type { Logger } from "pino";
import type { Screen, Upload } from "../../commands/contract.ts";
import { text } from "../../commands/ui/components.ts";
import { plain } from "../../commands/ui/markdown.ts";
import type { Sentences } from "../../i18n/index.ts";
import { withCommandMentions } from "./command-mentions.ts";
import { failureKindOf, isGone } from "./errors.ts";
import { truncated } from "./truncate.ts";

interface Payload {
  readonly body: RESTPostAPIWebhookWithTokenJSONBody;
  readonly uploads: readonly Upload[];
}

export function payloadOf(
  { components, uploads, pings = [] }: Screen,
  isPrivate: boolean,
  login: REST,
): Payload {
  return {
    body: {
      flags: MessageFlags.IsComponentsV2 | (isPrivate ? MessageFlags.Ephemeral : 0),
      components: truncated(withCommandMentions(components, login)),
      allowed_mentions: { parse: [], users: [...pings] },
      // Listing only the new uploads drops the old ones from an edited message.
      attachments: uploads.map(({ name }, id) => ({ id, filename: name })),
    },
    uploads,
  };
}

function wordsFor(
  part: APIComponentInContainer,
  uploads: readonly Upload[],
  say: Sentences,
): APIComponentInContainer {
  if (part.type !== ComponentType.MediaGallery) return part;
  const words = part.items.map(({ media, description }) => {
    const upload = uploads.find(({ name }) => media.url === `attachment://${name}`);
    return upload?.asText?.() ?? `${plain(description ?? "")}\n-# ${say.common.undelivered.picture}`;
  });
  return text(...words);
}

function withoutUploads(screen: Screen, say: Sentences): Screen {
  const inWords = (part: APIComponentInContainer): APIComponentInContainer =>
    wordsFor(part, screen.uploads, say);
  const components = screen.components.map((part) =>
    part.type === ComponentType.Container
      ? { ...part, components: part.components.map(inWords) }
      : inWords(part),
  );
  return { ...screen, components, uploads: [] };
}

function hasFile(part: APIMessageTopLevelComponent): boolean {
  return part.type === ComponentType.Container
    ? part.components.some(hasFile)
    : part.type === ComponentType.File;
}

function wordsWouldDo({ uploads, needsUploads, components }: Screen): boolean {
  return uploads.length > 0 && !needsUploads && !components.some(hasFile);
}

/** Sends a screen. Where Discord refuses it for what may be its pictures, the same is sent once in words. */
export async function sendScreen<Sent>(
  { say, logger, login }: { readonly say: Sentences; readonly logger: Logger; readonly login: REST },
  screen: Screen,
  isPrivate: boolean,
  request: (payload: Payload) => Promise<Sent>,
): Promise<Sent> {
  try {
    return await request(payloadOf(screen, isPrivate, login));
  } catch (error) {
    const failure = failureKindOf(error);
    if (isGone(error) || failure === "blocked" || failure === "unconfirmed" || !wordsWouldDo(screen))
      throw error;
    if (failure !== "forbidden") logger.warn({ err: error }, "A picture was refused, and is sent in words");
    return request(payloadOf(withoutUploads(screen, say), isPrivate, login));
  }
}
