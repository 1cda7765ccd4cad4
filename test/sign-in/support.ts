import { onTestFinished } from "vitest";
import type { Limits } from "../../src/web/server/limits.ts";
import { listen } from "../../src/web/server/listener.ts";
import { type DiscordOptions, findButton, type TestUser } from "../support/discord.ts";
import { launchActivity } from "../support/live/activity.ts";
import { PageSocket, secretOf } from "../support/live.ts";
import { startWorld } from "../support/world.ts";

/** The bot with its live board, on a stand-in whose client secret is "right". */
export async function start(
  clientSecret: string | null = "right",
  { limits, ...options }: DiscordOptions & { limits?: Partial<Limits> } = {},
) {
  const listener = await listen("127.0.0.1", 0);
  onTestFinished(listener.close);
  const url = `http://127.0.0.1:${listener.port}/mokki/`;
  const live = { url, clientSecret, limits, serve: listener.serve };
  const world = await startWorld({ live, activities: true, clientSecret: "right", ...options });
  const { standIn, bot } = world.discord;
  return {
    world,
    url,
    launch: (user: TestUser) => launchActivity(standIn, { user, place: user.place, locale: "fi" }),
    ann: world.user({ name: "Ann" }),
    follow: (answer) =>
      new PageSocket(url).signIn({ link: secretOf(findButton(answer, "Open in browser").url) }),
    enter: ({ code, instanceId }, customId?: string, headers?: Record<string, string>) =>
      new PageSocket(url, undefined, 0, `https://${bot.id}.discordsays.com`, undefined, headers).signIn({
        activity: { code, instanceId, customId },
      }),
  };
}
