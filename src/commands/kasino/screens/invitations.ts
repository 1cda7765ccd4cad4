import type { APIComponentInContainer } from "discord-api-types/v10";
import type { Variant } from "../../../games/kasino/house-rules.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Unfinished, WaitingTable } from "../../../services/kasino/unfinished.ts";
import type { PackedOptions } from "../../../services/play/display-options.ts";
import type { Participant } from "../../../services/play/game-snapshot.ts";
import type { Context } from "../../contract.ts";
import { shownName } from "../../play/presentation.ts";
import { button, type Choice, type Maybe, present, row, select, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";

// The menu's lists of tables that have not begun. Each takes a fixed number of components, however long it is.

/** Keeps the menu within a message's 4,000 characters. The selects offer every table. */
const mostLines = 4;

function invitedTo({ participants }: WaitingTable): Participant | undefined {
  return participants.find(({ invited }) => invited);
}

function describe({ say, userId }: Context, table: WaitingTable, show: (name: string) => string): string {
  const words = say.invitations.list;
  const names = table.participants.map((player) =>
    player.userId ? show(player.name) : say.common.formerPlayer,
  );
  const invited = invitedTo(table);
  const challenge =
    invited?.userId === userId
      ? words.challengesYou(`${names[0]}`)
      : invited && words.youChallenged(`${names[1]}`);
  return present([
    challenge ?? words.seated(names.join(", "), names.length, table.seats),
    table.variant === "laisto" && say.kasino.variants.laisto,
  ]).join(dot);
}

function lines(context: Context, tables: readonly WaitingTable[]): string[] {
  const shown = tables.slice(0, mostLines).map((table) => {
    // A challenge may be in a channel that its invitee cannot see.
    const isElsewhere =
      context.guildId !== null && table.channelId !== context.channelId && !invitedTo(table);
    return `- ${present([describe(context, table, shownName), isElsewhere && `<#${table.channelId}>`]).join(dot)}`;
  });
  return tables.length > mostLines ? [...shown, `-# +${tables.length - mostLines}`] : shown;
}

function choices(context: Context, tables: readonly WaitingTable[]): Choice[] {
  return tables.map((table) => ({ value: table.id, label: describe(context, table, String) }));
}

export function invitationLists(
  context: Context,
  { joinable, waiting }: Unfinished,
  menu: PackedOptions & { readonly variant: Variant },
): Maybe<APIComponentInContainer>[] {
  const { say } = context;
  const words = say.invitations.list;
  const [only] = joinable.length === 1 ? joinable : [];
  const onlyId = only && { ...menu, game: only.id };
  const leavable = [...waiting, ...(only ? [] : joinable.filter(invitedTo))];
  return [
    joinable.length > 0 && text(words.joinable, ...lines(context, joinable)),
    onlyId &&
      row(
        button(controls.joinListed.id(onlyId), { label: say.common.lobby.join, colour: "green" }),
        invitedTo(only) && button(controls.leaveListed.id(onlyId), { label: say.common.lobby.decline }),
      ),
    joinable.length > 1 && select(controls.joinListed.id(menu), words.pickToJoin, choices(context, joinable)),
    waiting.length > 0 && text(words.waiting, ...lines(context, waiting)),
    leavable.length > 0 &&
      select(controls.leaveListed.id(menu), words.pickToLeave, choices(context, leavable)),
  ];
}
