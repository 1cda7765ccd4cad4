import {
  type APIComponentInContainer,
  type APIMessageTopLevelComponent,
  ComponentType,
  MessageFlags,
  type RESTPostAPIWebhookWithTokenJSONBody,
} from "discord.js";
import type { Screen, Upload } from "../commands/contract.ts";
import { panel, text } from "../commands/ui/components.ts";
import { plain } from "../commands/ui/markdown.ts";
import { isForbidden } from "./errors.ts";
import { truncated } from "./truncate.ts";

interface Payload {
  readonly body: RESTPostAPIWebhookWithTokenJSONBody;
  readonly uploads: readonly Upload[];
}

function payloadOf({ components, uploads, ping }: Screen, isPrivate: boolean): Payload {
  return {
    body: {
      flags: MessageFlags.IsComponentsV2 | (isPrivate ? MessageFlags.Ephemeral : 0),
      components: truncated(components),
      allowed_mentions: { parse: [], users: ping ? [ping] : [] },
      // Listing only the new uploads drops the old ones from an edited message.
      attachments: uploads.map(({ name }, id) => ({ id, filename: name })),
    },
    uploads,
  };
}

function wordsFor(part: APIComponentInContainer, uploads: readonly Upload[]): APIComponentInContainer[] {
  if (part.type === ComponentType.File) return [];
  if (part.type !== ComponentType.MediaGallery) return [part];
  const words = part.items.map(({ media, description }) => {
    const upload = uploads.find(({ name }) => media.url === `attachment://${name}`);
    return upload?.asText?.() ?? plain(description ?? "");
  });
  return [text(...words)];
}

function withoutUploads(screen: Screen): Screen {
  const inWords = (part: APIComponentInContainer): APIComponentInContainer[] =>
    wordsFor(part, screen.uploads);
  const components = screen.components.flatMap((part): APIMessageTopLevelComponent[] =>
    part.type === ComponentType.Container ? [panel(part.components.flatMap(inWords))] : inWords(part),
  );
  return { ...screen, components, uploads: [] };
}

/** Sends a screen. Where Discord refuses its pictures, the same is sent in words. */
export async function sendScreen<Sent>(
  screen: Screen,
  isPrivate: boolean,
  request: (payload: Payload) => Promise<Sent>,
): Promise<Sent> {
  try {
    return await request(payloadOf(screen, isPrivate));
  } catch (error) {
    if (!isForbidden(error) || screen.uploads.length === 0) throw error;
    return request(payloadOf(withoutUploads(screen), isPrivate));
  }
}
