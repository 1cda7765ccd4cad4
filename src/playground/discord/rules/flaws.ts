import { ComponentType } from "discord-api-types/v10";
import { flatten, textsOf } from "./components.ts";
import type { Content } from "./message.ts";

const mostParsedElements = 200;
const widestShape = { width: 11, height: 7 };

const codeSpan = /```.*?```|`[^`]+`/gs;
/** An emoji's first picture, a keycap, a letter or a mention. `\p{RGI_Emoji}` would be exact, but is slow. */
const parsedElement =
  /(?<!\u200d)\p{Extended_Pictographic}|\u20e3|\p{Regional_Indicator}|<[@#t][^>\s]+>|<\/[^:>\n]+:\d+>/gu;

/** What Discord accepts without a word, and its clients are reported to show wrongly. */
export function flawsIn(message: Content): string[] {
  return [...[message.content, ...textsOf(message.components)].flatMap(textFlaws), ...pictureFlaws(message)];
}

function textFlaws(text: string): string[] {
  const prose = text.replace(codeSpan, " ");
  const flaws: string[] = [];
  const elements = prose.length > mostParsedElements ? (prose.match(parsedElement)?.length ?? 0) : 0;
  if (elements > mostParsedElements) {
    flaws.push(`${elements} emoji and mentions in one text: clients cut it after ${mostParsedElements}`);
  }
  // A lone pair is taken to be a flag on purpose, as in a player's name.
  const runs = prose.match(/\p{Regional_Indicator}{2,}/gu) ?? [];
  if (runs.some((run) => !/^\p{RGI_Emoji_Flag_Sequence}+$/v.test(run))) {
    flaws.push("Neighbouring regional-indicator letters merge into flags");
  }
  return flaws;
}

function pictureFlaws({ components, attachments }: Content): string[] {
  const shown = flatten(components).flatMap((it) => (it.type === ComponentType.MediaGallery ? it.items : []));
  return attachments
    .filter(({ url }) => shown.some(({ media }) => media.url === url))
    .flatMap(({ name, bytes }) => {
      const size = pictureSize(bytes);
      return size && size.width * widestShape.height > size.height * widestShape.width
        ? [`${name} is ${size.width}×${size.height}: clients crop what is wider than 11:7`]
        : [];
    });
}

/** The size in the header of a PNG or a GIF. */
export function pictureSize(bytes: Buffer): { width: number; height: number } | null {
  if (bytes.length < 24) return null;
  const signature = bytes.toString("latin1", 0, 4);
  if (signature === "\x89PNG") return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  return signature === "GIF8" ? { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) } : null;
}
