import type { DueNotice } from "../../services/notices/outbox.ts";
import type { Context, Screen } from "../contract.ts";

/** How chat shows one kind of notice. */
export interface NoticeHandler {
  readonly kind: string;
  /**
   * What becomes of the subject's earlier message.
   * - `keep`: it stays, and a new one is posted.
   * - `remove`: it goes at once.
   * - `edit`: it is drawn anew, and posted again only if it cannot be edited.
   * - `follow`: as `edit`, for a screen with `tracking`, which needs no edit while its token lasts.
   */
  readonly earlier: "keep" | "remove" | "edit" | "follow";
  /**
   * Draws it from what is stored now, for an onlooker in its channel. Null if there is nothing left to tell. Of
   * several screens, only the first is edited or removed later.
   */
  draw(context: Context, notice: DueNotice): Promise<Screen | readonly Screen[] | null>;
  /** False if it may only edit an earlier message. */
  mayPost?(notice: DueNotice): boolean;
  /** Hears that there was no way to deliver it, and again if one turns up. */
  report?(context: Context, notice: DueNotice, isHeard: boolean): Promise<void>;
}
