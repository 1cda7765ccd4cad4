import { InteractionContextType } from "discord-api-types/v10";
import {
  managedServer,
  readServer,
  resetServer,
  setServerSwitch,
} from "../../services/admin/server-admin.ts";
import { failAs } from "../../services/faults.ts";
import { hidePlayer, isFormerPlayer, turnAllNicknamesOff } from "../../services/moderation/actions.ts";
import type { Answer, Context, Feature, Press } from "../contract.ts";
import { controls as moderation } from "../moderation/controls.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { described } from "../ui/definitions.ts";
import { mention } from "../ui/markdown.ts";
import { controls } from "./controls.ts";
import { adminScreen, confirmResetScreen } from "./screens.ts";
import { selfTestControl } from "./self-test.ts";

async function hide(context: Context, { values }: Press, hidden: boolean, uses?: number): Promise<Answer> {
  const [picked = ""] = values;
  const isFormer = !hidden && isFormerPlayer(picked);
  await hidePlayer(context, isFormer ? picked : parseInput(field.userId, picked), hidden);
  const server = await readServer(context).catch(failAs("saved"));
  const who = isFormer ? context.say.common.formerPlayer : mention(picked);
  const { nowHidden, nowShown } = context.say.admin.hiding;
  return update(adminScreen(server, context, { notice: (hidden ? nowHidden : nowShown)(who), uses }));
}

export const admin: Feature = {
  command: {
    definition: {
      ...described((say) => say.admin.command),
      // No default permissions are set: Discord would require all of them, and either of two is enough.
      contexts: [InteractionContextType.Guild],
    },
    run: async (context) => postPrivately(adminScreen(await readServer(context), context)),
  },
  controls: [
    controls.home.handle(async (context, { page }) =>
      update(adminScreen(await readServer(context), context, { page })),
    ),
    controls.hide.handle((context, { uses = 0 }, press) => hide(context, press, true, uses + 1)),
    controls.unhide.handle((context, _, press) => hide(context, press, false)),
    moderation.nicknames.handle(async (context, { isOff }) => {
      await turnAllNicknamesOff(context, isOff);
      return update(adminScreen(await readServer(context).catch(failAs("saved")), context));
    }),
    controls.setPrivate.handle(async (context, { isPrivate }) =>
      update(adminScreen(await setServerSwitch(context, "private_by_default", isPrivate), context)),
    ),
    controls.setEvents.handle(async (context, { byModerators }) =>
      update(adminScreen(await setServerSwitch(context, "events_by_moderators", byModerators), context)),
    ),
    controls.guests.handle(async (context, { areOff }) =>
      update(adminScreen(await setServerSwitch(context, "guests_off", areOff), context)),
    ),
    controls.askReset.handle(async (context) => {
      managedServer(context);
      return update(confirmResetScreen(context.say));
    }),
    controls.reset.handle(async (context) =>
      update(adminScreen(await resetServer(context), context, { notice: context.say.admin.reset.done })),
    ),
    selfTestControl,
  ],
};
