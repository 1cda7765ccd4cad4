import type { APIMessageTopLevelComponent } from "discord-api-types/v10";
import type { BoardView } from "../../../games/minesweeper/faces.ts";
import { boardEmoji } from "../../../render/minesweeper/emoji.ts";
import type { BoardOverlays } from "../../../render/minesweeper/overlays.ts";
import { drawBoard } from "../../../render/minesweeper/picture.ts";
import { boardText, windowText } from "../../../render/minesweeper/text.ts";
import type { Upload } from "../../contract.ts";
import type { Presentation } from "../../play/presentation.ts";
import { picture, text } from "../../ui/components.ts";
import { codeBlock } from "../../ui/markdown.ts";

/** A board in one component, whichever the display. */
export interface Figure {
  readonly component: APIMessageTopLevelComponent;
  readonly upload: Upload | null;
  /** Says why it is not the display that was asked for. */
  readonly note: string | null;
  /** The text display has a fixed form, and an emoji digit takes no mark, so these lines of their own do. */
  readonly closeUp?: string;
}

export function boardFigure(
  board: BoardView,
  marks: BoardOverlays,
  { display, look, say }: Presentation,
  altText: string,
): Figure {
  const asText = (): string => codeBlock(boardText(board));
  const closeUp = (): string | undefined =>
    windowText(board, marks)
      ?.map((line) => `\`${line}\``)
      .join("\n");
  if (display === "text") return { component: text(asText()), upload: null, note: null, closeUp: closeUp() };
  const grid = display === "emoji" && boardEmoji(board, marks);
  if (grid) {
    const hasProof = Boolean(marks.hint?.proof.length);
    return { component: text(grid), upload: null, note: null, closeUp: hasProof ? closeUp() : undefined };
  }
  const upload = { name: "board.png", data: drawBoard(board, marks, look), asText };
  const note = display === "emoji" ? `-# ${say.minesweeper.board.emojiTooLarge}` : null;
  return { component: picture(upload, altText), upload, note };
}
