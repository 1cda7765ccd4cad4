import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShownGame, ShownSnapshot } from "../../protocol/shown.ts";
import { mayInviteAnyone, ShareInDiscord } from "../activity/invite.tsx";
import { usePage } from "../context.ts";
import { addressOf } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { useCopyField } from "../ui/copy-field.ts";
import { Dialog } from "../ui/dialog.tsx";
import { nameAt } from "../ui/players.tsx";
import { Prose } from "../ui/prose.tsx";

/** For a result. It is always in the page, so that a screen reader announces the offer when it comes. */
export function RematchOffer({ game }: { readonly game: Pick<ShownSnapshot, "rematchOffer"> }): VNode {
  const { say } = usePage();
  const offer = game.rematchOffer;
  return (
    <p class="rematch-offer" aria-live="polite">
      {offer && say.notices[offer.hasBegun ? "rematchBegun" : "rematchOffered"](offer.by)}
    </p>
  );
}

function LinkToPassOn({ game }: { readonly game: ShownGame }): VNode {
  const words = usePage().say.notices;
  const link =
    location.origin + location.pathname + addressOf({ game: game.game, page: "play", id: game.id });
  const { field, isCopied, copy } = useCopyField(link);
  return (
    <>
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={words.link}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button kind="primary" onClick={copy}>
        {isCopied ? words.copied : words.copy}
      </Button>
    </>
  );
}

interface UnheardProps {
  readonly game: ShownGame;
  /** A running game fills the screen and must not move, so there this lies on the page's header. */
  readonly isOnHeader?: boolean;
}

/** Says that chat could not be told of the game, or of a turn in it. Once closed, it stays so for that game. */
export function Unheard({ game, isOnHeader }: UnheardProps): VNode | null {
  const { say, discord } = usePage();
  const [closed, setClosed] = useState<readonly string[]>([]);
  const [sharing, setSharing] = useState<string | null>(null);
  const { unheard } = game;
  const key = `${game.id}/${unheard?.seat}`;
  if (!unheard || closed.includes(key)) return null;
  const words = say.notices;
  const close = (): void => setClosed([...closed, key]);
  const news =
    unheard.seat === null ? (
      <Prose text={words.unposted} />
    ) : (
      words.unmentioned(nameAt(game, unheard.seat, say))
    );
  // An Activity's address works only inside its frame. An open lobby has its own button to share it.
  const link = discord ? (
    !mayInviteAnyone(game) && <ShareInDiscord shown={game} kind="primary" />
  ) : (
    <LinkToPassOn game={game} />
  );
  const details = (closeButton?: VNode): VNode => (
    <>
      <p>
        {news} {!discord && words.passOn}
      </p>
      <div class="pass-on">
        {link}
        {closeButton}
      </div>
    </>
  );
  if (!isOnHeader)
    return (
      <aside class="card unheard" role="status">
        {details(<Button onClick={close}>{say.page.close}</Button>)}
      </aside>
    );
  return (
    <>
      <aside class="unheard-bar" role="status">
        <p>{news}</p>
        <Button kind="quiet" icon="share" label={words.link} onClick={() => setSharing(key)} />
        <Button kind="quiet" icon="close" label={say.page.close} onClick={close} />
      </aside>
      {sharing === key && (
        <Dialog title={words.link} onClose={() => setSharing(null)}>
          {details()}
        </Dialog>
      )}
    </>
  );
}
