import { ComponentType } from "discord-api-types/v10";
import type { Sentences } from "../../i18n/index.ts";
import type { HiddenPlayer, ServerSettings } from "../../services/admin/server-admin.ts";
import { isFormerPlayer } from "../../services/moderation/actions.ts";
import type { Context, Screen } from "../contract.ts";
import { moderationParts } from "../moderation/home.ts";
import { postSection } from "../posts/admin-screen.ts";
import { screen } from "../ui/answers.ts";
import {
  button,
  divider,
  type Maybe,
  mostChoices,
  panel,
  type Row,
  row,
  select,
  text,
} from "../ui/components.ts";
import { overflowMenu } from "../ui/overflow.ts";
import { controls } from "./controls.ts";
import { serverSwitches } from "./switches.ts";

/** `page` is that of the hidden players, who may be too many for one select. `uses` empties the user select. */
export function adminScreen(
  server: ServerSettings,
  context: Context,
  {
    notice,
    page = 0,
    uses,
  }: { readonly notice?: string; readonly page?: number; readonly uses?: number } = {},
): Screen {
  const { say, live } = context;
  const { hidden, canManage, post, activity } = server;
  const { hiding, reset, title, week, switches: words } = say.admin;
  const switches = serverSwitches(server, say, live !== undefined);
  return screen([
    panel([
      text(
        `### ${title}`,
        week(activity.players, activity.games, activity.dailies),
        notice && `✅ ${notice}`,
      ),
      divider(),
      ...(canManage ? [...postSection(post, context), divider()] : []),
      text(`**${words.heading}**`, ...switches.map(({ state }) => `-# ${state}`)),
      overflowMenu(
        switches.map(({ id, label }) => button(id, { label })),
        words.change,
      ),
      divider(),
      text(`**${hiding.heading}**`, hiding.count(hidden.length), `-# ${hiding.explanation}`),
      row({
        type: ComponentType.UserSelect,
        custom_id: controls.hide.id({ uses }),
        placeholder: hiding.hide,
      }),
      ...unhideRows(say, hidden, page),
      ...moderationParts(say),
      canManage && divider(),
      canManage &&
        row(
          button(controls.selfTest.id({ step: 0 }), { label: say.admin.selfTest.title }),
          button(controls.askReset.id({}), { label: reset.ask, colour: "red" }),
        ),
    ]),
  ]);
}

export function confirmResetScreen(say: Sentences): Screen {
  const { question, consequences, confirm } = say.admin.reset;
  return screen([
    panel([
      text(`### ${question}`, consequences),
      row(
        button(controls.home.id({ page: 0 }), { label: say.common.back }),
        button(controls.reset.id({}), { label: confirm, colour: "red" }),
      ),
    ]),
  ]);
}

/** A list of our own, since Discord's user select leaves out those who have left the server. */
function unhideRows(say: Sentences, hidden: readonly HiddenPlayer[], page: number): Maybe<Row>[] {
  if (hidden.length === 0) return [];
  const pageCount = Math.ceil(hidden.length / mostChoices);
  const shown = page % pageCount;
  const choices = hidden.slice(shown * mostChoices, (shown + 1) * mostChoices).map(({ userId, name }) => ({
    value: userId,
    ...(isFormerPlayer(userId)
      ? { label: say.common.formerPlayer }
      : { label: name ?? say.admin.hiding.neverPlayed, description: userId }),
  }));
  const more = say.admin.hiding.morePlayers(shown + 1, pageCount);
  return [
    select(controls.unhide.id({}), say.admin.hiding.unhide, choices),
    pageCount > 1 && row(button(controls.home.id({ page: shown + 1 }), { label: more })),
  ];
}
