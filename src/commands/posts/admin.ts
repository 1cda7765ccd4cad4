import { z } from "zod";
import { languages } from "../../common/languages.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Sentences } from "../../i18n/index.ts";
import { managedServer, readServer } from "../../services/admin/server-admin.ts";
import { failAs } from "../../services/faults.ts";
import * as posts from "../../services/posts/settings.ts";
import { controls } from "../admin/controls.ts";
import { adminScreen } from "../admin/screens.ts";
import type { Answer, BotHere, Context, ControlHandler } from "../contract.ts";
import type { GameFeatures } from "../game-feature.ts";
import { postPrivately, screen, update } from "../ui/answers.ts";
import { button, row, text } from "../ui/components.ts";
import { field, parseInput } from "../ui/controls.ts";
import { type Extras, postControls, postSettingsScreen } from "./admin-screen.ts";
import { grantForRefusal } from "./grant.ts";
import { drawPost } from "./index.ts";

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

function show(context: Context, settings: posts.PostSettings, extras: Extras = {}): Answer {
  const back = button(controls.home.id({ page: 0 }), { label: context.say.common.back });
  return update(postSettingsScreen(settings, context, back, extras));
}

export function postHandlers(games: GameFeatures): ControlHandler[] {
  return [
    postControls.here.handle(async (context) => {
      managedServer(context);
      try {
        const settings = await posts.postHere(context, await botOf(context).access(), context.say.language);
        return show(context, settings, { notice: `✅ ${context.say.post.admin.nowHere}` });
      } catch (error) {
        if (!(error instanceof posts.PostRefusal)) throw error;
        const grant = grantForRefusal(context, (await readServer(context)).post, error.reason);
        if (!grant) throw error;
        const hint = error.reason.code === "bot-lacks" && `-# ${context.say.post.admin.channelMayDeny}`;
        return postPrivately(screen([text(explainPostRefusal(error, context.say), hint), row(grant)]));
      }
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
      const role = botOf(context).pickedRole();
      if (!role) throw new Refusal({ code: "not-understood" });
      try {
        const settings = await roleSetters[use](context, role, botOf(context).permissions());
        return show(context, settings, { uses: uses + 1 });
      } catch (error) {
        if (!(error instanceof posts.PostRefusal)) throw error;
        const notice = `❌ ${explainPostRefusal(error, context.say)}`;
        // On the same screen, which empties the select for another try.
        return show(context, before, { notice, reason: error.reason, uses: uses + 1 });
      }
    }),
    postControls.noRole.handle(async (context, { use }) => {
      await posts.requirePost(context);
      return show(context, await roleSetters[use](context, null, []));
    }),
    postControls.preview.handle(async (context) => {
      const { report, settings } = await posts.previewPost(context);
      const drawn = await drawPost(games, context.workers, { ...settings, report }, context.userId);
      if (!drawn) throw new Refusal({ code: "busy" });
      return postPrivately(drawn.whole);
    }),
    postControls.records.handle(async (context, { areOff }) => {
      await posts.switchRecordsOff(context, areOff);
      return update(adminScreen(await readServer(context).catch(failAs("saved")), context));
    }),
    postControls.off.handle(async (context) => {
      await posts.turnPostOff(context);
      const notice = context.say.post.admin.nowOff;
      return update(adminScreen(await readServer(context), context, { notice }));
    }),
  ];
}
