import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GuestCalls, ShownInvitation } from "../../protocol/guests.ts";
import type { ShownGame } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { useCopyField } from "../ui/copy-field.ts";
import { Dialog } from "../ui/dialog.tsx";

// The opener's side: the link, its QR code, and the guests who have come.

function GuestLink({ url, qrCode }: NonNullable<ShownInvitation["link"]>): VNode {
  const words = usePage().say.guests;
  const { field, isCopied, copy } = useCopyField(url);
  return (
    <>
      <p>{words.howTo}</p>
      <img class="qr-code" src={`data:image/png;base64,${qrCode}`} alt={words.qrCode} />
      <div class="setting">
        <input ref={field} readOnly value={url} aria-label={words.link} />
      </div>
      <Button kind="primary" onClick={copy}>
        {isCopied ? words.copied : words.copy}
      </Button>
      <p class="small">{words.terms}</p>
    </>
  );
}

interface Props {
  readonly target: GuestCalls["guests/invite"]["input"];
  /** Whether newcomers are taken. If not, the button is only for removing guests. */
  readonly isOpen: boolean;
  /** The list of guests is read again whenever this changes. */
  readonly version: number;
}

export function InviteGuest({ target, isOpen, version }: Props): VNode {
  const { say, ask, confirm } = usePage();
  const words = say.guests;
  const [invitation, setInvitation] = useState<ShownInvitation>();
  const show = (answer?: ShownInvitation): unknown => answer && setInvitation(answer);
  const refresh = (answer?: ShownInvitation): void => setInvitation((shown) => shown && (answer ?? shown));
  const invite = (): unknown => ask("guests/invite", target).then(show);
  useEffect(() => {
    if (invitation) ask("guests/read", target).then(refresh);
  }, [version]);
  const remove = ({ id, name }: ShownInvitation["guests"][number]): void =>
    confirm({
      title: words.removeQuestion(name),
      text: words.removeCost,
      yes: words.remove,
      no: words.keep,
      onYes: () => ask("guests/remove", { ...target, guest: id }).then(refresh),
    });
  return (
    <>
      {isOpen ? (
        <Button icon="people" onClick={invite}>
          {words.invite}
        </Button>
      ) : (
        <Button kind="quiet" icon="people" label={words.title} onClick={invite} />
      )}
      {invitation && (
        <Dialog title={isOpen ? words.invite : words.title} onClose={() => setInvitation(undefined)}>
          {invitation.link ? <GuestLink {...invitation.link} /> : isOpen && <p>{words.noLink}</p>}
          <ul class="rows" aria-label={words.title} aria-live="polite">
            {invitation.guests.map((guest) => (
              <li key={guest.id}>
                <bdi class="grows">{guest.name}</bdi>
                <Button onClick={() => remove(guest)}>{words.remove}</Button>
              </li>
            ))}
          </ul>
          {invitation.link ? (
            <Button onClick={() => ask("guests/withdraw", target).then(refresh)}>{words.withdraw}</Button>
          ) : (
            isOpen && <Button onClick={invite}>{words.newLink}</Button>
          )}
        </Dialog>
      )}
    </>
  );
}

export function GameGuests({ game }: { readonly game: ShownGame }): VNode | null {
  const { id, players, guestRights } = game;
  if (!guestRights) return null;
  const guests = players.filter(({ isGuest }) => isGuest).length;
  return <InviteGuest target={{ kind: game.game, id }} isOpen={guestRights === "invite"} version={guests} />;
}
