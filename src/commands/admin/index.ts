import { InteractionContextType, PermissionFlagsBits } from "discord-api-types/v10";
import {
  managedServer,
  readServer,
  resetServer,
  setPlayerHidden,
  setServerPrivacy,
} from "../../services/community.ts";
import type { Answer, Context, Feature, Press } from "../contract.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { described } from "../ui/definitions.ts";
import { adminScreen, confirmResetScreen, controls } from "./screens.ts";
import { selfTestControl } from "./self-test.ts";

async function hide(context: Context, { values }: Press, hidden: boolean, uses?: number): Promise<Answer> {
  const userId = parseInput(field.userId, values[0]);
  const server = await setPlayerHidden(context, userId, hidden);
  const { nowHidden, nowShown } = context.say.admin.hiding;
  return update(
    adminScreen(server, context.say, { notice: (hidden ? nowHidden : nowShown)(`<@${userId}>`), uses }),
  );
}

export const admin: Feature = {
  command: {
    definition: {
      ...described((say) => say.admin.command),
      default_member_permissions: String(PermissionFlagsBits.ManageGuild),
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
