import { InteractionContextType } from "discord-api-types/v10";
import { managedServer, readServer, resetServer, setServerPrivacy } from "../../services/community.ts";
import { failAs } from "../../services/faults.ts";
import { hidePlayer, isFormerPlayer, turnAllNicknamesOff } from "../../services/moderation/actions.ts";
import type { Answer, Context, Feature, Press } from "../contract.ts";
import { controls as moderation } from "../moderation/controls.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { described } from "../ui/definitions.ts";
import { adminScreen, confirmResetScreen, controls } from "./screens.ts";
import { selfTestControl } from "./self-test.ts";

async function hide(context: Context, { values }: Press, hidden: boolean, uses?: number): Promise<Answer> {
  const [picked = ""] = values;
  const isFormer = !hidden && isFormerPlayer(picked);
  await hidePlayer(context, isFormer ? picked : parseInput(field.userId, picked), hidden);
  const server = await readServer(context).catch(failAs("saved"));
  const who = isFormer ? context.say.common.formerPlayer : `<@${picked}>`;
  const { nowHidden, nowShown } = context.say.admin.hiding;
  return update(adminScreen(server, context.say, { notice: (hidden ? nowHidden : nowShown)(who), uses }));
}

export const admin: Feature = {
  command: {
    definition: {
      ...described((say) => say.admin.command),
      // Discord would ask for every permission that is named here, and either of two is enough. So none is.
      contexts: [InteractionContextType.Guild],
    },
    run: async (context) => postPrivately(adminScreen(await readServer(context), context.say)),
  },
  controls: [
    controls.home.handle(async (context, { page }) =>
      update(adminScreen(await readServer(context), context.say, { page })),
    ),
    controls.hide.handle((context, { uses = 0 }, press) => hide(context, press, true, uses + 1)),
    controls.unhide.handle((context, _, press) => hide(context, press, false)),
    moderation.nicknames.handle(async (context, { isOff }) => {
      await turnAllNicknamesOff(context, isOff);
      return update(adminScreen(await readServer(context).catch(failAs("saved")), context.say));
    }),
    controls.setPrivate.handle(async (context, { isPrivate }) =>
      update(adminScreen(await setServerPrivacy(context, isPrivate), context.say)),
    ),
    controls.askReset.handle(async (context) => {
      managedServer(context);
      return update(confirmResetScreen(context.say));
    }),
    controls.reset.handle(async (context) =>
      update(adminScreen(await resetServer(context), context.say, { notice: context.say.admin.reset.done })),
    ),
    selfTestControl,
  ],
};
