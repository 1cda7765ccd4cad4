import { z } from "zod";
import { languages, type Sentences } from "../../i18n/index.ts";
import { Refusal } from "../../refusal.ts";
import { managedServer, readServer } from "../../services/community.ts";
import * as posts from "../../services/posts/settings.ts";
import type { Answer, BotHere, Context, ControlHandler } from "../contract.ts";
import type { GameFeatures } from "../game-feature.ts";
import { drawPost } from "../post/index.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { button } from "../ui/components.ts";
import { field, parseInput } from "../ui/controls.ts";
import { postControls, postSettingsScreen } from "./post-screen.ts";
import { adminScreen, controls } from "./screens.ts";

const hourSchema = field.count.pipe(z.number().max(23));
const roleSetters = { ping: posts.setPingRole, champion: posts.setChampionRole };

export function explainPostRefusal(
  refusal: Refusal<{ readonly code: string }>,
  { post, format }: Sentences,
): string | null {
  if (!(refusal instanceof posts.PostRefusal)) return null;
  const { reason } = refusal;
  if (reason.code !== "bot-lacks") return post.admin.refusals[reason.code];
  const names = reason.permissions.map((permission) => `**${post.admin.permissions[permission]}**`);
  return post.admin.lacks(format.list(names), names.length);
}

function botOf({ bot }: Context): BotHere {
  if (!bot) throw new Refusal({ code: "not-understood" });
  return bot;
}

function show({ say }: Context, settings: posts.PostSettings, notice?: string, uses?: number): Answer {
  const back = button(controls.home.id({ page: 0 }), { label: say.common.back });
  return update(postSettingsScreen(settings, say, { back, notice, uses }));
}

export function postHandlers(games: GameFeatures): ControlHandler[] {
  return [
    postControls.here.handle(async (context) => {
      managedServer(context);
      const settings = await posts.postHere(context, botOf(context).access(), context.say.language);
      return show(context, settings, `✅ ${context.say.post.admin.nowHere}`);
    }),
    postControls.open.handle(async (context) => show(context, await posts.requirePost(context))),
    postControls.hour.handle(async (context, _, { values }) =>
      show(context, await posts.setPostHour(context, parseInput(hourSchema, values[0]))),
    ),
    postControls.language.handle(async (context, _, { values }) =>
      show(context, await posts.setPostLanguage(context, parseInput(z.enum(languages), values[0]))),
    ),
    postControls.role.handle(async (context, { use, uses }) => {
      const before = await posts.requirePost(context);
      const role = await botOf(context).pickedRole();
      if (!role) throw new Refusal({ code: "not-understood" });
      try {
        return show(
          context,
          await roleSetters[use](context, botOf(context).access(), role),
          undefined,
          uses + 1,
        );
      } catch (error) {
        if (!(error instanceof posts.PostRefusal)) throw error;
        // On the same screen, which empties the select for another try.
        return show(context, before, `❌ ${explainPostRefusal(error, context.say)}`, uses + 1);
      }
    }),
    postControls.noRole.handle(async (context, { use }) => {
      await posts.requirePost(context);
      return show(context, await roleSetters[use](context, botOf(context).access(), null));
    }),
    postControls.preview.handle(async (context) => {
      const { report, settings } = await posts.previewPost(context);
      const drawn = await drawPost(games, context.workers, { ...settings, report }, context.userId);
      if (!drawn) throw new Refusal({ code: "busy" });
      return postPrivately(drawn.whole);
    }),
    postControls.off.handle(async (context) => {
      await posts.turnPostOff(context);
      const notice = context.say.post.admin.nowOff;
      return update(adminScreen(await readServer(context), context.say, { notice }));
    }),
  ];
}
