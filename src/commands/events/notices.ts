import { nullOn } from "../../common/refusal.ts";
import { hostedEvent } from "../../services/events/hosted.ts";
import { eventNotices, readToMention } from "../../services/events/notices.ts";
import { readEvent } from "../../services/events/reading.ts";
import { reportPosted } from "../../services/notices/unheard.ts";
import type { NoticeHandler } from "../notices/contract.ts";
import { mentioning } from "../notices/mentions.ts";
import { sharedSentences } from "../play/presentation.ts";
import { screen } from "../ui/answers.ts";
import { text } from "../ui/components.ts";
import { deletedScreen, drawPublic, type EventGame } from "./show.ts";

export function noticeHandlers(games: readonly EventGame[]): NoticeHandler[] {
  return [
    {
      kind: eventNotices.message,
      earlier: "follow",
      async draw(context, { subject, wasPosted }) {
        const event = await readEvent(context, subject).catch(nullOn("gone"));
        if (event) return drawPublic({ context, games }, event);
        return wasPosted ? deletedScreen() : null;
      },
      mayPost: ({ data, wasPosted }) => !(data.isErasure && wasPosted),
      async report(context, { subject, wasPosted }, isHeard) {
        // An answer to `/event` may have posted it while this notice waited.
        if (isHeard || !wasPosted) await reportPosted(context, hostedEvent, subject, isHeard);
      },
    },
    {
      kind: eventNotices.start,
      earlier: "edit",
      mayPost: ({ wasPosted }) => !wasPosted,
      async draw(context, { subject, data, wasPosted }) {
        const event = await readEvent(context, subject).catch(nullOn("gone"));
        if (!event) return wasPosted ? deletedScreen() : null;
        const { begun, wayIn } = sharedSentences(event.metadata).events;
        // By a set start, the event's message may be days up the channel.
        const hint = event.setup.startsAt !== null && `-# ${wayIn}`;
        if (wasPosted) return screen([text(`🎪 ${begun}`, hint)]);
        const userIds = await readToMention(context, subject, Number(data.seats));
        return mentioning(userIds, (mentions) => screen([text(`🎪 ${begun} ${mentions}`, hint)]));
      },
    },
  ];
}
