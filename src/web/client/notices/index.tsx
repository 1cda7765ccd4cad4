import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShownGame, ShownSnapshot } from "../../protocol/shown.ts";
import { type LinkedGame, mayInviteAnyone, ShareInDiscord } from "../activity/invite.tsx";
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

function LinkToPassOn({ game }: { readonly game: LinkedGame }): VNode {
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
  /** An event is given by its address alone, and its news is that it was not posted. */
  readonly game: ShownGame | LinkedGame;
}

function News({ game }: UnheardProps): VNode {
  const { say } = usePage();
  if (!("unheard" in game) || !game.unheard || game.unheard.seat === null)
    return <Prose text={say.notices.unposted} />;
  return <>{say.notices.unmentioned(nameAt(game, game.unheard.seat, say))}</>;
}

/** What chat could not be told, and a way to pass it on. `children` stand beside that. */
function Details({ game, children }: UnheardProps & { readonly children?: VNode }): VNode {
  const { say, discord } = usePage();
  // An Activity's address works only inside its frame. An open lobby has its own button to share it.
  const link = discord ? (
    !("status" in game && mayInviteAnyone(game)) && <ShareInDiscord shown={game} kind="primary" />
  ) : (
    <LinkToPassOn game={game} />
  );
  return (
    <>
      <p>
        <News game={game} /> {!discord && say.notices.passOn}
      </p>
      <div class="pass-on">
        {link}
        {children}
      </div>
    </>
  );
}

/** Says under a lobby that chat could not be told of it. Once closed, it stays so for that game. */
export function Unheard({ game }: UnheardProps): VNode | null {
  const { say } = usePage();
  const [closed, setClosed] = useState<string | null>(null);
  if (closed === game.id) return null;
  return (
    <aside class="card unheard" role="status">
      <Details game={game}>
        <Button onClick={() => setClosed(game.id)}>{say.page.close}</Button>
      </Details>
    </aside>
  );
}

/** The same news for the header, as a running game fills the screen and must not move. */
export function UnheardButton({ game }: { readonly game: ShownGame }): VNode {
  const words = usePage().say.notices;
  const [isOpen, setIsOpen] = useState(false);
  const title = words.inShort[game.unheard?.seat === null ? "unposted" : "unmentioned"];
  return (
    <div class="unheard-button">
      <Button onClick={() => setIsOpen(true)}>{title}</Button>
      <p class="unseen" role="status">
        <News game={game} />
      </p>
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          <Details game={game} />
        </Dialog>
      )}
    </div>
  );
}
