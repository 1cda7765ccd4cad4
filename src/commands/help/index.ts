import { z } from "zod";
import type { Context, Feature, Screen } from "../contract.ts";
import type { GameFeature, Guide, HelpTopic } from "../game-feature.ts";
import { liveSymbol } from "../sign-in/link.ts";
import { postPrivately, screen, update } from "../ui/answers.ts";
import { divider, linkButton, panel, row, select, text } from "../ui/components.ts";
import { control, parseInput } from "../ui/controls.ts";
import { described } from "../ui/definitions.ts";

const topicControl = control("help.topic", {});

function homeTopic(guides: readonly Guide[]): HelpTopic {
  return {
    name: "home",
    title: (say) => say.help.home,
    page: (context) => {
      const { say, live } = context;
      const { title, intro, next, commands } = say.help;
      const offers = guides.flatMap((guide) => [text(guide.summary(say)), row(guide.playButton(context))]);
      const more = text(
        live && `${liveSymbol} ${next.play}`,
        `🧩 ${next.puzzle}`,
        `🎪 ${next.event}`,
        `📜 ${next.history}`,
        `-# ${commands}`,
      );
      return screen([panel([text(`## 🏠 ${title}`, intro), ...offers, divider(), more])]);
    },
  };
}

const serverTopic: HelpTopic = {
  name: "server",
  title: (say) => say.help.server.title,
  page: ({ say }) => {
    const { title, league, post, moderation } = say.help.server;
    return screen([panel([text(`### ${title}`, league), text(post), text(moderation)])]);
  },
};

const privacyTopic: HelpTopic = {
  name: "privacy",
  title: (say) => say.help.privacy.title,
  page: ({ say, supportUrl }) => {
    const words = say.help.privacy;
    const report = supportUrl === null ? words.report : words.reportAt(supportUrl);
    const paragraphs = [words.moderators, words.control, words.kept, report].map((it) => text(it));
    return screen([panel([text(`### ${words.title}`, words.stored), ...paragraphs])]);
  },
};

export function helpFeature(games: readonly GameFeature[]): Feature {
  const guides = games.map((game) => game.guide);
  const home = homeTopic(guides);
  const topics = [home, ...guides.flatMap((guide) => guide.topics ?? []), serverTopic, privacyTopic];

  function topicScreen(context: Context, shown: HelpTopic): Screen {
    const { say } = context;
    const { policies } = context.application();
    const page = shown.page(context);
    const choices = topics
      .filter((topic) => topic !== shown)
      .map((topic) => ({ value: topic.name, label: topic.title(say) }));
    const links = policies.map(({ kind, url }) => linkButton(url, say.common.policies[kind]));
    const hasLinks = links.length > 0 && (shown === home || shown === privacyTopic);
    const menu = select(topicControl.id({}), say.help.topics, choices);
    return screen([...page.components, menu, hasLinks && row(...links)], page.uploads);
  }

  return {
    command: {
      definition: described((say) => say.help.command),
      run: async (context) => postPrivately(topicScreen(context, home)),
    },
    controls: [
      topicControl.handle(async (context, _, { values }) => {
        const name = parseInput(z.enum(topics.map((topic) => topic.name)), values[0]);
        return update(topicScreen(context, topics.find((topic) => topic.name === name) ?? home));
      }),
    ],
  };
}
