import { languageOfLocale } from "../../common/languages.ts";
import { dot } from "../../i18n/formats.ts";
import { sentences } from "../../i18n/index.ts";
import { sizeTitle } from "../../i18n/wording/minesweeper/board.ts";
import { hosted } from "../../services/minesweeper/hosted.ts";
import { claimAnnouncement, recordKind } from "../../services/posts/records.ts";
import type { NoticeHandler } from "../notices/contract.ts";
import { shownName } from "../play/presentation.ts";
import { note } from "../ui/answers.ts";

/** Tells the games channel of a server's new best time. */
export const bestTimeNotices: NoticeHandler = {
  kind: recordKind(hosted.rules.name),
  earlier: "keep",
  async draw(context, notice) {
    const record = await claimAnnouncement(context, hosted, notice);
    if (!record) return null;
    const say = sentences[languageOfLocale(record.language)];
    const { rules, isLive } = record.game.view;
    const list = [
      sizeTitle(rules.size, say),
      say.minesweeper.kinds[rules.kind],
      isLive ? say.play.controls.live : say.minesweeper.controls[rules.controls],
    ];
    const news = say.post.record(shownName(record.name), say.format.duration(record.value));
    return note(`🏅 ${[news, ...list].join(dot)}`);
  },
};
