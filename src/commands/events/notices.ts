import { hostedEvent } from "../../services/events/hosted.ts";
import { eventNotices, readToMention } from "../../services/events/notices.ts";
import { readEvent } from "../../services/events/reading.ts";
import { reportPosted } from "../../services/notices/unheard.ts";
import type { NoticeHandler } from "../notices/contract.ts";
import { mentioning } from "../notices/mentions.ts";
import { sharedSentences } from "../play/presentation.ts";
import { screen } from "../ui/answers.ts";
import { text } from "../ui/components.ts";
import { drawPublic, type EventGame } from "./show.ts";

export function noticeHandlers(games: readonly EventGame[]): NoticeHandler[] {
  return [
    {
      kind: eventNotices.message,
      earlier: "follow",
      draw: async (context, { subject }) => drawPublic({ context, games }, await readEvent(context, subject)),
      async report(context, { subject, wasPosted }, isHeard) {
        // An answer to `/event` may have posted it while this notice waited.
        if (isHeard || !wasPosted) await reportPosted(context, hostedEvent, subject, isHeard);
      },
    },
    {
      kind: eventNotices.start,
      earlier: "keep",
      async draw(context, { subject, data }) {
        const { metadata, setup } = await readEvent(context, subject);
        const { begun, wayIn } = sharedSentences(metadata).events;
        // By a set start, the event's message may be days up the channel.
        const hint = setup.startsAt !== null && `-# ${wayIn}`;
        const userIds = await readToMention(context, subject, Number(data.seats));
        return mentioning(userIds, (mentions) => screen([text(`🎪 ${begun} ${mentions}`, hint)]));
      },
    },
  ];
}
