import { InteractionContextType, PermissionFlagsBits } from "discord-api-types/v10";
import { setHidden } from "../../storage/leaderboards/hiding.ts";
import { resetLeaderboards, setPrivateByDefault } from "../../storage/servers.ts";
import { type Answer, type Context, type Entered, type Feature, Refusal } from "../contract.ts";
import { post, update } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { described } from "../ui/definitions.ts";
import { adminScreen, confirmResetScreen, controls } from "./screens.ts";

export const admin: Feature = {
  command: {
    definition: {
      ...described((say) => say.admin.command),
      default_member_permissions: String(PermissionFlagsBits.ManageGuild),
      contexts: [InteractionContextType.Guild],
    },
    run: async (context) => post(await adminScreen(context, managedServer(context)), true),
  },
  controls: [
    controls.home.handle(async (context, { page }) =>
      update(await adminScreen(context, managedServer(context), { page })),
    ),
    controls.hide.handle((context, _, entered) => hide(context, entered, true)),
    controls.unhide.handle((context, _, entered) => hide(context, entered, false)),
    controls.setPrivate.handle(async (context, { isPrivate }) => {
      const guildId = managedServer(context);
      await setPrivateByDefault(context.db, guildId, isPrivate);
      return update(await adminScreen(context, guildId));
    }),
    controls.askReset.handle(async (context) => {
      managedServer(context);
      return update(confirmResetScreen(context));
    }),
    controls.reset.handle(async (context) => {
      const guildId = managedServer(context);
      await resetLeaderboards(context.db, guildId);
      return update(await adminScreen(context, guildId, { notice: context.say.admin.reset.done }));
    }),
  ],
};

/** Asked at every press: a role can be lost with the screen open, and a server can offer the command to anyone. */
function managedServer({ caller, say }: Context): string {
  if (caller.guildId === null) throw new Refusal(say.admin.serversOnly);
  if (!caller.canManageServer) throw new Refusal(say.admin.needsPermission);
  return caller.guildId;
}

async function hide(context: Context, { values }: Entered, hidden: boolean): Promise<Answer> {
  const guildId = managedServer(context);
  const userId = parseInput(context, field.userId, values[0]);
  await setHidden(context.db, guildId, userId, hidden);
  const { nowHidden, nowShown } = context.say.admin.hiding;
  const notice = (hidden ? nowHidden : nowShown)(`<@${userId}>`);
  return update(await adminScreen(context, guildId, { notice }));
}
