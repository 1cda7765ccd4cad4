import type { VNode } from "preact";
import type { ShownGame, ShownLobby } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";

export function mayInviteAnyone({ status, seat, players }: ShownGame): boolean {
  return status === "lobby" && seat !== null && !players.some(({ invited }) => invited);
}

export type LinkedGame = Pick<ShownGame, "game" | "id">;

interface ShareProps {
  readonly shown: LinkedGame;
  readonly isOpen?: boolean;
  readonly title?: string;
  readonly kind?: "primary";
}

/** Has Discord share a link. An open lobby's lets anyone in, and any other only leads to the game. */
export function ShareInDiscord({ shown, isOpen, title = "Mökki", kind }: ShareProps): VNode {
  const { say, ask, tell, discord } = usePage();
  const words = say.invitations.activity;
  async function share(): Promise<void> {
    const { game, id } = shown;
    const link = isOpen ? await ask("common/lobbyLink", { game, id }) : `${game}.${id}`;
    if (link === undefined) return;
    const shared = await discord?.shareLink(words.message(title), link).catch(() => tell(words.cannotShare));
    if (shared?.didCopyLink) tell(isOpen ? words.copied : say.notices.copied);
  }
  return (
    <Button kind={kind} onClick={share}>
      {words.share}
    </Button>
  );
}

/** Inside Discord, for someone who sits in a lobby that is open to anyone. */
export function InviteInDiscord({
  lobby,
  title,
}: {
  readonly lobby: ShownLobby;
  readonly title: string;
}): VNode | null {
  const { say, tell, discord } = usePage();
  if (!discord || !mayInviteAnyone(lobby)) return null;
  const words = say.invitations.activity;
  return (
    <div class="buttons">
      {discord.invite && (
        <Button icon="people" onClick={() => discord.invite?.().catch(() => tell(words.cannotInvite))}>
          {words.invite}
        </Button>
      )}
      <ShareInDiscord shown={lobby} isOpen title={title} />
    </div>
  );
}
