import type { Bookmark, DataFile } from "../../services/privacy/data-files.ts";
import { exportData } from "../../services/privacy/index.ts";
import type { Answer, Context, Screen, Upload } from "../contract.ts";
import { controls } from "../preferences/controls.ts";
import { screen } from "../ui/answers.ts";
import { button, download, row, text } from "../ui/components.ts";

/** Discord's default upload limit, for an interaction that states none. */
const usualUploadLimit = 10 * 2 ** 20;
/** The message around a file may count towards the limit. */
const messageBytes = 2048;
/** Discord allows five follow-ups where the app is installed by a user, and a late answer is one of them. */
const partsForOnePress = 5;

/** `part` counts from 1. */
type Start = Bookmark & { readonly part: number };

function fileScreen({ say }: Context, { data, isCompressed, next }: DataFile, part: number): Screen {
  const words = say.settings.data;
  const isWhole = part === 1 && !next;
  const name = `mokki-data${isWhole ? "" : `-${part}`}.json${isCompressed ? ".gz" : ""}`;
  const upload: Upload = { name, data };
  const rest = part % partsForOnePress === 0 && next && { ...next, part: part + 1 };
  const ending = next ? (rest ? words.pressForMore : words.moreFollow) : words.lastPart;
  return screen(
    [
      text(isWhole ? words.downloaded : `${words.part(part)} ${ending}`),
      download(upload),
      rest && row(button(controls.downloadMore.id(rest), { label: words.nextParts })),
    ],
    [upload],
  );
}

/** Each part is made only when the one before it has been sent, so that one is in memory at a time. */
export async function downloadData(context: Context, start?: Start): Promise<Answer> {
  const mostBytes = (context.uploadLimit ?? usualUploadLimit) - messageBytes;
  let next: Bookmark | null | undefined = start;
  let part = (start?.part ?? 1) - 1;
  async function nextScreen(): Promise<Screen> {
    const file = await exportData(context, mostBytes, next ?? undefined);
    next = file.next;
    return fileScreen(context, file, ++part);
  }
  async function* laterScreens(): AsyncGenerator<Screen> {
    while (next && part % partsForOnePress !== 0) yield nextScreen();
  }
  return { kind: "post", screen: await nextScreen(), private: true, more: laterScreens() };
}
