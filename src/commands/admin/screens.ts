import { ComponentType } from "discord-api-types/v10";
import type { Sentences } from "../../i18n/index.ts";
import type { HiddenPlayer, ServerSettings } from "../../services/community.ts";
import { isFormerPlayer } from "../../services/moderation/actions.ts";
import type { Screen } from "../contract.ts";
import { moderationParts } from "../moderation/home.ts";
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
import { control, field } from "../ui/controls.ts";
import { postSection } from "./post-screen.ts";

export const controls = {
  home: control("admin", { page: field.count }),
  hide: control("admin-hide", { uses: field.count.optional() }),
  unhide: control("admin-unhide", {}),
  setPrivate: control("admin-private", { isPrivate: field.flag }),
  askReset: control("admin-reset", {}),
  reset: control("admin-reset-now", {}),
  selfTest: control("admin-test", { step: field.count }),
};

/** `page` is that of the hidden players, who may be too many for one select. `uses` empties the user select. */
export function adminScreen(
  server: ServerSettings,
  say: Sentences,
  {
    notice,
    page = 0,
    uses,
  }: { readonly notice?: string; readonly page?: number; readonly uses?: number } = {},
): Screen {
  const { isPrivateByDefault: isPrivate, hidden, canManage, post } = server;
  const { privacy, hiding, reset, title } = say.admin;
  const privacyLabel = isPrivate ? privacy.makePublic : privacy.makePrivate;
  const settings = [
    ...postSection(post, say),
    divider(),
    text(`**${privacy.heading}**`, isPrivate ? privacy.isPrivate : privacy.isPublic),
    row(button(controls.setPrivate.id({ isPrivate: !isPrivate }), { label: privacyLabel })),
    divider(),
  ];
  return screen([
    panel([
      text(`### ${title}`, notice && `✅ ${notice}`),
      ...(canManage ? settings : []),
      text(`**${hiding.heading}**`, hiding.count(hidden.length), `-# ${hiding.explanation}`),
      row({
        type: ComponentType.UserSelect,
        custom_id: controls.hide.id({ uses }),
        placeholder: hiding.hide,
      }),
      ...unhideRows(say, hidden, page),
      ...moderationParts(say, server),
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
